/** The parts of which requests are made. */
import { z } from 'zod';

/** Control characters, half characters, and the marks that turn the text around them backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** What shows as nothing. The Braille blank is a symbol to Unicode, and a space to the eye. */
const BLANK = /^[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\p{Z}\u2800\ufffc\u{1d159}]*$/u;

/** The longest emoji has 15 code units. Stacked accents could make one character of any length. */
const UNITS_A_CHARACTER = 16;

const fits = (text: string, most: number): boolean =>
  text.length <= most ||
  (text.length <= most * UNITS_A_CHARACTER && [...new Intl.Segmenter().segment(text)].length <= most);

export const typed = (what: string, most: number) =>
  z
    .string()
    .transform((text) => text.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim())
    .refine((text) => !BLANK.test(text), `${what} cannot be empty.`)
    .refine((text) => fits(text, most), `${what} can have at most ${most} characters.`);

export const name = typed('A name', 24);
export const word = z.string().max(40);
export const table = z.string().regex(/^[\w-]{22}$/, 'There is no such table. Check that the link is whole.');
export const seat = z.int().min(0).max(15);
export const count = z.int().nonnegative();
/** Read by the game. */
export const deck = z.unknown().optional();

export const id = z.string().regex(/^[\w-]{22}$/);

/** Seconds: those of each move, and those that a player has for all the moves that take longer. */
export const clock = z
  .strictObject({ allowance: z.int().min(1).max(3600), bank: z.int().min(0).max(86_400) })
  .nullable();

export const bestOf = z.literal([1, 3]);

export const of = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });
