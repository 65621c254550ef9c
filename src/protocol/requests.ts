/** All that a client may say, each as one `request` event with an acknowledgement. */
import { z } from 'zod';
import { InputError } from '../core/input-error.ts';
import { LONGEST_RUN } from '../table/client.ts';
import { accountRequests } from './account-requests.ts';
import { eventRequests } from './event-requests.ts';
import { bestOf, clock, count, deck, id, name, of, seat, table, typed, word } from './fields.ts';

export const terms = z.strictObject({
  game: word,
  /** The format and its settings, read by the game. */
  variant: z.unknown(),
  bestOf,
  clock,
  listed: z.boolean(),
  spectators: z.boolean(),
  /** For two, neither of them a guest. */
  rated: z.boolean().optional(),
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

export const request = z.discriminatedUnion('type', [
  of('hello', {}).describe('Says who the server takes you for.'),
  of('register', { name }).describe('Makes this connection a guest, and gives the token to connect with later.'),
  of('rename', { name }).describe('Changes your name.'),
  of('lobby', {}).describe('Lists the public tables that are open or under way, and your own.'),
  of('create', { terms, deck }).describe(
    'Opens a table with you in its first seat. In Unlimited, `deck` is the text of a deck file.',
  ),
  of('inbox', {}).describe('Gives your unfinished tables, the challenges to you, and your pairings with real cards.'),
  of('visitors', {}).describe('Lists who is here.'),
  of('quick-match', {
    game: word,
    variant: z.unknown(),
    deck,
    bestOf: bestOf.optional(),
    clock: clock.optional(),
    rated: z.boolean().optional(),
  }).describe('Seats you against whoever asks for the same. Watch the table while you wait.'),
  of('keep-looking', { table }).describe('Widens the search of your rated quick match.'),
  of('challenge', { name: name.optional(), guest: id.optional(), terms, deck }).describe(
    'Opens a table that only one player may join: an account by `name`, or anyone by `guest` id.',
  ),
  of('decline', { table }).describe('Refuses a challenge.'),
  of('watch', { table }).describe(
    'Sends you the table now and at each change, as `table` events. A connection watches one table.',
  ),
  of('unwatch', {}).describe('Stops that.'),
  of('record', { table, game: count }).describe('Gives the record of one game of a finished match.'),
  of('sit', { table, seat: seat.optional(), deck }).describe(
    'Takes a seat, or accepts a challenge. The game starts once the table is full.',
  ),
  of('seat-bot', { table, seat, bot: word, deck }).describe('Host: seats a built-in bot.'),
  of('unseat', { table, seat }).describe('Host: empties a seat before the game starts.'),
  of('leave', { table }).describe('Stands up or, once the game has started, gives up the match.'),
  of('move', { table, game: count, seq: count, move }).describe(
    'Answers the prompt of the snapshot with this `seq`, goes back, or concedes. It is safe to repeat.',
  ),
  of('ask-take-back', { table, game: count, seq: count }).describe(
    'Asks the others to let you take your last action back.',
  ),
  of('answer-take-back', { table, id: count, agree: z.boolean() }).describe('Agrees to a take-back, or refuses it.'),
  of('claim', { table, seat }).describe('Claims the win against a seat that has been away too long.'),
  of('ready', { table, game: count, deck, first: seat.optional() }).describe(
    'Between games: says that you are ready, with a changed deck or a choice of who starts.',
  ),
  of('sideboard', { table, game: count, deck, first: seat.optional() }).describe(
    'Keeps a deck for the next game, without being ready.',
  ),
  of('unready', { table, game: count }).describe('Withdraws `ready`.'),
  of('prepare', { table, turn: count, action: z.unknown(), first: seat.optional() }).describe(
    'Acts in the stage of Sealed, Draft or Trilogy: sends a deck, picks a card, bans or picks a deck.',
  ),
  of('pair-off', { table, seat, bestOf }).describe(
    'After a draft, offers another drafter a match or takes up their offer.',
  ),
  of('stand-in', { table, seat }).describe('Lets a bot play for someone who has left a table of three or more.'),
  of('resume', { table }).describe('Takes your seat back from a bot.'),
  of('rematch', { table }).describe('Offers a rematch, or accepts one.'),
  of('no-rematch', { table }).describe('Withdraws your offer of a rematch, or declines another’s.'),
  of('chat', { table, text: typed('A message', 300) }).describe('Says something at the table.'),
  of('cancel', { table }).describe('Leaves a table only if its game has not started.'),
  of('network', {}).describe('Tells a page on the server’s own machine where others on the network find it.'),
  ...accountRequests,
  ...eventRequests,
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
