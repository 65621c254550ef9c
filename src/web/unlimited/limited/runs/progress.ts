/** How a run stands, and what its next game is. */
import { at } from '../../../../core/at.ts';
import type { Seat } from '../../../../core/rules.ts';
import { FORMATS } from '../../../../unlimited/decks/formats.ts';
import { ALL_PICKS } from '../../../../unlimited/limited/draft.ts';
import { draftedPool, isDrafted } from '../../../../unlimited/limited/pod.ts';
import { type Pool, sealedPool } from '../../../../unlimited/limited/pool.ts';
import { afterGame } from '../../../../unlimited/limited/trilogy.ts';
import type { DraftRun, Run, RunGame, SealedRun } from './run.ts';

export const YOU = 0;
export const BOT = 1;

export const matchCountOf = ({ kind }: Run): number => (kind === 'trilogy' ? 1 : 3);

const winsIn = (games: readonly RunGame[], seat: Seat): number =>
  games.filter(({ winners }) => winners?.length === 1 && winners[0] === seat).length;

/** A drawn game counts for nobody, and another is played. */
export const winnerOf = ({ bestOf }: Run, games: readonly RunGame[]): Seat | undefined =>
  [YOU, BOT].find((seat) => 2 * winsIn(games, seat) > bestOf);

/** The match that is being played or is next; `undefined` once the run is over. */
export function currentMatch(run: Run): number | undefined {
  const finished = run.matches.filter((games) => winnerOf(run, games) !== undefined).length;
  return finished < matchCountOf(run) ? finished : undefined;
}

export function openGameOf({ matches }: Run): RunGame | undefined {
  const last = matches.at(-1)?.at(-1);
  return last?.winners ? undefined : last;
}

/** The loser of the match's last game that was not drawn chooses who starts. */
export function chooserIn(games: readonly RunGame[]): Seat | undefined {
  const winner = games.findLast(({ winners }) => winners?.length === 1)?.winners?.[0];
  return winner === undefined ? undefined : 1 - winner;
}

export function withGame<R extends Run>(run: R, save: string): R {
  const match = currentMatch(run) ?? 0;
  return { ...run, matches: [...run.matches.slice(0, match), [...(run.matches[match] ?? []), { save }]] };
}

/** Without `winners`, the open game is forgotten, and will be dealt anew. */
export function withOpenGameEnded(run: Run, winners: readonly Seat[] | undefined): Run {
  const open = openGameOf(run);
  const matches = run.matches.map((games) =>
    games.flatMap((game) => (game !== open ? game : winners ? { ...game, winners } : [])),
  );
  if (!open || !winners || run.kind !== 'trilogy') return { ...run, matches };
  return { ...run, matches, trilogy: afterGame(run.trilogy, { winners }) };
}

export const ownPool = (run: SealedRun | DraftRun): Pool =>
  run.kind === 'sealed' ? run.pool : draftedPool(run.pod, YOU);

/** After a draft, the drafter across the table comes first, as in a store. A small pod has its bots play again. */
export function rivalPool(run: SealedRun | DraftRun, match: number): Pool {
  if (run.kind === 'sealed') return sealedPool(run.pool.set, `${run.seed} bot ${match}`, run.prerelease);
  const across = run.pod.draft.seats / 2;
  const rivals = run.pod.bots.toSorted((a, b) => Math.abs(a - across) - Math.abs(b - across));
  return draftedPool(run.pod, at(rivals, match % rivals.length));
}

export function titleOf(run: Run): string {
  if (run.kind === 'trilogy') return `${FORMATS[run.cards].name} Trilogy`;
  if (run.kind === 'draft') return `${run.pod.draft.set} Draft`;
  return `${run.pool.set} ${run.prerelease ? 'Prerelease' : 'Sealed'}`;
}

export const scoreIn = (games: readonly RunGame[]): string => `${winsIn(games, YOU)}–${winsIn(games, BOT)}`;

export function standingOf(run: Run): string {
  const isOver = currentMatch(run) === undefined;
  if (run.kind === 'trilogy') {
    const games = run.matches[0] ?? [];
    if (isOver) return `${winnerOf(run, games) === YOU ? 'Won' : 'Lost'} ${scoreIn(games)}`;
    return games.length === 0 ? 'Choosing decks' : `At ${scoreIn(games)}`;
  }
  if (run.kind === 'draft' && !isDrafted(run.pod)) return `At pick ${run.pod.draft.turn + 1} of ${ALL_PICKS}`;
  if (run.matches.length === 0) return 'Building a deck';
  const [won, lost] = [YOU, BOT].map((seat) => run.matches.filter((games) => winnerOf(run, games) === seat).length);
  return `${isOver ? 'Finished' : 'So far'}: ${won} won, ${lost} lost`;
}
