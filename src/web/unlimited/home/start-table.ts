import { listed } from '../../../core/text.ts';
import type { Player } from '../../../table/client.ts';
import type { MultiplayerFormat } from '../../../unlimited/rules/rulesets.ts';
import { PERSON, playersIn } from '../../home/sitters.ts';
import { startSolo } from '../../solo/solo-client.ts';
import type { NamedDeck } from './start-duel.ts';

export function startTable(format: MultiplayerFormat, decks: readonly NamedDeck[], players: Player[]): Promise<void> {
  return startSolo({
    game: 'unlimited',
    setup: { format, decks: decks.map(({ deck }) => deck) },
    players,
    label: `${format === 'twin-suns' ? 'Twin Suns' : 'Multiplayer'}: ${listed(decks.map(({ name }) => name))}`,
  });
}

/** Four play: you with your deck, and a bot with each of the first three others. */
export function startTwinSuns(own: NamedDeck, others: readonly NamedDeck[], bot: string): Promise<void> {
  const decks = [own, ...others.slice(0, 3)];
  const sitters = decks.map((_, seat) => ({ kind: seat === 0 ? PERSON : bot, name: '' }));
  return startTable('twin-suns', decks, playersIn(sitters, bot));
}
