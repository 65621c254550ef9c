import { capitalized, listed } from '../../../core/text.ts';
import type { MultiplayerFormat } from '../../../unlimited/rules/rulesets.ts';
import { startSolo } from '../../solo/solo-client.ts';
import { type NamedDeck, PERSON, unnamed } from './start-duel.ts';

export interface Seated extends NamedDeck {
  /** A bot's name, or `PERSON`. */
  readonly player: string;
  /** A person's own. */
  readonly playerName?: string | undefined;
}

const BOT_NAMES = ['Red', 'Gold', 'Green', 'Blue'];

/** Several bots of one level need names that tell them apart at a glance. */
function playerIn(
  seats: readonly Seated[],
  { player, playerName }: Seated,
  seat: number,
): { name: string; bot?: string } {
  if (player !== PERSON) return { name: `${BOT_NAMES[seat]} (${capitalized(player)})`, bot: player };
  const isAlone = seats.filter((other) => other.player === PERSON).length === 1;
  return { name: isAlone ? 'You' : playerName?.trim() || unnamed(seat) };
}

export function startTable(format: MultiplayerFormat, seats: readonly Seated[]): Promise<void> {
  return startSolo({
    game: 'unlimited',
    setup: { format, decks: seats.map(({ deck }) => deck) },
    players: seats.map((seated, seat) => playerIn(seats, seated, seat)),
    label: `${format === 'twin-suns' ? 'Twin Suns' : 'Multiplayer'}: ${listed(seats.map(({ name }) => name))}`,
  });
}

/** Four play: you with your deck, and a bot with each of the first three others. */
export const startTwinSuns = (own: NamedDeck, others: readonly NamedDeck[], bot: string): Promise<void> =>
  startTable('twin-suns', [
    { ...own, player: PERSON },
    ...others.slice(0, 3).map((deck) => ({ ...deck, player: bot })),
  ]);
