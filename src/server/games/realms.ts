import { z } from 'zod';
import { check } from '../../protocol/requests.ts';
import { FORMATS, readSetup, SET_IDS, SETS, type Setup } from '../../realms/setup.ts';
import { realmsGame } from '../../table/games/realms.ts';
import type { OnlineGame } from './online-game.ts';

const word = z.string().max(40);
const schema = z.strictObject({
  format: word.optional(),
  players: z.int().optional(),
  sets: z.array(word).max(20).optional(),
});

export const realmsOnline: OnlineGame<Setup, null> = {
  game: realmsGame,
  readVariant(json) {
    const variant = readSetup(check(schema, json, 'The format'));
    const { format, players, sets } = variant;
    let cards = sets.map((set) => SETS[set]).join(' + ');
    if (sets.length > 3) cards = sets.length === SET_IDS.length ? 'all sets' : `${sets.length} sets`;
    return { variant, seats: players, label: `${FORMATS[format].name}, ${cards}` };
  },
  readDeck: () => null,
  setup: (variant, _, first) => ({ ...variant, first }),
};
