/** All that a client may say, each as one `request` event with an acknowledgement. */
import { z } from 'zod';
import { InputError } from '../core/input-error.ts';
import { LONGEST_RUN } from '../table/client.ts';

/** Control characters, half characters, and the marks that turn the text around them backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** What shows as nothing. The Braille blank is a symbol to Unicode, and a space to the eye. */
const BLANK = /^[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\p{Z}\u2800\ufffc\u{1d159}]*$/u;

/** The longest emoji has 15 code units. Stacked accents could make one character of any length. */
const UNITS_A_CHARACTER = 16;

const fits = (text: string, most: number): boolean =>
  text.length <= most ||
  (text.length <= most * UNITS_A_CHARACTER && [...new Intl.Segmenter().segment(text)].length <= most);

const typed = (what: string, most: number) =>
  z
    .string()
    .transform((text) => text.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim())
    .refine((text) => !BLANK.test(text), `${what} cannot be empty.`)
    .refine((text) => fits(text, most), `${what} can have at most ${most} characters.`);

const name = typed('A name', 24);
const word = z.string().max(40);
const table = z.string().regex(/^[\w-]{22}$/, 'There is no such table. Check that the link is whole.');
const seat = z.int().min(0).max(15);
const count = z.int().nonnegative();
/** Read by the game. */
const deck = z.unknown().optional();

const terms = z.strictObject({
  game: word,
  /** The format and its settings, read by the game. */
  variant: z.unknown(),
  bestOf: z.literal([1, 3]),
  /** Seconds: those of each move, and those that a player has for all the moves that take longer. */
  clock: z.strictObject({ allowance: z.int().min(1).max(3600), bank: z.int().min(0).max(86_400) }).nullable(),
  listed: z.boolean(),
  spectators: z.boolean(),
});

const key = z.string().max(500);
const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('answer'), key }),
  z.strictObject({
    type: z.literal('answers'),
    keys: z.array(key).min(1).max(LONGEST_RUN, `One move holds at most ${LONGEST_RUN} picks.`).readonly(),
  }),
  z.strictObject({ type: z.literal(['back', 'cancel', 'undo', 'concede']) }),
]);

const of = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const request = z.discriminatedUnion('type', [
  of('hello', {}),
  of('register', { name }),
  of('rename', { name }),
  of('lobby', {}),
  of('create', { terms, deck }),
  of('quick-match', { game: word, variant: z.unknown(), deck }),
  of('watch', { table }),
  of('unwatch', {}),
  of('record', { table, game: count }),
  of('sit', { table, seat: seat.optional(), deck }),
  of('seat-bot', { table, seat, bot: word, deck }),
  of('unseat', { table, seat }),
  of('leave', { table }),
  of('move', { table, game: count, seq: count, move }),
  of('ask-take-back', { table, game: count, seq: count }),
  of('answer-take-back', { table, id: count, agree: z.boolean() }),
  of('claim', { table, seat }),
  of('ready', { table, game: count, deck, first: seat.optional() }),
  of('rematch', { table }),
  of('chat', { table, text: typed('A message', 300) }),
]);

export type Terms = z.infer<typeof terms>;
export type Request = z.infer<typeof request>;
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;

/** Throws `InputError`, naming the first thing that is wrong. */
export function check<T>(schema: z.ZodType<T>, json: unknown, what: string): T {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [issue] = error.issues;
  if (issue?.message.endsWith('.')) throw new InputError(issue.message);
  const where = issue?.path.length ? ` at "${issue.path.join('.')}"` : '';
  throw new InputError(`${what} is malformed${where}: ${issue?.message}.`.slice(0, 300));
}

export const readRequest = (json: unknown): Request => check(request, json, 'The request');
