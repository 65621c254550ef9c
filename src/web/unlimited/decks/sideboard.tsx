/** Moving cards between an Unlimited deck and its sideboard, a click a copy. */
import type { ReactNode } from 'react';
import { type DeckList, type Entry, type Pile, sizeOf, withCopies } from '../../../unlimited/decks/deck-list.ts';
import { factsOf, nameOf } from '../../../unlimited/decks/lookup.ts';
import { PeekProvider, usePeek } from '../../kit/peek.tsx';
import type { Editing } from '../../online/offers.ts';
import { Aspects } from '../card/aspects.tsx';
import { LargeCard } from '../card/large-card.tsx';

const PILES = [
  { pile: 'main', title: 'Deck', other: 'sideboard' },
  { pile: 'sideboard', title: 'Sideboard', other: 'main' },
] as const satisfies { pile: Pile; title: string; other: Pile }[];

const byCost = (a: Entry, b: Entry): number =>
  (factsOf(a.id).cost ?? 0) - (factsOf(b.id).cost ?? 0) || a.id.localeCompare(b.id);

function Line({ entry: { id, count }, onMove }: { entry: Entry; onMove: () => void }): ReactNode {
  const { cost, aspects } = factsOf(id);
  return (
    <li>
      <button type="button" {...usePeek(id)} onClick={onMove}>
        <b>{count}×</b>
        <span>{nameOf(id)}</span>
        <Aspects aspects={aspects} />
        <span className="muted">{cost}</span>
      </button>
    </li>
  );
}

export function Sideboard({ value, onChange }: Editing<DeckList>): ReactNode {
  return (
    <PeekProvider card={LargeCard}>
      <p className="muted">Pick a card to move one copy across. Your opponent sees none of this.</p>
      <div className="sideboard">
        {PILES.map(({ pile, title, other }) => (
          <section key={pile} className="panel stack" aria-label={title}>
            <h2>
              {title} <span className="muted">{sizeOf(value[pile])}</span>
            </h2>
            {value[pile].length === 0 && <p className="muted">Empty.</p>}
            <ul>
              {value[pile].toSorted(byCost).map((entry) => (
                <Line
                  key={entry.id}
                  entry={entry}
                  onMove={() => onChange(withCopies(withCopies(value, pile, entry.id, -1), other, entry.id, 1))}
                />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </PeekProvider>
  );
}
