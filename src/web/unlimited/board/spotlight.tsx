import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../core/rules.ts';
import { type LogLine, spansOf } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { CardFace } from '../card/card-face.tsx';

interface SpotlightProps {
  log: readonly LogLine[];
  seat: Seat | undefined;
  /** The viewer has moved on. */
  hidden: boolean;
}

/** Holds up for a moment what an opponent has just done, and the card if they used one. It takes no clicks. */
export function Spotlight({ log, seat, hidden }: SpotlightProps): ReactNode {
  // Someone who has just been handed the screen has not seen the last action.
  const [seen, setSeen] = useState<{ lines: number; news?: LogLine | undefined }>({
    lines: Math.max(
      0,
      log.findLastIndex(({ depth }) => depth === 0),
    ),
  });
  if (seen.lines !== log.length || (hidden && seen.news)) {
    const isTheirAction = ({ text, depth }: LogLine): boolean =>
      depth === 0 && /^\{\d/.test(text) && !text.startsWith(`{${seat}`);
    setSeen({ lines: log.length, news: hidden ? undefined : log.slice(seen.lines).findLast(isTheirAction) });
  }
  if (!seen.news) return null;
  const { text } = seen.news;
  const id = spansOf(text, { you: seat, names: [] }).find(({ card }) => card)?.card;
  const used = /\|(plays|uses|deploys)\}/.exec(text)?.[1];
  const ofUnit = id && used !== 'uses' && ['unit', 'leader'].includes(faceOf(id).facts.type);
  return (
    <div key={seen.lines} className={`spotlight ${ofUnit ? 'of-unit' : ''}`} aria-hidden>
      {id && used && <CardFace id={id} back={used === 'deploys'} />}
      <p>
        <RichText text={text} />
      </p>
    </div>
  );
}
