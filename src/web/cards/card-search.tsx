/** The search box, its filters and the cards found. The builder and the card browser each say what a card's tile is. */
import './search.css';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useKey } from '../kit/use-key.ts';
import { Filters } from './filters.tsx';
import { type HiddenCard, type Hindrance, hiddenCards } from './hidden-cards.ts';
import { type Facet, type Listing, NO_QUERY, type Query, respelt, search } from './pool.ts';

/** Only so many are drawn at first, and so many more each time the end comes near. */
const BATCH = 36;
const MOST_NAMED = 3;

interface CardSearchProps {
  cards: readonly Listing[];
  /** Keeps cards out of sight, as a filter does. It must be the same function until its answers change. */
  hindrance?: (card: Listing) => Hindrance | undefined;
  facets: readonly Facet[];
  /** The drop-down filters wait behind a button on a wide screen too. */
  compact?: boolean;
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

interface HiddenNoteProps {
  hidden: readonly HiddenCard[];
  revealed: boolean;
  onReveal: () => void;
}

function HiddenNote({ hidden, revealed, onReveal }: HiddenNoteProps): ReactNode {
  const named = hidden.slice(0, MOST_NAMED).map(({ card, why }) => `${card.name} (${why})`);
  const more = hidden.length - named.length;
  return (
    <p>
      <span>
        <b>{revealed ? 'Normally hidden:' : 'Hidden:'}</b> {named.join('; ')}
        {more > 0 && `; and ${more} more`}.
      </span>
      {!revealed && hidden.some(({ final }) => !final) && (
        <button type="button" className="button" onClick={onReveal}>
          Show
        </button>
      )}
    </p>
  );
}

export function CardSearch({
  cards,
  hindrance,
  facets,
  compact,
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
  const [revealed, setRevealed] = useState(false);
  const { text, offered, hidden } = useMemo(() => {
    const meant = { ...query, text: respelt(cards, query.text) };
    const offered = search(cards, meant).filter((card) => !hindrance?.(card));
    return { text: meant.text, offered, hidden: hiddenCards(cards, meant, offered, hindrance) };
  }, [cards, query, hindrance]);
  const found = revealed ? [...hidden.flatMap(({ card, final }) => (final ? [] : card)), ...offered] : offered;
  const filters = Object.values(query.chosen).filter((values) => values.length > 0).length;
  const current = found[Math.min(place, found.length - 1)];
  useKey('/', () => box.current?.select());

  const ask = (next: Query): void => {
    setQuery(next);
    setRevealed(false);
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
    <section
      className={`card-search ${compact ? 'compact' : ''} ${filtersOpen ? 'filters-open' : ''}`}
      aria-label="Card search"
    >
      <div className="search-bar">
        <input
          ref={box}
          type="search"
          aria-label="Search cards"
          placeholder="Name, text, trait or number"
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
      <div className="search-notes" role="status">
        {text !== query.text && <p className="muted">Showing cards for “{text}”.</p>}
        {hidden.length > 0 && <HiddenNote hidden={hidden} revealed={revealed} onReveal={() => setRevealed(true)} />}
      </div>
      <ul className="card-tiles">
        {found.slice(0, shown).map((card) => (
          <li key={card.id} className={card === current ? 'current' : ''}>
            {tile(card)}
          </li>
        ))}
      </ul>
      {found.length + hidden.length === 0 && (
        <p className="muted">No card matches. Try fewer words or fewer filters.</p>
      )}
      {shown < found.length && <MoreCards onMore={() => setShown(shown + BATCH)} />}
    </section>
  );
}
