/** How tables, scores and times are put into words. */
import { counted, listed } from '../../core/text.ts';
import type { Listing } from '../../protocol/messages.ts';
import type { Terms } from '../../protocol/requests.ts';
import { games } from '../games.ts';

export const titleOf = (game: string): string => games[game]?.title ?? game;

export const clockInWords = (clock: Terms['clock']): string =>
  clock ? `${clock.allowance} s a move + ${spanInWords(clock.bank * 1000)}` : 'No clock';

export function termsInWords({ terms, label }: Listing): string {
  const { game, bestOf, clock } = terms;
  return [titleOf(game), label, ...(bestOf === 3 ? ['Best of three'] : []), clockInWords(clock)].join(' · ');
}

export function playersInWords({ names }: Listing): string {
  const seated = names.flatMap((name) => name ?? []);
  return names.length === 2 ? seated.join(' against ') : listed(seated);
}

/** "Ann 1 – 0 Bo". */
export function scoreOf({ names, results }: Listing): string {
  const wins = (seat: number): number => results.filter(({ winners }) => winners.includes(seat)).length;
  return `${names[0]} ${wins(0)} – ${wins(1)} ${names[1]}`;
}

export function outcomeOf({ names, winners = [], terms }: Listing): string {
  if (winners.length === 0) return 'Nobody won';
  return `${listed(winners.map((seat) => names[seat] ?? ''))} won${terms.bestOf === 3 ? ' the match' : ''}`;
}

/** "4:05". */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function spanInWords(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes < 120) return `${minutes} min`;
  return minutes < 48 * 60 ? counted(Math.round(minutes / 60), 'hour') : counted(Math.round(minutes / 1440), 'day');
}
