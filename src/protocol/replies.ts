/**
 * What a server says, as zod, for the published schema. Objects are open, since later versions add fields. The
 * compiler checks each against the type that the server writes, so none can promise what is not sent.
 */
import { z } from 'zod';
import type { AnswerTo, ServerEvents } from './messages.ts';
import { type Request, terms } from './requests.ts';

const seat = z.int();
const list = <T extends z.ZodType>(item: T) => z.array(item).readonly();
const text = z.string().describe('With markup for seats and cards.');

const guest = z.object({ id: z.string(), name: z.string(), kind: z.string().optional() }).meta({ id: 'Guest' });

const result = z
  .object({ winners: list(seat).describe('Empty for a draw.'), reason: z.string() })
  .meta({ id: 'Result' });

const listing = z
  .object({
    id: z.string(),
    terms: z.object(terms.shape),
    label: z.string(),
    phase: z.enum(['open', 'playing', 'between', 'over', 'closed']),
    names: list(z.string().nullable()),
    results: list(result),
    winners: list(seat).optional().describe('Of the match, once it is over.'),
  })
  .meta({ id: 'Listing' });

const ownListing = listing.extend({ seat, yourMove: z.boolean(), changedAt: z.number() }).meta({ id: 'OwnListing' });

const prompt = z
  .object({ kind: z.string(), text, options: list(z.object({ key: z.string(), label: text })) })
  .meta({ id: 'Prompt' });

const snapshot = z
  .object({
    game: z.string(),
    seq: z.int().describe('Send it back with a move.'),
    viewer: z.union([seat, z.string()]),
    players: list(z.object({ name: z.string(), bot: z.string().optional() })),
    view: z.unknown().describe('The position, as the library has it.'),
    prompt: prompt.optional().describe('What the viewer is asked, if anything.'),
    log: list(z.object({ text, depth: z.int() })).describe('The lines from `logFrom` on.'),
    deciding: list(seat),
    canGoBack: z.boolean(),
    canUndo: z.boolean(),
    result: result.optional(),
  })
  .meta({ id: 'Snapshot' });

const seatView = z.object({
  name: z.string(),
  bot: z.string().optional(),
  clock: z
    .object({ allowance: z.number(), bank: z.number(), running: z.boolean() })
    .optional()
    .describe('Milliseconds.'),
  ready: z.boolean(),
  resigned: z.boolean(),
  wantsRematch: z.boolean(),
});

const tableView = listing
  .extend({
    version: z.int(),
    seats: list(seatView.nullable()),
    seat: seat.optional().describe('A spectator has none.'),
    isHost: z.boolean(),
    gameNumber: z.int().describe('Send it back as `game`.'),
    snapshot: snapshot.optional(),
    logFrom: z.int(),
    chat: list(z.object({ number: z.int(), seat, name: z.string(), text: z.string() })),
    takeBack: z.object({ id: z.int(), seat, waitingFor: list(seat) }).optional(),
    canTakeBack: z.boolean(),
  })
  .meta({ id: 'TableView' });

const eventListing = z
  .object({
    id: z.string(),
    settings: z.object({
      name: z.string(),
      game: z.string(),
      variant: z.unknown(),
      play: z.string(),
      bots: z.boolean().describe('Whether bot accounts may join.'),
    }),
    phase: z.string().describe('Players may join while it is `open`.'),
    players: z.int(),
  })
  .meta({ id: 'EventListing' });

const standing = z.object({ rating: z.number(), deviation: z.number(), wins: z.int(), losses: z.int() });
const admission = z.object({ guest, token: z.string() });
const atTable = z.object({ table: z.string() });

const ANSWERS = {
  hello: z.object({ guest: guest.nullable() }),
  register: admission,
  'sign-up': admission,
  'sign-in': admission,
  'add-bot': admission,
  'bot-token': admission,
  rename: z.object({ guest }),
  lobby: z.object({ open: list(listing), live: list(listing), mine: list(ownListing) }),
  inbox: z.object({ tables: list(ownListing), challenges: list(listing) }),
  create: atTable,
  challenge: atTable,
  'quick-match': atTable,
  'keep-looking': atTable,
  move: z.object({ applied: z.boolean().describe('False for a repeated or stale move, which does nothing.') }),
  record: z.object({ record: z.string().describe('JSON text.') }),
  ladder: z.object({ rungs: list(standing.extend({ name: z.string() })) }),
  ladders: z.object({ ladders: list(z.string()) }),
  profile: z.object({
    profile: z.object({ name: z.string(), ratings: list(standing.extend({ ladder: z.string() })) }),
  }),
  account: z.object({ sessions: list(z.object({ id: z.string() })), bots: list(guest) }),
  visitors: z.object({ visitors: list(guest) }),
  events: z.object({ listed: list(eventListing), mine: list(eventListing) }),
  event: z.object({ view: eventListing.extend({ version: z.int(), entrant: z.int().optional() }).optional() }),
  'create-event': z.object({ event: z.string() }),
} satisfies Partial<Record<Request['type'], z.ZodType>>;

const EVENTS = {
  table: tableView,
  'shut-out': z.string().describe('Why the table may no longer be watched.'),
  clocks: z.object({ stopped: z.boolean() }),
};

type Promised<Schemas extends Record<string, z.ZodType>> = { [Name in keyof Schemas]: z.output<Schemas[Name]> };
type Keeping<Sent extends Kept, Kept> = Sent extends Kept ? Record<string, z.ZodType> : never;

export const answers: Keeping<{ [Type in keyof typeof ANSWERS]: AnswerTo<Type> }, Promised<typeof ANSWERS>> = ANSWERS;

export const events: Keeping<
  { [Name in keyof typeof EVENTS]: Parameters<ServerEvents[Name]>[0] },
  Promised<typeof EVENTS>
> = EVENTS;

export const reply = z.union([
  z.object({ ok: z.literal(true) }),
  z.object({ ok: z.literal(false), error: z.string() }),
]);
