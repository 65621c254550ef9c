/** What only an organiser may do. Each request gives changes, or throws `InputError`. */
import { InputError } from '../../core/input-error.ts';
import { Random } from '../../core/random.ts';
import { listed } from '../../core/text.ts';
import { applied, type Change } from '../../events/changes.ts';
import { activeIn, type EventState, entrantOf, type Organiser, swissRounds } from '../../events/event.ts';
import { dealtInto, draftSizes } from '../../events/pods.ts';
import { afresh, currentBoard, currentRound, obstacleOf, paired, reseated } from '../../events/rounds.ts';
import { nextStep, swissTask } from '../../events/schedule.ts';
import type { EventRequest } from '../../protocol/event-requests.ts';
import type { RequestOf } from '../../protocol/requests.ts';
import type { OnlineGame } from '../games/online-game.ts';
import type { Club } from '../services.ts';
import { accountNamed } from '../storage/accounts.ts';
import { addBot, addPlayers, mustBeOn } from './entering.ts';
import { momentOf } from './view.ts';

const MOST_ORGANISERS = 10;

type ForAnyone = 'events' | 'event-format' | 'create-event' | 'event' | 'event-log' | 'event-list' | 'entry-ticket';
type ForPlayers = 'join-event' | 'take-entry' | 'amend-entry' | 'drop' | 'report' | 'offer-draw';
export type OrganiserRequest = Exclude<EventRequest, { type: ForAnyone | ForPlayers }>;

function seatDraft(state: EventState): Change[] {
  const online = state.settings.play === 'online';
  const players = activeIn(state);
  const stranded = players.filter(({ guest, bot }) => online && guest === undefined && bot === undefined);
  if (stranded.length > 0)
    throw new InputError(`A draft on screens needs a device for ${listed(stranded.map(({ name }) => name))}.`);
  const order = players.map(({ id }) => id);
  Random.from(`${state.seed} draft`).shuffle(order);
  const boards = dealtInto(order, draftSizes(order.length)).map((seated, index) => ({
    id: state.lastBoard + index + 1,
    number: index + 1,
    players: seated,
    online,
  }));
  return [
    { type: 'phase', phase: 'preparing' },
    { type: 'drafts', boards },
  ];
}

/** On screens, decks are built at the first table, so that round lasts longer. */
function buildingMs({ shape, settings, rounds }: EventState, { limits }: Club): number {
  const isLimited = shape.decks === 'sealed' || shape.decks === 'drafted';
  return isLimited && settings.play === 'online' && rounds.length === 0 ? limits.buildMs : 0;
}

async function advance(state: EventState, club: Club): Promise<Change[]> {
  const obstacle = obstacleOf(state);
  if (obstacle) throw new InputError(obstacle);
  if (state.phase === 'open' && state.shape.decks === 'drafted') return seatDraft(state);
  const next = nextStep(state);
  if (next.step === 'cut') return [paired(state, next.tables, next.seeds, Date.now())];
  if (next.step === 'finish') return [{ type: 'phase', phase: 'over' }];
  const tables = await club.pairer.pair(swissTask(state));
  return [paired(state, tables, undefined, Date.now() + buildingMs(state, club))];
}

/** Of a finished event, it takes back only the finishing. */
async function unpair(state: EventState, club: Club, again: boolean): Promise<Change[]> {
  if (state.phase === 'over') return [{ type: 'phase', phase: 'running' }];
  currentRound(state);
  const change: Change = { type: 'unpaired' };
  return again ? [change, ...(await advance(applied(state, change), club))] : [change];
}

function adjust(state: EventState, { settings }: RequestOf<'adjust-event'>): Change[] {
  const changed = Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => value !== state.settings[key as keyof typeof settings]),
  );
  const played = swissRounds(state).length;
  if (('rounds' in changed || 'cut' in changed) && played < state.rounds.length)
    throw new InputError('The cut has begun. Take its rounds back first.');
  if ((settings.rounds ?? played) < played) throw new InputError(`Round ${played} has been paired already.`);
  return Object.keys(changed).length === 0 ? [] : [{ type: 'settings', settings: changed }];
}

async function addOrganiser(
  state: EventState,
  { database }: Club,
  { entrant, name = '' }: RequestOf<'add-organiser'>,
): Promise<Change[]> {
  let added: Organiser;
  if (entrant === undefined) {
    const account = await accountNamed(database, name);
    if (!account) throw new InputError(`There is no account called ${name}.`);
    added = { guest: account.guest.id, name: account.guest.name };
  } else {
    const player = entrantOf(state, entrant);
    if (!player.guest) throw new InputError(`${player.name} has no device.`);
    added = { guest: player.guest, name: player.name };
  }
  const { organisers } = state;
  if (organisers.some(({ guest }) => guest === added.guest)) return [];
  if (organisers.length >= MOST_ORGANISERS) throw new InputError(`An event has at most ${MOST_ORGANISERS} organisers.`);
  return [{ type: 'organisers', organisers: [...organisers, added] }];
}

export function organise(
  state: EventState,
  online: OnlineGame,
  club: Club,
  request: OrganiserRequest,
): Change[] | Promise<Change[]> {
  if ('moment' in request && request.moment !== momentOf(state)) return [];
  switch (request.type) {
    case 'add-players':
      return addPlayers(state, online, request.names);
    case 'add-event-bot':
      return addBot(state, online, request);
    case 'bring-back':
      mustBeOn(state);
      return entrantOf(state, request.entrant).dropped
        ? [{ type: 'amended', entrant: request.entrant, fields: { dropped: false } }]
        : [];
    case 'advance':
      return advance(state, club);
    case 'unpair':
      return unpair(state, club, request.again);
    case 'change-pairing':
      return [reseated(state, request.entrant, request.against)];
    case 'reset-board':
      return [afresh(state, currentBoard(state, request.board), request.online)];
    case 'set-timer':
      currentRound(state);
      return [{ type: 'timed', endsAt: request.seconds === null ? null : Date.now() + 1000 * request.seconds }];
    case 'adjust-event':
      return adjust(state, request);
    case 'open-lists':
      return request.open === state.listsOpen ? [] : [{ type: 'lists', open: request.open }];
    case 'add-organiser':
      return addOrganiser(state, club, request);
    case 'remove-organiser': {
      if (state.organisers[0]?.guest === request.guest)
        throw new InputError('Whoever made the event stays its organiser.');
      const organisers = state.organisers.filter(({ guest }) => guest !== request.guest);
      return organisers.length < state.organisers.length ? [{ type: 'organisers', organisers }] : [];
    }
    case 'end-event':
      mustBeOn(state);
      return [{ type: 'phase', phase: state.rounds.length > 0 ? 'over' : 'cancelled' }];
  }
}
