/** A case: a position and the actions taken from it, each with its outcome. docs/positions.md has the format. */

import { z } from 'zod';
import { InputError } from '../../core/input-error.ts';
import { countValues } from '../positions/limits.ts';
import type { Position } from '../positions/position.ts';
import {
  changed,
  changesSchema,
  parseWith,
  positionSchema,
  seatSchema,
  versionSchema,
} from '../positions/read-position.ts';
import { seatsText } from '../positions/seating.ts';

const MOST_STEPS = 2000;
const MOST_VALUES = 2_000_000;
const MOST_NEVER = 20;
const names = z.array(z.string());

const pickSchema = z.object({
  player: seatSchema,
  cards: names.optional(),
  amounts: z.record(z.string(), z.int().min(0).max(999)).optional(),
  number: z.int().optional(),
  name: z.string().optional(),
  declined: z.boolean().optional(),
  button: z.union([z.boolean(), z.string()]).optional(),
  from: names.optional(),
});

const legalSchema = z.strictObject({ play: names.default([]), attack: z.record(z.string(), names).default({}) });

// A unit without its HP would match none, and the outcome would be out of reach for no good reason.
const neverSchema = changesSchema.refine(
  ({ players }) => !players?.some(({ units }) => units?.some(({ hp }) => hp === 0)),
  'a unit needs its "power" and "hp"',
);

const stepSchema = z
  .strictObject({
    player: seatSchema.optional(),
    do: z.enum(['play', 'attack', 'ability', 'deploy', 'initiative', 'blast', 'plan', 'pass', 'edit']),
    card: z.string().optional(),
    via: z.enum(['piloting', 'smuggle', 'discard']).optional(),
    legal: legalSchema.optional(),
    picks: z.array(pickSchema).default([]),
    random: z.boolean().default(false),
    after: changesSchema.optional(),
    never: z.array(neverSchema).max(MOST_NEVER).default([]),
  })
  .refine((step) => step.after !== undefined || step.never.length > 0, {
    error: 'a step needs an "after"',
    path: ['after'],
  })
  .refine((step) => step.do !== 'edit' || step.never.length === 0, 'an edit has no "never"')
  .refine((step) => step.do === 'edit' || step.player !== undefined, 'an action needs a "player"')
  .refine(
    (step) => ['initiative', 'blast', 'plan', 'pass', 'edit'].includes(step.do) || step.card !== undefined,
    'this action needs a "card"',
  );

const caseSchema = z.object({
  game: z.literal('unlimited', 'only Unlimited has cases').optional(),
  version: versionSchema,
  id: z.string().min(1),
  card: z.string().optional(),
  sets: names.optional(),
  note: z.string().optional(),
  start: positionSchema,
  steps: z.array(z.unknown()),
});

export type WrittenCase = Omit<z.input<typeof caseSchema>, 'steps'> & { steps: z.input<typeof stepSchema>[] };
export type Hint = z.output<typeof pickSchema>;
export type Legal = z.output<typeof legalSchema>;
export type Step = Omit<z.output<typeof stepSchema>, 'after'> & {
  readonly after: Position;
  /** It says only what must not happen, and `after` is the position before it. */
  readonly isOpen: boolean;
};

export interface Case {
  readonly id: string;
  readonly start: Position;
  readonly steps: readonly Step[];
}

const commandOf = ({ players }: Position): string =>
  players.map(({ base, leader, secondLeader }) => [base.card, leader.card, secondLeader?.card]).join();

/** Counts before anything is expanded. */
function checkSize(json: unknown): void {
  const { start, sets, steps }: Record<string, unknown> = Object(json);
  let values = countValues([start, sets]);
  if (!Array.isArray(steps)) return;
  if (steps.length > MOST_STEPS) throw new InputError(`steps: a case has at most ${MOST_STEPS} steps`);
  for (const step of steps) values += countValues(step);
  if (values > MOST_VALUES)
    throw new InputError('It is too large: a case holds at most two million cards and other values.');
}

/** Throws `InputError`. */
export function readCase(json: unknown): Case {
  checkSize(json);
  const { id, start, steps } = parseWith(caseSchema, json);
  let position = start;
  return {
    id,
    start,
    steps: steps.map((written, index) => {
      const step = parseWith(stepSchema, written, ['steps', index]);
      if (
        [step.after, ...step.never].some(
          (changes) => changes?.players && changes.players.length !== start.players.length,
        )
      )
        throw new InputError(`steps[${index}]: "players" must have an entry for each of the ${start.players.length}`);
      if ((step.player ?? 0) >= start.players.length)
        throw new InputError(`steps[${index}].player: ${seatsText(start)}`);
      if (!step.after && index < steps.length - 1)
        throw new InputError(`steps[${index}].after: only the last step may go without`);
      if (step.never.some((outcome) => commandOf(changed(position, outcome)) !== commandOf(position)))
        throw new InputError(`steps[${index}].never: it names another base or leader, so nothing could match it`);
      position = changed(position, step.after ?? {});
      return { ...step, after: position, isOpen: !step.after };
    }),
  };
}
