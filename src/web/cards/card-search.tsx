/** The search box, its filters and the cards found. The builder and the card browser each say what a card's tile is. */
import './search.css';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useKey } from '../kit/use-key.ts';
import { Filters } from './filters.tsx';
import { type Facet, type Listing, NO_QUERY, type Query, search } from './pool.ts';

/** Only so many are drawn at first, and so many more each time the end comes near. */
const BATCH = 36;

interface CardSearchProps {
  cards: readonly Listing[];
  facets: readonly Facet[];
  order?: Query['order'];
  tile: (card: Listing) => ReactNode;
  /** Enter in the search box, on the card that the arrow keys have reached. */
  onEnter: (card: Listing, event: KeyboardEvent) => void;
  keysHelp?: string;
  /** Further controls, beside the number of cards found. */
  children?: ReactNode;
}

function MoreCards({ onMore }: { onMore: () => void }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const nearing = new IntersectionObserver(([entry]) => entry?.isIntersecting && onMore(), { rootMargin: '400px' });
    if (button.current) nearing.observe(button.current);
    return () => nearing.disconnect();
  }, [onMore]);
  return (
    <button ref={button} type="button" className="button" onClick={onMore}>
      More cards
    </button>
  );
}

export function CardSearch({
  cards,
  facets,
  order = 'number',
  tile,
  onEnter,
  keysHelp,
  children,
}: CardSearchProps): ReactNode {
  const [query, setQuery] = useState({ ...NO_QUERY, order });
  const [shown, setShown] = useState(BATCH);
  const [place, setPlace] = useState(0);
  const [filtersOpen, setFiltersOpen] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const found = useMemo(() => search(cards, query), [cards, query]);
  const filters = Object.values(query.chosen).filter((values) => values.length > 0).length;
  const current = found[Math.min(place, found.length - 1)];
  useKey('/', () => box.current?.select());

  const ask = (next: Query): void => {
    setQuery(next);
    setShown(BATCH);
    setPlace(0);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'Enter' && current) {
      // What is typed next replaces the search, and Enter again repeats the act.
      event.currentTarget.select();
      // A phone's Search key only means that the typing is done.
      if (matchMedia('(pointer: coarse)').matches) event.currentTarget.blur();
      else onEnter(current, event);
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      setPlace(Math.max(0, Math.min(place + (event.key === 'ArrowDown' ? 1 : -1), Math.min(shown, found.length) - 1)));
    } else return;
    event.preventDefault();
  };
  return (
    <section className={`card-search ${filtersOpen ? 'filters-open' : ''}`} aria-label="Card search">
      <div className="search-bar">
        <input
          ref={box}
          type="search"
          aria-label="Search cards"
          placeholder="Search names, text and traits"
          autoComplete="off"
          maxLength={200}
          value={query.text}
          onChange={({ target }) => ask({ ...query, text: target.value })}
          onKeyDown={onKeyDown}
        />
        <button
          type="button"
          className="button"
          aria-expanded={filtersOpen}
          onClick={() => setFiltersOpen(!filtersOpen)}
        >
          Filters{filters > 0 && ` (${filters})`}
        </button>
      </div>
      <Filters facets={facets} query={query} onChange={ask} />
      <div className="row search-status">
        <b role="status">
          {found.length.toLocaleString('en')} {found.length === 1 ? 'card' : 'cards'}
        </b>
        {children}
        {(filters > 0 || query.text) && (
          <button type="button" className="pill" onClick={() => ask({ ...NO_QUERY, order: query.order })}>
            Clear
          </button>
        )}
        {keysHelp && <kbd>{keysHelp}</kbd>}
      </div>
      <ul className="card-tiles">
        {found.slice(0, shown).map((card) => (
          <li key={card.id} className={card === current ? 'current' : ''}>
            {tile(card)}
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="muted">No card matches. Try fewer words or fewer filters.</p>}
      {shown < found.length && <MoreCards onMore={() => setShown(shown + BATCH)} />}
    </section>
  );
}
