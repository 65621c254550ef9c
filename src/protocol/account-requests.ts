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
  of('sign-up', { name, password: newPassword, device }),
  of('sign-in', { name, password, device }),
  of('make-code', {}),
  of('use-code', { code: z.string().max(100), device }),
  of('account', {}),
  /** Without `session`, all but this one. */
  of('end-session', { session: id.optional() }),
  of('sign-out', {}),
  of('change-password', { password, next: newPassword }),
  of('my-data', {}),
  of('delete-account', { password }),
  of('add-bot', { name }),
  of('bot-token', { bot: id }),
  of('delete-bot', { bot: id }),
  /** The answer leaves out the bodies of the decks. */
  of('deck-revisions', {}),
  of('get-decks', { ids: z.array(deckId).max(50) }),
  /** Taken only if `revision` is the server's; 0 for a new deck. A `body` of null deletes. */
  of('put-deck', {
    id: deckId,
    revision: count,
    body: z.string().max(32_000, 'That deck is too large to keep.').nullable(),
  }),
  of('ladders', {}),
  of('ladder', { ladder: z.string().max(100), bots: z.boolean().optional() }),
  of('profile', { name }),
] as const;

export type AccountRequest = z.infer<(typeof accountRequests)[number]>;
