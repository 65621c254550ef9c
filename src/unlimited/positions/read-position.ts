/** Reads the written form of a position, and of the changes that a step of a case makes to one. */

import { z } from 'zod';
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import { factsById } from '../cards/all-facts.ts';
import { MOST_SEATS, MULTIPLAYER_FORMATS } from '../rules/rulesets.ts';
import { countValues, MOST_IN_LIST, MOST_IN_PLAY } from './limits.ts';
import { POSITION_VERSION, type Position, type SidePosition } from './position.ts';

export const seatSchema = z.literal<number[]>([0, 1, 2, 3], 'a player is a number from 0 to 3');
const count = z.int().min(0).max(9999);
const flag = z.boolean().default(false);
const id = z.string().regex(/^[a-z0-9-]+$/, 'a card id is written like "battlefield-marine"');
const run = z.string().regex(/^[a-z0-9-]+(\*\d{1,3})?$/, 'a card id is written like "wampa", or "wampa*3" for three');

function list<T extends z.ZodType>(entry: T) {
  return z
    .array(entry)
    .transform((entries) => entries.flatMap(expandRun))
    .refine((entries) => entries.length <= MOST_IN_LIST, `a list holds at most ${MOST_IN_LIST} cards`);
}

function expandRun<T>(entry: T): T[] {
  if (typeof entry !== 'string' || !entry.includes('*')) return [entry];
  const [card, times] = entry.split('*');
  return new Array(Number(times)).fill(card);
}

const owned = z.strictObject({ card: id, owner: seatSchema });
const holder = {
  card: id,
  damage: count.default(0),
  upgrades: list(z.union([run, owned.extend({ controller: seatSchema, captured: list(owned).optional() })])).default(
    [],
  ),
  captured: list(owned).default([]),
};
const unit = z.strictObject({
  ...holder,
  arena: z.enum(['ground', 'space']).optional(),
  owner: seatSchema.optional(),
  exhausted: flag,
  power: count.default(0),
  hp: count.default(0),
});
const base = z.strictObject({ ...holder, epicUsed: flag });
const leader = z.strictObject({ card: id, exhausted: flag, deployed: flag, epicUsed: flag, flipped: flag });
const sideChanges = z
  .strictObject({
    base,
    leader,
    leaders: z.array(leader).min(1).max(2),
    eliminated: z.boolean(),
    hand: list(run),
    discard: list(run),
    deck: list(run),
    force: z.boolean(),
    credits: count.max(MOST_IN_LIST),
    resources: z.strictObject({ ready: count.default(0), cards: list(z.union([run, owned])).default([]) }),
    units: list(unit).refine(
      (units) =>
        units.reduce((all, { upgrades, captured }) => all + 1 + upgrades.length + captured.length, 0) <= MOST_IN_PLAY,
      `a side has at most ${MOST_IN_PLAY} cards in its arenas`,
    ),
  })
  .partial();
const side = sideChanges.extend({ base }).refine(({ leader, leaders }) => !leader !== !leaders, {
  path: ['leader'],
  error: 'a side has a "leader", or a list of "leaders"',
});
const sides = <T extends z.ZodType>(entry: T) =>
  z.array(entry).min(2, 'there are at least two').max(MOST_SEATS, 'there are at most four');

const place = z.strictObject({
  card: id,
  player: seatSchema,
  zone: z.enum(['play', 'hand', 'discard', 'deck', 'resources', 'captured']).default('play'),
  copy: count.default(1),
});
const reference = place.extend({ became: place.optional() });
const choice = z.strictObject({
  slot: count,
  cards: list(reference).default([]),
  amount: count.default(0),
  word: z.string().max(100).optional(),
  seat: seatSchema.optional(),
});
const lasting = z.strictObject({
  card: id,
  made: z.string().min(1).max(2000),
  part: count.default(0),
  player: seatSchema,
  source: reference,
  target: reference.optional(),
  until: z.enum(['action', 'phase', 'round', 'readyStep', 'source', 'game']),
  left: count.min(1).optional(),
  fixed: z.array(z.int().min(-9999).max(9999)).optional(),
  chosen: z.array(choice).optional(),
});

export const changesSchema = z
  .strictObject({
    phase: z.enum(['setup', 'action', 'regroup']),
    active: seatSchema,
    initiative: seatSchema,
    initiativeTaken: z.boolean(),
    passed: z.boolean(),
    passers: z.array(seatSchema).max(MOST_SEATS),
    counters: z.strictObject({ blast: seatSchema.optional(), plan: seatSchema.optional() }),
    lastPhase: z.boolean(),
    winner: z.union([z.literal([0, 1, 2, 3, 'draw']), z.array(seatSchema).min(2).max(MOST_SEATS)]),
    players: sides(sideChanges),
    lasting: z.array(lasting).max(MOST_IN_LIST),
  })
  .partial();

export const versionSchema = z
  .literal(POSITION_VERSION, `only version ${POSITION_VERSION} can be read: a later one needs a newer Stardeck`)
  .optional();

export const positionSchema = changesSchema
  .extend({
    version: versionSchema,
    format: z.enum(MULTIPLAYER_FORMATS).optional(),
    active: seatSchema,
    initiative: seatSchema,
    players: sides(side),
  })
  .transform(({ version: _, ...written }) =>
    changed({ ...BLANK, players: written.players.map(() => BLANK_SIDE) }, written),
  );

/** A position as a file holds it, and what a step changes in one. */
export type WrittenPosition = z.input<typeof positionSchema>;
export type WrittenChanges = z.input<typeof changesSchema>;
export type WrittenSide = z.input<typeof side>;

const BLANK_SIDE: SidePosition = {
  base: { card: '', damage: 0, upgrades: [], captured: [], epicUsed: false },
  leader: { card: '', exhausted: false, deployed: false, epicUsed: false, flipped: false },
  hand: [],
  discard: [],
  deck: [],
  force: false,
  credits: 0,
  resources: { ready: 0, cards: [] },
  units: [],
};
const BLANK: Position = {
  phase: 'action',
  active: 0,
  initiative: 0,
  initiativeTaken: false,
  passed: false,
  winner: undefined,
  players: [],
  lasting: [],
};

/** Each field that is given replaces the old one whole. */
export function changed(position: Position, { players, ...fields }: z.output<typeof changesSchema>): Position {
  return {
    ...position,
    ...fields,
    players: position.players.map((old, seat) => changedSide(old, players?.[seat] ?? {}, seat)),
  };
}

function changedSide(old: SidePosition, changes: z.output<typeof sideChanges>, seat: Seat): SidePosition {
  if (Object.keys(changes).length === 0) return old;
  const { base, leaders, resources, units, ...plain } = changes;
  const upgradesOf = ({ upgrades }: Pick<z.output<typeof unit>, 'upgrades'>) =>
    upgrades.map((card) => (typeof card === 'string' ? { card, owner: seat, controller: seat } : card));
  return {
    ...old,
    ...plain,
    ...(leaders && { leader: at(leaders, 0), secondLeader: leaders[1] }),
    base: base ? { ...base, upgrades: upgradesOf(base) } : old.base,
    resources: resources
      ? {
          ...resources,
          cards: resources.cards.map((card) => (typeof card === 'string' ? { card, owner: seat } : card)),
        }
      : old.resources,
    units:
      units?.map((entry) => ({
        ...entry,
        owner: entry.owner ?? seat,
        arena: entry.arena ?? factsById.get(entry.card)?.arena ?? 'ground',
        upgrades: upgradesOf(entry),
      })) ?? old.units,
  };
}

/** Throws `InputError`, naming the first field that is wrong. */
export function parseWith<T extends z.ZodType>(schema: T, json: unknown, within: PropertyKey[] = []): z.output<T> {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const issue = error.issues.find(({ path }) => path.at(-1) === 'version') ?? error.issues[0];
  const where = z.core.toDotPath([...within, ...(issue?.path ?? [])]);
  throw new InputError(`${where ? `${where}: ` : ''}${issue?.message}`);
}

export function readPosition(json: unknown): Position {
  countValues(json);
  return parseWith(positionSchema, json);
}
