/** How tables, scores and times are put into words. */
import { capitalized, counted, listed } from '../../core/text.ts';
import type { Listing } from '../../protocol/messages.ts';
import type { Terms } from '../../protocol/requests.ts';
import { games } from '../games.ts';

export const titleOf = (game: string): string => games[game]?.title ?? game;

export const clockInWords = (clock: Terms['clock']): string =>
  clock ? `${clock.allowance} s a move + ${spanInWords(clock.bank * 1000)}` : 'No clock';

export function termsInWords({ terms, label, fixture }: Listing): string {
  const { game, bestOf, clock, rated } = terms;
  const occasion = fixture ? `${fixture.name}, ${fixture.round.toLowerCase()}` : titleOf(game);
  return [occasion, label, bestOf === 3 && 'Best of three', clockInWords(clock), rated && 'Rated']
    .filter(Boolean)
    .join(' · ');
}

/** From `unlimited/twin-suns`. */
export function ladderInWords(ladder: string): string {
  const [game = '', format] = ladder.split('/');
  return [titleOf(game), format?.split('-').map(capitalized).join(' ')].filter(Boolean).join(' · ');
}

export const tallyInWords = ({ wins, losses, draws }: Record<'wins' | 'losses' | 'draws', number>): string =>
  `${wins}–${losses}–${draws}`;

export function playersInWords({ names }: Listing): string {
  const seated = names.flatMap((name) => name ?? []);
  return names.length === 2 ? seated.join(' against ') : listed(seated);
}

/** "Ann 1 – 0 Bo". */
export function scoreOf({ names, results }: Listing): string {
  const wins = (seat: number): number => results.filter(({ winners }) => winners.includes(seat)).length;
  return `${names[0]} ${wins(0)} – ${wins(1)} ${names[1]}`;
}

/** Why the match is over, where its last game does not say. */
export function endingInWords({ ending, names }: Listing): string | undefined {
  const name = names[ending?.seat ?? 0];
  return (
    ending &&
    {
      'called-off': 'The game was called off, as not everyone had made a move. It counts for nobody.',
      claimed: `${name} left the table, and the win was claimed.`,
      'gave-up': `${name} gave up the match.`,
      abandoned: 'Everyone had left the game.',
      declined: 'The challenge was declined.',
      time: 'The round’s time ran out.',
      ruled: 'The event has closed this table. Its page has the pairing or the result.',
    }[ending.how]
  );
}

export function outcomeOf({ names, winners = [], results, terms, ending }: Listing): string {
  if (ending?.how === 'called-off') return 'Called off';
  if (ending?.how === 'ruled') return 'Closed by the event';
  const last = results.at(-1);
  if (last?.beatenBy) return `${last.beatenBy} won`;
  if (last?.winners.length === names.length) return 'The challenge was won';
  if (winners.length === 0) return results.length === 0 && !ending ? 'Finished' : 'Nobody won';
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
