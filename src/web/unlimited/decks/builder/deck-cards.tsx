/** A deck's cards as a list, by kind and price. Without `onChange` it is only to read. */
import { type ReactNode, useState } from 'react';
import { listed } from '../../../../core/text.ts';
import { type DeckList, type Entry, type Pile, withCopies } from '../../../../unlimited/decks/deck-list.ts';
import type { Breach } from '../../../../unlimited/decks/legality.ts';
import { factsOf, nameOf } from '../../../../unlimited/decks/lookup.ts';
import { priceOf, unmatchedAspects } from '../../../../unlimited/decks/statistics.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { usePeek } from '../../../kit/peek.tsx';
import { Aspects } from '../../card/aspects.tsx';
import { pool } from '../../card-pool.tsx';
import { type Place, rowGroups, withArrivals } from './steady-rows.ts';
import { Stepper } from './stepper.tsx';

interface DeckCardsProps {
  list: DeckList;
  breaches: readonly Breach[];
  onChange?: ((list: DeckList) => void) | undefined;
}

function Row({
  entry: { id, count },
  pile,
  list,
  breaches,
  onChange,
  onOpen,
}: DeckCardsProps & { entry: Entry; pile: Pile; onOpen: () => void }): ReactNode {
  const facts = factsOf(id);
  const price = priceOf(facts, list);
  const penalty = price - facts.cost;
  const [other, otherName] = pile === 'main' ? (['sideboard', 'sideboard'] as const) : (['main', 'deck'] as const);
  const move = `Move one ${nameOf(id)} to the ${otherName}`;
  return (
    <li
      className={`deck-row ${breaches.some(({ card }) => card === id) ? 'error' : ''} ${count === 0 ? 'emptied' : ''}`}
    >
      {onChange ? (
        <Stepper name={nameOf(id)} count={count} onStep={(change) => onChange(withCopies(list, pile, id, change))} />
      ) : (
        <b>{count}</b>
      )}
      <button type="button" className="row-name" aria-haspopup="dialog" {...usePeek(id)} onClick={onOpen}>
        {facts.title} <small>{facts.subtitle}</small>
      </button>
      <Aspects aspects={facts.aspects} />
      <span
        className={`row-cost ${penalty > 0 ? 'dearer' : ''}`}
        title={
          penalty > 0 ? `${facts.cost}, and ${penalty} for lacking ${listed(unmatchedAspects(facts, list))}` : 'Cost'
        }
      >
        {penalty > 0 && (
          <small>
            {facts.cost}+{penalty} ={' '}
          </small>
        )}
        {price}
      </span>
      {onChange && (
        <button
          type="button"
          className="row-move"
          disabled={count === 0}
          title={move}
          aria-label={move}
          onClick={() => onChange(withCopies(withCopies(list, pile, id, -1), other, id, 1))}
        >
          {pile === 'main' ? '↓' : '↑'}
        </button>
      )}
    </li>
  );
}

/** Once it has been clicked, its rows keep their places until it is given a new `key`. */
export function DeckCards({ list, breaches, onChange }: DeckCardsProps): ReactNode {
  const [held, setHeld] = useState<{ laidOut: DeckList; arrived: readonly Place[] }>();
  const [opened, open] = useState<string>();
  const { laidOut = list, arrived = [] } = held ?? {};
  const change = (changed: DeckList): void => {
    setHeld({ laidOut, arrived: withArrivals(changed, laidOut, arrived) });
    onChange?.(changed);
  };
  const groups = rowGroups(list, laidOut, withArrivals(list, laidOut, arrived));
  return (
    <>
      {groups.length === 0 && <p className="muted">No cards yet.</p>}
      {groups.map(({ name, size, pile, entries }) => (
        <section key={name} className="deck-group" aria-label={name}>
          <h2 className="eyebrow">
            {name} · {size}
          </h2>
          <ul>
            {entries.map((entry) => (
              <Row
                key={entry.id}
                {...{ entry, pile, list, breaches }}
                onChange={onChange && change}
                onOpen={() => open(entry.id)}
              />
            ))}
          </ul>
        </section>
      ))}
      {opened && (
        <Dialog title={nameOf(opened)} className="card-dialog" onClose={() => open(undefined)}>
          <pool.Large id={opened} />
        </Dialog>
      )}
    </>
  );
}
