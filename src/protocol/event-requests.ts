/** What a client may say about events. */
import { z } from 'zod';
import { MOST_ENTRANTS } from '../events/event.ts';
import { bestOf, clock, count, deck, id, name, of, typed, word } from './fields.ts';

const event = z.string().regex(/^[\w-]{22}$/, 'There is no such event. Check that the link is whole.');
const entrant = count;
const board = count;
/** The view's `moment`. If the event has moved on since, the request does nothing. */
const moment = word.optional();

const adjustable = {
  name: typed('The name of an event', 60),
  rounds: z.int().min(1, 'An event has 1 to 15 Swiss rounds.').max(15, 'An event has 1 to 15 Swiss rounds.').nullable(),
  cut: z.literal([0, 2, 4, 8]).nullable(),
  minutes: z.int().min(1, 'A round lasts 1 to 600 minutes.').max(600, 'A round lasts 1 to 600 minutes.').nullable(),
  bots: z.boolean(),
  listed: z.boolean(),
};

const settings = z.strictObject({
  ...adjustable,
  game: word,
  variant: z.unknown(),
  bestOf,
  play: z.enum(['paper', 'online', 'mixed']),
  clock,
  rated: z.boolean(),
});

const games = z.int().min(0).max(9);
const score = z.union([
  z.strictObject({
    wins: z.array(games).max(2).readonly(),
    draws: games,
    absent: z.array(z.int().min(0).max(1)).max(2).readonly().optional(),
  }),
  z.strictObject({ places: z.array(z.int().min(1).max(5)).max(5).readonly() }),
]);

export const eventRequests = [
  of('events', {}).describe('Lists the public events, and your own.'),
  of('event-format', { game: word, variant: z.unknown() }).describe(
    'Says how an event of this format would be played.',
  ),
  of('create-event', { settings }).describe('Makes an event, with you as its organiser.'),
  of('event', { event, known: count.optional() }).describe('Gives the event, unless its version is still `known`.'),
  of('event-log', { event }).describe('Gives every change to the event, in words.'),
  of('event-list', { event, entrant }).describe('Gives a deck list: your own, or any once the lists are open.'),
  of('join-event', { event, deck, paper: z.boolean().optional() }).describe('Enters you, before round 1.'),
  of('take-entry', { event, ticket: word }).describe('Makes you the player whose ticket an organiser has shown you.'),
  of('amend-entry', { event, entrant, deck, paper: z.boolean().optional(), name: name.optional() }).describe(
    'Changes an entry. A player’s own deck is locked once the event has begun.',
  ),
  of('drop', { event, entrant }).describe('Takes a player out of later rounds: yourself or, for an organiser, anyone.'),
  of('report', { event, board, score }).describe(
    'Reports your match with real cards. An organiser may set any result.',
  ),
  of('offer-draw', { event, board }).describe('Offers an intentional draw, or accepts one.'),
  of('add-players', { event, names: z.array(name).min(1).max(MOST_ENTRANTS) }).describe(
    'Organiser: enters people with no device.',
  ),
  of('add-event-bot', { event, bot: word, deck }).describe('Organiser: enters a built-in bot.'),
  of('entry-ticket', { event, entrant }).describe(
    'Organiser: gives the ticket with which a device takes over an entry.',
  ),
  of('bring-back', { event, entrant }).describe('Organiser: undoes a drop.'),
  of('advance', { event, moment }).describe('Organiser: starts the draft, pairs the next round, or finishes.'),
  of('unpair', { event, moment, again: z.boolean() }).describe(
    'Organiser: takes back the last round and, with `again`, pairs it anew.',
  ),
  of('change-pairing', { event, entrant, against: entrant.optional() }).describe(
    'Organiser: pairs two players, or gives a bye.',
  ),
  of('reset-board', { event, board, online: z.boolean() }).describe(
    'Organiser: clears a result, and has the match played afresh.',
  ),
  of('set-timer', { event, seconds: z.int().min(0).max(86_400).nullable() }).describe(
    'Organiser: sets the time left in the round.',
  ),
  of('adjust-event', { event, settings: z.strictObject(adjustable).partial() }).describe(
    'Organiser: changes settings.',
  ),
  of('open-lists', { event, open: z.boolean() }).describe(
    'Organiser: shows everyone the deck lists and replays, or hides them.',
  ),
  of('add-organiser', { event, entrant: entrant.optional(), name: name.optional() }).describe(
    'Organiser: names a player, or any account, a co-organiser.',
  ),
  of('remove-organiser', { event, guest: id }).describe('Organiser: removes a co-organiser.'),
  of('end-event', { event }).describe('Organiser: finishes the event as it stands, or cancels one that has not begun.'),
] as const;

export type EventRequest = z.infer<(typeof eventRequests)[number]>;
