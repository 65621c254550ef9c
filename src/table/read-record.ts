/** Checks a record that comes from outside: a file, or storage that another version wrote. */
import { z } from 'zod';
import { InputError } from '../core/input-error.ts';
import type { Change } from './changes.ts';
import { framesOf, type GameRecord, RECORD_VERSION } from './record.ts';

const MAX_CHARACTERS = 32 * 2 ** 20;

const count = z.int().nonnegative();
const played = z.object({ seed: z.string(), answers: z.array(z.tuple([count, z.string()])) });
const line = z.object({
  text: z.string(),
  depth: count,
  heading: z.literal(true).optional(),
  rule: z.string().optional(),
  secret: z.object({ seats: z.array(count), text: z.string() }).optional(),
});
const schema = z.object({
  format: z.literal('stardeck-record'),
  version: z.literal(RECORD_VERSION),
  game: z.string(),
  setup: z.unknown().optional(),
  start: z.union([z.object({ position: z.looseObject({}) }), z.object({ checkpoint: z.looseObject({}) })]).optional(),
  players: z.array(z.object({ name: z.string(), bot: z.string().optional() })).min(1),
  sandbox: z.literal(true).optional(),
  seed: z.string(),
  opening: z.unknown(),
  steps: z.array(
    played.extend({
      log: z.array(line),
      change: z.custom<Change>((value) => typeof value === 'object' && value !== null).optional(),
      checkpoint: z.unknown().optional(),
    }),
  ),
  progress: z.object({
    seq: count,
    current: played,
    resumedAt: count.optional(),
    notice: z.string().optional(),
    result: z
      .object({ winners: z.array(count), reason: z.enum(['played', 'limit', 'conceded', 'timed-out']) })
      .optional(),
  }),
});

/** Takes a record's text or its parsed JSON. Throws `InputError`. */
export function readRecord(input: unknown): GameRecord {
  const json = unwrapped(typeof input === 'string' ? parse(input) : input);
  const head = z.object({ format: schema.shape.format, version: z.number() }).safeParse(json);
  if (!head.success) throw new InputError('This is not a Stardeck game record.');
  if (head.data.version > RECORD_VERSION) {
    throw new InputError(`This record is of version ${head.data.version}, and needs a newer Stardeck.`);
  }
  const { data: record, error } = schema.safeParse(json);
  if (error) throw new InputError(`This record is damaged at "${error.issues[0]?.path.join('.')}".`);
  if (record.steps.some(({ answers }) => answers.some(([seat]) => seat >= record.players.length)))
    throw new InputError('This record is damaged: it has moves by a player that it does not list.');
  try {
    framesOf(record);
  } catch {
    throw new InputError('This record is damaged: its steps do not fit its positions.');
  }
  return record;
}

/** A problem report holds the record once its game is over. */
function unwrapped(json: unknown): unknown {
  const { format, record }: Record<string, unknown> = Object(json);
  if (format !== 'stardeck-report') return json;
  if (!record) throw new InputError('This report was saved before its game was over, so it holds no record.');
  return record;
}

function parse(text: string): unknown {
  if (text.length > MAX_CHARACTERS) throw new InputError('This is too large for a game record: the limit is 32 MB.');
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new InputError('This is not a Stardeck game record: it is not complete JSON.');
  }
}
