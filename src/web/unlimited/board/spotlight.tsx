import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../core/rules.ts';
import { type LogLine, spansOf } from '../../../core/text.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { CardFace } from '../card/card-face.tsx';

const isAction = ({ depth, heading }: LogLine): boolean => depth === 0 && !heading;

/** Holds up for a moment what an opponent has just done, and the card if they played one. It takes no clicks. */
export function Spotlight({ log, seat }: { log: readonly LogLine[]; seat: Seat | undefined }): ReactNode {
  const [seen, setSeen] = useState<{ lines: number; news?: LogLine | undefined }>({ lines: log.length });
  if (seen.lines !== log.length) {
    const isTheirs = ({ text }: LogLine): boolean => /^\{\d/.test(text) && !text.startsWith(`{${seat}`);
    setSeen({ lines: log.length, news: log.slice(seen.lines).findLast((line) => isAction(line) && isTheirs(line)) });
  }
  if (!seen.news) return null;
  const { text } = seen.news;
  const played =
    /\|(plays|uses|deploys)\}/.test(text) && spansOf(text, { you: seat, names: [] }).find(({ card }) => card)?.card;
  return (
    <div key={seen.lines} className="spotlight" aria-hidden>
      {played && <CardFace id={played} />}
      <p>
        <RichText text={text} />
      </p>
    </div>
  );
}
