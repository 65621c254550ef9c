/** What a player could miss, picked out of the log. */
import type { ReactNode } from 'react';
import { does, type LogLine, spansOf } from '../../core/text.ts';
import { RichText } from '../kit/rich-text.tsx';
import { cardOf } from './card-face.tsx';

const RECAP_LINES = 7;
const MATTERS = /^Event:|^\{\d\} \{\d:(buy|acquire|attack|destroy|are)\|/;

/** What the others bought and attacked since the seat last ended a turn: their ships are gone by now. */
export function Recap({ log, seat }: { log: readonly LogLine[]; seat: number }): ReactNode {
  const from = log.findLastIndex(({ text }) => text.startsWith(does(seat, 'end'))) + 1;
  const until = log.findLastIndex(({ heading }) => heading);
  const lines = [...log.slice(from, until).entries()].filter(([, { text }]) => MATTERS.test(text));
  if (lines.length === 0) return null;
  return (
    <section className="realms-recap" aria-label="Since your last turn">
      <h2 className="eyebrow">Since your last turn</h2>
      {lines.slice(-RECAP_LINES).map(([place, { text }]) => (
        <p key={place}>
          <RichText text={text} />
        </p>
      ))}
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
