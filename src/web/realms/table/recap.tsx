import type { ReactNode } from 'react';
import { type LogLine, spansOf } from '../../../core/text.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { cardOf } from '../card-face.tsx';
import { stacked } from './controls.ts';
import { type Happening, summaryOf } from './happenings.ts';
import { TableCard } from './table-card.tsx';
import { Tiles } from './tiles.tsx';

/** What the others bought and attacked: their ships are gone by now. */
export function Recap({ happenings }: { happenings: readonly Happening[] }): ReactNode {
  const taken = happenings.filter(({ deed }) => deed === 'take').map(({ card }) => card);
  return (
    <section className="realms-recap" aria-label="Since your last turn">
      <h2 className="eyebrow">Since your last turn</h2>
      <p>
        <RichText text={summaryOf(happenings)} />
      </p>
      <Tiles>
        {stacked(taken).map(([id, count]) => (
          <TableCard key={id} id={id} count={count} />
        ))}
      </Tiles>
    </section>
  );
}

/** The last event of this turn, whose card was in sight for only a moment. */
export function LatestEvent({ log }: { log: readonly LogLine[] }): ReactNode {
  const line = log.findLast(({ heading, text }) => heading || text.startsWith('Event:'));
  const id = line && spansOf(line.text, { you: undefined, names: [] }).find((span) => span.card)?.card;
  if (!line || !id) return null;
  return (
    <p className="realms-event">
      <RichText text={`${line.text} ${cardOf(id).lines[0]?.text ?? ''}`} />
    </p>
  );
}
