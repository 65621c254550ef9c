/** The pool by aspect. A press adds a copy to the deck, and once all are in, takes them out again. */
import { type ReactNode, useState } from 'react';
import { countOf, type DeckList, type Entry, sizeOf, withCopies } from '../../../../unlimited/decks/deck-list.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { aspectsOf, priceOf } from '../../../../unlimited/decks/statistics.ts';
import { ASPECTS, type Aspect } from '../../../../unlimited/facts.ts';
import { deckCardsIn, entriesOf, type Pool } from '../../../../unlimited/limited/pool.ts';
import { Segments } from '../../../kit/segments.tsx';
import { Aspects } from '../../card/aspects.tsx';
import { CardTile } from '../card-tile.tsx';

const SHOWN = [
  ['all', 'All'],
  ['fitting', 'No penalty'],
] as const;

/** The first of its aspects in the usual order, so a colour comes before Heroism or Villainy. */
const shelfOf = (id: string): Aspect | undefined => ASPECTS.find((aspect) => factsOf(id).aspects.includes(aspect));

interface PoolShelfProps {
  pool: Pool;
  list: DeckList;
  onChange: (list: DeckList) => void;
}

export function PoolShelf({ pool, list, onChange }: PoolShelfProps): ReactNode {
  const [shown, setShown] = useState<(typeof SHOWN)[number][0]>('all');
  const penaltyOf = ({ id }: Entry): number => priceOf(factsOf(id), list) - factsOf(id).cost;
  const owned = entriesOf(deckCardsIn(pool)).sort(
    (a, b) => penaltyOf(a) - penaltyOf(b) || factsOf(a.id).cost - factsOf(b.id).cost || a.id.localeCompare(b.id),
  );
  const fitting = owned.filter((entry) => penaltyOf(entry) === 0);
  const isSettled = list.leaders.length > 0 && list.base !== undefined;
  const isOwn = (aspect: Aspect | undefined): boolean => isSettled && (!aspect || aspectsOf(list).includes(aspect));
  const shelves = [...ASPECTS, undefined].sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const withAll = (before: DeckList, { id, count }: Entry): DeckList =>
    withCopies(before, 'main', id, count - countOf(before.main, id));
  const tile = ({ id, count }: Entry): ReactNode => {
    const used = countOf(list.main, id);
    const note = count > 1 ? (used > 0 ? `${used} of ${count}` : `×${count}`) : used > 0 ? 'In deck' : undefined;
    return (
      <CardTile
        key={id}
        id={id}
        set={pool.set}
        price={priceOf(factsOf(id), list)}
        pressed={used > 0}
        note={note}
        onClick={() => onChange(withCopies(list, 'main', id, used < count ? 1 : -used))}
      />
    );
  };
  return (
    <section className="stack pool-shelf" aria-label="Pool">
      <div className="limited-heading">
        <h2>Pool</h2>
        {isSettled && <Segments label="Cards shown" options={SHOWN} value={shown} onChange={setShown} />}
        {isSettled && (
          <button type="button" className="button" onClick={() => onChange(fitting.reduce(withAll, list))}>
            Add all {sizeOf(fitting)} without a penalty
          </button>
        )}
      </div>
      {shelves.map((aspect) => {
        const entries = (shown === 'all' ? owned : fitting).filter(({ id }) => shelfOf(id) === aspect);
        return (
          entries.length > 0 && (
            <div key={aspect ?? ''} className="stack">
              <h3>
                {aspect && <Aspects aspects={[aspect]} />} {aspect ?? 'No aspect'}{' '}
                <span className="muted">{sizeOf(entries)}</span>
              </h3>
              <div className="pool-cards">{entries.map(tile)}</div>
            </div>
          )
        );
      })}
    </section>
  );
}
