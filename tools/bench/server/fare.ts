/** What the benchmark's tables play. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../src/core/input-error.ts';
import type { Random } from '../../../src/core/random.ts';
import type { Terms } from '../../../src/protocol/requests.ts';
import { loadOnlineGame, ONLINE_GAMES } from '../../../src/server/games/online-game.ts';
import { starters } from '../../../src/unlimited/decks/starters.ts';
import { swudbJson } from '../../../src/unlimited/decks/write.ts';

export interface Fare {
  readonly terms: Terms;
  /** None, for a game without them. */
  readonly decks: readonly string[];
}

export const deckOf = ({ decks }: Fare, random: Random): string | undefined => decks[random.below(decks.length || 1)];

const TERMS = { bestOf: 1, clock: { allowance: 600, bank: 3600 }, listed: true, spectators: true } as const;

/** Those decks of the folder that the engine can play; if there are none, the starter decks. */
export async function fareOf(game: string, folder: string): Promise<Fare & { label: string }> {
  if (game !== 'unlimited') return { terms: { ...TERMS, game, variant: {} }, decks: [], label: 'none' };
  const variant = { format: 'open' };
  const online = await loadOnlineGame(ONLINE_GAMES, game);
  const isPlayable = (text: string): boolean => {
    try {
      online.readDeck(variant, text);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const given = files.map((file) => readFileSync(join(folder, file), 'utf8')).filter(isPlayable);
  const decks = given.length > 0 ? given : starters.map(({ list }) => swudbJson(list)).filter(isPlayable);
  const label =
    given.length > 0 ? `${given.length} of the ${files.length} in ${folder}` : `${decks.length} starter decks`;
  return { terms: { ...TERMS, game, variant }, decks, label };
}
