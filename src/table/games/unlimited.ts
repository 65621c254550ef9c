import * as z from 'zod/mini';
import { easyBot } from '../../bots/easy.ts';
import { learned } from '../../bots/learned.ts';
import { InputError } from '../../core/input-error.ts';
import { listed } from '../../core/text.ts';
import { LARGEST_DECK } from '../../unlimited/decks/deck-list.ts';
import { SETS } from '../../unlimited/facts.ts';
import { loadPosition } from '../../unlimited/positions/load-position.ts';
import { readPosition } from '../../unlimited/positions/read-position.ts';
import { MOST_SEATS, MULTIPLAYER_FORMATS } from '../../unlimited/rules/rulesets.ts';
import type { Setup } from '../../unlimited/setup.ts';
import { easyStrategy } from '../../unlimited/strategy/easy.ts';
import { guide } from '../../unlimited/strategy/many-seats/guide.ts';
import { random } from '../../unlimited/strategy/random.ts';
import { type Unlimited, unlimited } from '../../unlimited/unlimited.ts';
import { briefly } from '../../unlimited/view/briefly.ts';
import type { GameKind } from '../games.ts';
import { shippedWeights } from '../shipped-weights.ts';

const id = z.string('must be a card id').check(z.maxLength(100, 'must be a card id'));
const seat = z.optional(z.literal([0, 1, 2, 3], 'must be a seat from 0 to 3'));
const cards = z.array(id, 'must be a list').check(z.maxLength(LARGEST_DECK, `must be at most ${LARGEST_DECK}`));
const sets = z
  .array(z.enum(SETS, 'must be a set'), 'must be a list')
  .check(z.minLength(1, 'must name a set'), z.maxLength(SETS.length, 'must name each set once'));
const deck = z.object(
  { leader: id, secondLeader: z.optional(id), base: id, cards },
  'must have a leader, a base and cards',
);
const decks = z.array(deck, 'must be a list').check(z.maxLength(MOST_SEATS, 'must be at most four'));
const format = z.optional(z.enum(MULTIPLAYER_FORMATS, `must be ${listed(MULTIPLAYER_FORMATS, 'or')}`));
const setup = z
  .object({ format, decks, first: seat, chooser: seat, secretLists: z.optional(sets) }, 'must be an object')
  .check(
    z.refine((given) => given.format !== undefined || given.decks.length === 2, {
      path: ['decks'],
      error: 'must be two, unless a format is given',
    }),
  );

function readSetup(json: unknown): Setup {
  const { data, error } = setup.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  throw new InputError(`The game cannot be set up: ${issue?.path.join('.') || 'the set-up'} ${issue?.message}.`);
}

const { normal, hard, judge, evaluator } = learned(unlimited, guide, () => shippedWeights('unlimited'));

export const unlimitedGame: GameKind<Unlimited> = {
  id: 'unlimited',
  title: 'Star Wars: Unlimited',
  rules: unlimited,
  readSetup,
  loadPosition: (json) => loadPosition(readPosition(json)),
  cardsInPlay: ({ sides }) =>
    sides.reduce((all, { units }) => units.reduce((sum, unit) => sum + 1 + unit.upgrades.length, all), 0),
  seatsIn: (game) => game.sides.length,
  bots: { random, easy: easyBot(unlimited, easyStrategy), normal, hard },
  guide,
  evaluator,
  judge,
  briefly,
  undo: 'against-bots',
};
