import { z } from 'zod';
import { check } from '../../protocol/requests.ts';
import { readSetup, type Setup } from '../../realms/setup.ts';
import { extrasInWords, formatInWords, setsInWords } from '../../realms/setup-words.ts';
import { realmsGame } from '../../table/games/realms.ts';
import type { OnlineGame } from './online-game.ts';

const word = z.string().max(40);
const schema = z.strictObject({
  format: word.optional(),
  players: z.int().optional(),
  sets: z.array(word).max(40).optional(),
  commanders: z.union([z.boolean(), z.array(word).max(6)]).optional(),
  missions: z.boolean().optional(),
  scenario: z.union([z.boolean(), word]).optional(),
  challenge: word.optional(),
  difficulty: word.optional(),
});

export const realmsOnline: OnlineGame<Setup, null> = {
  game: realmsGame,
  readVariant(json) {
    const variant = readSetup(check(schema, json, 'The format'));
    const label = [formatInWords(variant), setsInWords(variant, 3), ...extrasInWords(variant)].join(', ');
    return { variant, seats: variant.players, label, cooperative: variant.challenge !== undefined };
  },
  readDeck: () => null,
  setup: (variant, _, first) => ({ ...variant, first }),
};
