/** What each request about events does, and who may make it. */
import { InputError } from '../../core/input-error.ts';
import { type EventState, entrantOf, isDecided } from '../../events/event.ts';
import { type EventRequest, eventRequests } from '../../protocol/event-requests.ts';
import type { Guest } from '../../protocol/messages.ts';
import type { Request, RequestOf } from '../../protocol/requests.ts';
import type { Caller } from '../accounts/caller.ts';
import { NOBODY, type Payer } from '../budgets.ts';
import { loadOnlineGame } from '../games/online-game.ts';
import { newId, newToken } from '../secrets.ts';
import type { Club } from '../services.ts';
import { eventsOf, isUnfinished, publicEvents } from '../storage/events.ts';
import { amend, drop, join, takeEntry, ticketOf } from './entering.ts';
import type { Decision } from './events.ts';
import { readFormat, shapeOf } from './formats.ts';
import { organise } from './organising.ts';
import { offerDraw, reportScore } from './reporting.ts';
import { entryOf, isOrganiser, listsOf, mayReadList } from './view.ts';

const TYPES: ReadonlySet<string> = new Set(eventRequests.map(({ shape }) => shape.type.value));

export const isAboutEvents = (request: Request): request is EventRequest => TYPES.has(request.type);

function mustOrganise(state: EventState, guest: Guest): void {
  if (!isOrganiser(state, guest)) throw new InputError('Only an organiser of the event can do that.');
}

function endsIn({ phase, rounds }: EventState): number | undefined {
  const { endsAt, boards = [] } = rounds.at(-1) ?? {};
  return phase !== 'running' || endsAt === undefined || boards.every(isDecided) ? undefined : endsAt - Date.now();
}

async function mustHavePlaceFor({ database, limits }: Club, guest: Guest): Promise<void> {
  const most = limits.unfinishedEventsPerGuest;
  if ((await eventsOf(database, guest.id)).filter(isUnfinished).length < most) return;
  throw new InputError(`You are in ${most} unfinished events, which is the limit.`);
}

async function create(club: Club, guest: Guest, request: RequestOf<'create-event'>): Promise<string> {
  await mustHavePlaceFor(club, guest);
  const format = readFormat(await loadOnlineGame(club.games, request.settings.game), request.settings);
  const organisers = [{ guest: guest.id, name: guest.name }];
  const id = newId();
  await club.events.found({ id, seed: newToken(), createdAt: Date.now(), organisers, ...format }, guest.name);
  return id;
}

type Changing = Exclude<
  Extract<EventRequest, { event: string }>,
  { type: 'event' | 'event-log' | 'event-list' | 'entry-ticket' }
>;

async function change(club: Club, guest: Guest, request: Changing, payer: Payer): Promise<undefined> {
  const { events, games, steward } = club;
  const id = request.event;
  const before = await events.read(id, payer, ({ state }) => state);
  const online = await loadOnlineGame(games, before.settings.game);
  if (request.type === 'join-event' && !entryOf(before, guest)) await mustHavePlaceFor(club, guest);
  if (!isOrganiser(before, guest)) await events.mustHaveRoom(id, payer);
  const decide: Decision = (state) => {
    switch (request.type) {
      case 'join-event':
        return join(state, online, guest, request);
      case 'take-entry':
        return takeEntry(state, guest, request.ticket);
      case 'amend-entry':
        return amend(state, online, guest, request);
      case 'drop':
        return drop(state, guest, request.entrant);
      case 'report':
        return reportScore(state, guest, request);
      case 'offer-draw':
        return offerDraw(state, guest, request.board);
      default:
        mustOrganise(state, guest);
        return organise(state, online, club, request);
    }
  };
  // A guest can take any name, so the log gives the one by which the event knows them.
  const known = before.organisers.find((each) => each.guest === guest.id);
  await events.change(
    id,
    known ? `${known.name} (organiser)` : (entryOf(before, guest)?.name ?? guest.name),
    payer,
    decide,
  );
  steward.nudge(id);
}

export async function handleEvents(
  club: Club,
  caller: Caller,
  request: EventRequest,
  payer: Payer,
): Promise<object | undefined> {
  const { database, events } = club;
  const { guest } = caller;
  switch (request.type) {
    case 'events':
      return { listed: await publicEvents(database), mine: guest ? await eventsOf(database, guest.id) : [] };
    case 'event-format': {
      const { shape, bestOf } = shapeOf(await loadOnlineGame(club.games, request.game), request.variant);
      return { shape, bestOf };
    }
    case 'create-event':
      return { event: await create(club, caller.tableMaker, request) };
    case 'event':
      return events.read(request.event, payer, (live) => ({
        view: live.version === request.known ? undefined : live.viewFor(guest),
        endsIn: endsIn(live.state),
      }));
    case 'event-log':
      return events.read(request.event, payer, ({ lines }) => ({ lines: [...lines] }));
    case 'event-list':
      return events.read(request.event, payer, ({ state }) => {
        const entrant = entrantOf(state, request.entrant);
        if (!mayReadList(state, guest, entrant)) throw new InputError('The organiser has not opened the deck lists.');
        return { decks: listsOf(state, entrant) };
      });
    case 'entry-ticket':
      return events.read(request.event, payer, ({ state }) => {
        mustOrganise(state, caller.named);
        return { ticket: ticketOf(state, request.entrant) };
      });
    default:
      return change(club, caller.named, request, payer);
  }
}

/** For an account that is being deleted. */
export async function dropEverywhere({ database, events }: Club, guest: Guest): Promise<void> {
  for (const { id } of (await eventsOf(database, guest.id)).filter(isUnfinished)) {
    await events.change(id, undefined, NOBODY, (state) => {
      const entry = entryOf(state, guest);
      return entry && isUnfinished(state) ? drop(state, guest, entry.id) : [];
    });
  }
}
