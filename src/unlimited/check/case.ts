/** A case: a position and the actions taken from it, each with its outcome. docs/positions.md has the format. */
import { z } from 'zod';
import type { Position } from '../positions/position.ts';
import {
  changed,
  changesSchema,
  parseWith,
  positionSchema,
  seatSchema,
  versionSchema,
} from '../positions/read-position.ts';

const MOST_STEPS = 2000;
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

const stepSchema = z
  .strictObject({
    player: seatSchema.optional(),
    do: z.enum(['play', 'attack', 'ability', 'deploy', 'initiative', 'pass', 'edit']),
    card: z.string().optional(),
    via: z.enum(['piloting', 'smuggle', 'discard']).optional(),
    legal: legalSchema.optional(),
    picks: z.array(pickSchema).default([]),
    random: z.boolean().default(false),
    after: changesSchema,
  })
  .refine((step) => step.do === 'edit' || step.player !== undefined, 'an action needs a "player"')
  .refine(
    (step) => ['initiative', 'pass', 'edit'].includes(step.do) || step.card !== undefined,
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
  steps: z.array(stepSchema).max(MOST_STEPS),
});

export type WrittenCase = z.input<typeof caseSchema>;
export type Hint = z.output<typeof pickSchema>;
export type Legal = z.output<typeof legalSchema>;
export type Step = Omit<z.output<typeof stepSchema>, 'after'> & { readonly after: Position };

export interface Case {
  readonly id: string;
  readonly start: Position;
  readonly steps: readonly Step[];
}

/** Throws `InputError`. */
export function readCase(json: unknown): Case {
  const { id, start, steps } = parseWith(caseSchema, json);
  let position = start;
  return {
    id,
    start,
    steps: steps.map((step) => {
      position = changed(position, step.after);
      return { ...step, after: position };
    }),
  };
}
