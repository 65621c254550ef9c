import { type ReactNode, useContext, useState } from 'react';
import { type LogLine, plainText } from '../../core/text.ts';
import { ReaderContext } from '../kit/rich-text.tsx';

/** Enough for a screen reader to have picked each up before it is dropped. */
const KEPT = 12;

/** Reads each move out. The log cannot: on a phone it is closed, and its links would be read too. */
export function Announcer({ log }: { log: readonly LogLine[] }): ReactNode {
  const reader = useContext(ReaderContext);
  const [heard, setHeard] = useState({ lines: log.length, count: 0, news: [] as { key: number; text: string }[] });
  if (heard.lines !== log.length) {
    const added = log.slice(heard.lines).map(({ text }) => plainText(text, reader));
    const text = added.join(' ') || 'The move is taken back.';
    setHeard({
      lines: log.length,
      count: heard.count + 1,
      news: [...heard.news, { key: heard.count, text }].slice(-KEPT),
    });
  }
  return (
    <div className="announcer visually-hidden" aria-live="polite" aria-relevant="additions">
      {heard.news.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
