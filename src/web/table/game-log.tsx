import './game-log.css';
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { LogLine } from '../../core/text.ts';
import { RichText } from '../kit/rich-text.tsx';
import { CitedRule } from './cited-rule.tsx';

/** Deeper causes than this share an indent, which keeps the lines wide enough to read. */
const DEEPEST = 4;

const Line = memo(function Line({ text, depth, heading, rule, game }: LogLine & { game: string }): ReactNode {
  const level = Math.min(depth, DEEPEST);
  return (
    <p className={heading ? 'eyebrow' : depth > 0 ? 'caused' : ''} style={{ paddingLeft: level * 14 }}>
      <RichText text={text} /> {rule && <CitedRule game={game} rule={rule} />}
    </p>
  );
});

/** It follows the newest line unless the reader has scrolled back. */
export function GameLog({ game, lines }: { game: string; lines: readonly LogLine[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    if (following.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  });
  return (
    <div
      className="game-log"
      role="log"
      aria-label="Log"
      aria-live="off"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      ref={box}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        // Lines can arrive or wrap anew before our own scrolling is reported, so only a scroll upward stops it.
        if (scrollHeight - scrollTop - clientHeight < 60) following.current = true;
        else if (scrollTop < lastTop.current) following.current = false;
        lastTop.current = scrollTop;
      }}
    >
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines are only added or removed at the end
        <Line key={index} game={game} {...line} />
      ))}
    </div>
  );
}
