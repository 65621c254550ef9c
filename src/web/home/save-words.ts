import { listed } from '../../core/text.ts';
import type { SaveSummary } from '../solo/saves.ts';

/** How a saved game stands: "Round 4", "Won in round 7", "Ann won in round 9". */
export function standingOf({ players, round = 0, result }: SaveSummary): string {
  if (!result) return round > 0 ? `Round ${round}` : 'Setting up';
  const { winners } = result;
  const people = [...players.keys()].filter((seat) => !players[seat]?.bot);
  let outcome = `${listed(winners.map((seat) => players[seat]?.name ?? ''))} won`;
  if (winners.length === 0) outcome = result.beatenBy ? 'Lost' : 'Drawn';
  else if (people.length === 1) outcome = people.some((seat) => winners.includes(seat)) ? 'Won' : 'Lost';
  return round > 0 ? `${outcome} in round ${round}` : outcome;
}

/** Who else is at the table: "against Hard bot", "with 3 bots", "Ann, Bo and 2 bots". */
export function companyOf({ players }: SaveSummary): string {
  if (players.length === 1) return 'alone';
  const people = players.filter(({ bot }) => !bot).map(({ name }) => name);
  const bots = players.filter(({ bot }) => bot).map(({ name }) => name);
  const others = bots.length > 1 ? [`${bots.length} bots`] : bots;
  if (people.length !== 1) return listed([...people, ...others]);
  return `${bots.length > 1 ? 'with' : 'against'} ${others.join('')}`;
}
