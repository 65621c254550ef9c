/** Many cards in little room: a row for each cost, and a count for each aspect. */
import type { ReactNode } from 'react';
import type { Entry } from '../../../unlimited/decks/deck-list.ts';
import { factsOf, nameOf } from '../../../unlimited/decks/lookup.ts';
import { ASPECTS } from '../../../unlimited/facts.ts';
import { usePeek } from '../../kit/peek.tsx';
import { tintOf } from '../card/art.ts';
import { Aspects } from '../card/aspects.tsx';

const DEAREST_ROW = 7;

interface ChipProps {
  entry: Entry;
  /** What a press does, in a word, and does it. */
  action?: { readonly verb: string; run(id: string): void } | undefined;
  isPenalised?: boolean;
}

export function CardChip({ entry: { id, count }, action, isPenalised }: ChipProps): ReactNode {
  const facts = factsOf(id);
  const peek = usePeek(id);
  const className = `pool-chip ${tintOf(facts)} ${isPenalised ? 'penalised' : ''} ${count === 0 ? 'gone' : ''}`;
  const words = (
    <>
      <Aspects aspects={facts.aspects} />
      {facts.title}
      {facts.arena === 'space' && <small className="muted">space</small>}
      {count > 1 && <b>×{count}</b>}
    </>
  );
  if (!action)
    return (
      <span className={className} {...peek}>
        {words}
      </span>
    );
  const label = `${count === 0 ? 'Put back' : action.verb} ${nameOf(id)}`;
  return (
    <button type="button" className={className} aria-label={label} {...peek} onClick={() => action.run(id)}>
      {words}
    </button>
  );
}

interface ByCostProps extends Pick<ChipProps, 'action'> {
  entries: readonly Entry[];
  priceOf?: (id: string) => number;
}

export function ByCost({ entries, action, priceOf = (id) => factsOf(id).cost }: ByCostProps): ReactNode {
  const rowOf = ({ id }: Entry): number => Math.max(1, Math.min(priceOf(id), DEAREST_ROW));
  const sorted = entries.toSorted(
    (a, b) => tintOf(factsOf(a.id)).localeCompare(tintOf(factsOf(b.id))) || a.id.localeCompare(b.id),
  );
  return (
    <ul className="by-cost">
      {Array.from({ length: DEAREST_ROW }, (_, index) => index + 1).map((row) => (
        <li key={row}>
          <b>
            <span className="visually-hidden">Cost </span>
            {row === 1 ? '0–1' : row === DEAREST_ROW ? `${row}+` : row}
          </b>
          <span>
            {sorted
              .filter((entry) => rowOf(entry) === row)
              .map((entry) => (
                <CardChip
                  key={entry.id}
                  entry={entry}
                  action={action}
                  isPenalised={priceOf(entry.id) > factsOf(entry.id).cost}
                />
              ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function AspectCounts({ cards }: { cards: readonly string[] }): ReactNode {
  return (
    <p className="aspect-counts">
      {ASPECTS.map((aspect) => (
        <span key={aspect} className="aspect-count">
          <Aspects aspects={[aspect]} />
          {cards.filter((id) => factsOf(id).aspects.includes(aspect)).length}
        </span>
      ))}
    </p>
  );
}
