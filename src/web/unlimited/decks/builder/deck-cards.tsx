/** A deck's cards as a list, by kind and price. Without `onChange` it is only to read. */
import type { ReactNode } from 'react';
import { listed } from '../../../../core/text.ts';
import { type DeckList, type Entry, type Pile, sizeOf, withCopies } from '../../../../unlimited/decks/deck-list.ts';
import type { Breach } from '../../../../unlimited/decks/legality.ts';
import { factsOf, nameOf } from '../../../../unlimited/decks/lookup.ts';
import { KINDS, type Kind, kindOf, priceOf, unmatchedAspects } from '../../../../unlimited/decks/statistics.ts';
import { usePeek } from '../../../kit/peek.tsx';
import { Aspects } from '../../card/aspects.tsx';
import { Stepper } from './stepper.tsx';

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  ground: 'Ground units',
  space: 'Space units',
  event: 'Events',
  upgrade: 'Upgrades',
};

interface DeckCardsProps {
  list: DeckList;
  breaches: readonly Breach[];
  onChange?: (list: DeckList) => void;
}

function Row({
  entry: { id, count },
  pile,
  list,
  breaches,
  onChange,
}: DeckCardsProps & { entry: Entry; pile: Pile }): ReactNode {
  const facts = factsOf(id);
  const price = priceOf(facts, list);
  const penalty = price - facts.cost;
  const [other, otherName] = pile === 'main' ? (['sideboard', 'sideboard'] as const) : (['main', 'deck'] as const);
  const move = `Move one ${nameOf(id)} to the ${otherName}`;
  return (
    <li className={`deck-row ${breaches.some(({ card }) => card === id) ? 'error' : ''}`}>
      {onChange ? (
        <Stepper name={nameOf(id)} count={count} onStep={(change) => onChange(withCopies(list, pile, id, change))} />
      ) : (
        <b>{count}</b>
      )}
      <span className="row-name" {...usePeek(id)}>
        {facts.title} <small>{facts.subtitle}</small>
      </span>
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

export function DeckCards(props: DeckCardsProps): ReactNode {
  const { list } = props;
  const price = ({ id }: Entry): number => priceOf(factsOf(id), list);
  const groups = [
    ...KINDS.map((kind) => ({
      name: KIND_NAMES[kind],
      pile: 'main' as const,
      entries: list.main.filter(({ id }) => kindOf(factsOf(id)) === kind),
    })),
    { name: 'Sideboard', pile: 'sideboard' as const, entries: list.sideboard },
  ].filter(({ entries }) => entries.length > 0);
  if (groups.length === 0) return <p className="muted">No cards yet.</p>;
  return groups.map(({ name, pile, entries }) => (
    <section key={name} className="deck-group" aria-label={name}>
      <h2 className="eyebrow">
        {name} · {sizeOf(entries)}
      </h2>
      <ul>
        {entries
          .toSorted((a, b) => price(a) - price(b) || a.id.localeCompare(b.id))
          .map((entry) => (
            <Row key={entry.id} entry={entry} pile={pile} {...props} />
          ))}
      </ul>
    </section>
  ));
}
