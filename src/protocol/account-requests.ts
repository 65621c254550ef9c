/** What a client may say about accounts, their decks and their ratings. */
import { z } from 'zod';
import { SHORTEST_PASSWORD } from './account-messages.ts';
import { count, id, name, of, typed } from './fields.ts';

/** Nothing is demanded of one that is only being checked, so that every wrong password gets the same answer. */
const password = z.string().max(200, 'A password can have at most 200 characters.');
const newPassword = password.min(SHORTEST_PASSWORD, `A password needs at least ${SHORTEST_PASSWORD} characters.`);
/** Shown in the list of sessions, as "Firefox on Android". */
const device = typed('The name of a device', 60).optional();
const deckId = z.string().regex(/^[\w-]{1,40}$/);

export const accountRequests = [
  of('sign-up', { name, password: newPassword, device }).describe(
    'Makes an account, of this connection’s guest if it has one.',
  ),
  of('sign-in', { name, password, device }).describe('Gives a token to connect with.'),
  of('make-code', {}).describe('Gives a code that signs one other device in.'),
  of('use-code', { code: z.string().max(100), device }).describe('Gives a token for a code.'),
  of('account', {}).describe('Lists your sessions and your bots.'),
  of('end-session', { session: id.optional() }).describe(
    'Ends one of your sessions or, without `session`, all but this one.',
  ),
  of('sign-out', {}).describe('Ends this session.'),
  of('change-password', { password, next: newPassword }).describe('Sets a new password, and ends your other sessions.'),
  of('my-data', {}).describe('Gives what the server holds about your account.'),
  of('delete-account', { password }).describe('Deletes your account and its bots.'),
  of('add-bot', { name }).describe('Makes a bot account, and gives its token.'),
  of('bot-token', { bot: id }).describe('Replaces the token of your bot.'),
  of('delete-bot', { bot: id }).describe('Deletes your bot.'),
  of('deck-revisions', {}).describe('Lists the ids and revisions of your decks.'),
  of('get-decks', { ids: z.array(deckId).max(50) }).describe('Gives decks of yours.'),
  of('put-deck', {
    id: deckId,
    revision: count,
    body: z.string().max(32_000, 'That deck is too large to keep.').nullable(),
  }).describe('Stores a deck if `revision` is the server’s, or 0 for a new one. A `body` of null deletes.'),
  of('ladders', {}).describe('Lists the games and formats that have rated matches.'),
  of('ladder', { ladder: z.string().max(100), bots: z.boolean().optional() }).describe(
    'Ranks the people on a ladder, or the bots.',
  ),
  of('profile', { name }).describe('Gives an account’s ratings, matches and results by deck.'),
] as const;

export type AccountRequest = z.infer<(typeof accountRequests)[number]>;
