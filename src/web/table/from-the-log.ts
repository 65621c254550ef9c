/** What the shell can tell of any game from its log alone. */
import type { LogLine } from '../../core/text.ts';

const MOST_EFFECTS = 3;
const ROUND = /^Round (\d+)/;

/** The last action before the log's closing line, which names the winners, and the last things that it caused. */
export function lastBlow(log: readonly LogLine[]): LogLine[] {
  const isAction = ({ depth, heading }: LogLine): boolean => depth === 0 && !heading;
  const closing = log.findLastIndex((line) => /\bwins?\b|\bdrawn?\b/.test(line.text.replaceAll(/\[\[.*?\]\]/g, '')));
  const before = log.slice(0, closing < 0 ? undefined : closing);
  const [action, ...effects] = before.slice(Math.max(0, before.findLastIndex(isAction)));
  return action ? [action, ...effects.filter(({ heading }) => !heading).slice(-MOST_EFFECTS)] : [];
}

/** The round that the log has reached; 0 during set-up. */
export function roundOf(log: readonly LogLine[]): number {
  const latest = log.findLast(({ heading, text }) => heading && ROUND.test(text));
  return Number(ROUND.exec(latest?.text ?? '')?.[1] ?? 0);
}
