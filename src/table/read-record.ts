/** Checks a record that comes from outside: a file, or storage that another version wrote. */
import { z } from 'zod';
import { InputError } from '../core/input-error.ts';
import { type Change, copiedBy, withChange } from './changes.ts';
import { type GameRecord, RECORD_VERSION } from './record.ts';

/** docs/records.md states these. Each is checked before the work that it bounds. */
const MAX_CHARACTERS = 32 * 2 ** 20;
const MAX_BRACKETS = 4_000_000;
const MAX_STEPS = 100_000;
const MAX_PLAYERS = 16;
/** In one step, and in all that is not a step. */
const MAX_VALUES = 100_000;
const MAX_DEPTH = 64;
/** Over the whole replay, which keeps every position. */
const MAX_COPIED = 20_000_000;

const tooLarge = (limit: string): InputError =>
  new InputError(`This is too large for a game record: the limit is ${limit}.`);
const many = (count: number, what: string): string => `${count.toLocaleString('en')} ${what}`;

const count = z.int().nonnegative();
const played = z.object({ seed: z.string(), answers: z.array(z.tuple([count, z.string()])) });
const line = z.object({
  text: z.string(),
  depth: count,
  heading: z.literal(true).optional(),
  rule: z.string().optional(),
  secret: z.object({ seats: z.array(count), text: z.string() }).optional(),
});
const step = played.extend({
  log: z.array(line),
  change: z.custom<Change>((value) => typeof value === 'object' && value !== null).optional(),
  checkpoint: z.unknown().optional(),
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
  /** Read one by one, so that the first damaged one ends the work. */
  steps: z.custom<unknown[]>(Array.isArray),
  progress: z.object({
    seq: count,
    current: played,
    resumedAt: count.optional(),
    notice: z.string().optional(),
    result: z
      .object({
        winners: z.array(count),
        reason: z.enum(['played', 'limit', 'conceded', 'timed-out']),
        beatenBy: z.string().optional(),
      })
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
  mustBeSmall({ ...Object(json), steps: [] });
  const outline = checked(schema, json, []);
  if (outline.players.length > MAX_PLAYERS) throw tooLarge(many(MAX_PLAYERS, 'players'));
  if (outline.steps.length > MAX_STEPS) throw tooLarge(many(MAX_STEPS, 'steps'));
  const steps = outline.steps.map((each, index) => {
    mustBeSmall(each);
    return checked(step, each, ['steps', index]);
  });
  const record = { ...outline, steps };
  if (record.steps.some(({ answers }) => answers.some(([seat]) => seat >= record.players.length)))
    throw new InputError('This record is damaged: it has moves by a player that it does not list.');
  mustReplay(record);
  return record;
}

function checked<T>(shape: z.ZodType<T>, json: unknown, path: readonly PropertyKey[]): T {
  const { data, error } = shape.safeParse(json);
  if (error)
    throw new InputError(`This record is damaged at "${[...path, ...(error.issues[0]?.path ?? [])].join('.')}".`);
  return data;
}

function mustBeSmall(json: unknown): void {
  let values = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++values > MAX_VALUES) throw tooLarge(many(MAX_VALUES, 'values in one position or step'));
    if (typeof value !== 'object' || value === null) return;
    if (depth > MAX_DEPTH) throw tooLarge(many(MAX_DEPTH, 'levels of nesting'));
    for (const inner of Array.isArray(value) ? value : Object.values(value)) visit(inner, depth + 1);
  };
  visit(json, 0);
}

function mustReplay({ opening, steps }: GameRecord): void {
  let view = opening;
  let copied = 0;
  for (const { change } of steps) {
    copied += copiedBy(view, change);
    if (copied > MAX_COPIED) throw tooLarge(many(MAX_COPIED, 'items copied to replay it'));
    try {
      view = withChange(view, change);
    } catch {
      throw new InputError('This record is damaged: its steps do not fit its positions.');
    }
  }
}

/** A problem report holds the record once its game is over. */
function unwrapped(json: unknown): unknown {
  const { format, record }: Record<string, unknown> = Object(json);
  if (format !== 'stardeck-report') return json;
  if (!record) throw new InputError('This report was saved before its game was over, so it holds no record.');
  return record;
}

function parse(text: string): unknown {
  if (text.length > MAX_CHARACTERS) throw tooLarge('32 MB');
  // Parsed, `{},` takes twenty times its room.
  let brackets = 0;
  for (let i = 0; i < text.length; i++) if (text[i] === '{' || text[i] === '[') brackets++;
  if (brackets > MAX_BRACKETS) throw tooLarge(many(MAX_BRACKETS, 'lists and objects'));
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new InputError('This is not a Stardeck game record: it is not complete JSON.');
  }
}
