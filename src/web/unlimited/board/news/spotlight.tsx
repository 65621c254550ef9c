import { type ReactNode, useEffect, useState } from 'react';
import type { Seat } from '../../../../core/rules.ts';
import { type LogLine, spansOf } from '../../../../core/text.ts';
import { faceOf } from '../../../../unlimited/catalogue.ts';
import { CardFace } from '../../card/card-face.tsx';

const SHOWN_MS = 2600;

/** It goes by the markup for a seat. */
export function actorOf(action: LogLine | undefined): Seat | undefined {
  const actor = /^\{(\d+)/.exec(action?.text ?? '')?.[1];
  return actor === undefined ? undefined : Number(actor);
}

/** Where the log's last action is, if another player took it. */
export function rivalsAction(log: readonly LogLine[], seat: Seat | undefined): number | undefined {
  const place = log.findLastIndex(({ depth }) => depth === 0);
  const actor = actorOf(log[place]);
  return actor === undefined || actor === seat ? undefined : place;
}

/** Holds up for a moment the event or upgrade that a line names. A unit shows itself by arriving. It takes no clicks. */
export function Spotlight({ line }: { line: LogLine | undefined }): ReactNode {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  const id = spansOf(line?.text ?? '', { you: undefined, names: [] }).find(({ card }) => card)?.card;
  if (over || !id || !['event', 'upgrade'].includes(faceOf(id).facts.type)) return null;
  return (
    <div className="spotlight" aria-hidden>
      <CardFace id={id} />
    </div>
  );
}
