/** Moving cards between an Unlimited deck and its sideboard, a click a copy. */
import { type ReactNode, useState } from 'react';
import {
  countOf,
  type DeckList,
  type Entry,
  type Pile,
  sizeOf,
  withCopies,
} from '../../../unlimited/decks/deck-list.ts';
import { factsOf, nameOf } from '../../../unlimited/decks/lookup.ts';
import { PeekProvider, usePeek } from '../../kit/peek.tsx';
import type { Editing } from '../../online/offers.ts';
import { Aspects } from '../card/aspects.tsx';
import { LargeCard } from '../card/large-card.tsx';

const PILES = [
  { pile: 'main', title: 'Deck', other: 'sideboard' },
  { pile: 'sideboard', title: 'Sideboard', other: 'main' },
] as const satisfies { pile: Pile; title: string; other: Pile }[];

const idsByCost = (entries: readonly Entry[]): string[] =>
  [...new Set(entries.map(({ id }) => id))].sort((a, b) => factsOf(a).cost - factsOf(b).cost || a.localeCompare(b));

function Line({ entry: { id, count }, gain, onMove }: { entry: Entry; gain: number; onMove: () => void }): ReactNode {
  const { cost, aspects } = factsOf(id);
  return (
    <li>
      <button
        type="button"
        className={count === 0 ? 'muted' : ''}
        aria-disabled={count === 0}
        {...usePeek(id)}
        onClick={count > 0 ? onMove : undefined}
      >
        <b>{count}×</b>
        <span>{nameOf(id)}</span>
        {gain !== 0 && <b className={gain > 0 ? 'came-in' : 'went-out'}>{gain > 0 ? `+${gain}` : `−${-gain}`}</b>}
        <Aspects aspects={aspects} />
        <span className="muted">{cost}</span>
      </button>
    </li>
  );
}

export function Sideboard({ value, onChange, brought = value }: Editing<DeckList> & { brought?: DeckList }): ReactNode {
  // Nothing moves under the pointer: the deck has a row for every card, and the sideboard only gains rows at its end.
  const [spares, setSpares] = useState(() => idsByCost(value.sideboard));
  const rows = {
    main: idsByCost([...value.main, ...value.sideboard]),
    sideboard: [...new Set([...spares, ...idsByCost(value.sideboard)])],
  };
  const move = (id: string, from: Pile, to: Pile): void => {
    setSpares([...new Set([...rows.sideboard, id])]);
    onChange(withCopies(withCopies(value, from, id, -1), to, id, 1));
  };
  return (
    <PeekProvider card={LargeCard}>
      <p className="muted">Pick a card to move one copy across. Your opponent sees none of this.</p>
      <div className="sideboard">
        {PILES.map(({ pile, title, other }) => (
          <section key={pile} className="panel stack" aria-label={title}>
            <h2>
              {title} <span className="muted">{sizeOf(value[pile])}</span>
            </h2>
            {rows[pile].length === 0 && <p className="muted">Empty.</p>}
            <ul>
              {rows[pile].map((id) => (
                <Line
                  key={id}
                  entry={{ id, count: countOf(value[pile], id) }}
                  gain={countOf(value[pile], id) - countOf(brought[pile], id)}
                  onMove={() => move(id, pile, other)}
                />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </PeekProvider>
  );
}
