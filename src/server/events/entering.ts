/** Who is in an event, and with what deck. Each function gives changes, or throws `InputError`. */
import { timingSafeEqual } from 'node:crypto';
import { InputError } from '../../core/input-error.ts';
import { Random } from '../../core/random.ts';
import { applied, type Change } from '../../events/changes.ts';
import { type Entrant, type EventState, entrantOf, MOST_ENTRANTS } from '../../events/event.ts';
import { afresh, isForScreens } from '../../events/rounds.ts';
import type { Guest } from '../../protocol/messages.ts';
import type { RequestOf } from '../../protocol/requests.ts';
import { botOf } from '../../table/games.ts';
import type { OnlineGame } from '../games/online-game.ts';
import { botName } from '../rooms/state.ts';
import { deriveSeed } from '../secrets.ts';
import { loginOf } from '../storage/accounts.ts';
import { isUnfinished } from '../storage/events.ts';
import { openPacks } from './formats.ts';
import { entryOf, isOrganiser } from './view.ts';

export function mustBeOn(state: EventState): void {
  if (!isUnfinished(state)) throw new InputError('The event is over.');
}

const bearerOf = ({ entrants }: EventState, name: string): Entrant | undefined =>
  entrants.find((each) => loginOf(each.name) === loginOf(name));

function entered(state: EventState, online: OnlineGame, who: Omit<Entrant, 'id' | 'lot'>): Change {
  const { entrants, lastEntrant, seed, drafts, rounds } = state;
  mustBeOn(state);
  if (entrants.length >= MOST_ENTRANTS) throw new InputError(`An event takes at most ${MOST_ENTRANTS} players.`);
  if (drafts.some((draft) => draft.online))
    throw new InputError('The draft has begun, so a new player would have no cards.');
  if (rounds.at(-1)?.seeds) throw new InputError('The Swiss rounds are over.');
  const namesake = bearerOf(state, who.name);
  if (namesake) {
    const isUnclaimed = who.guest && !namesake.guest && !namesake.bot;
    const remedy = isUnclaimed
      ? 'If that is you, ask the organiser to choose “Give a device” for you.'
      : 'Add an initial to tell them apart.';
    throw new InputError(`Someone called ${namesake.name} is in the event already. ${remedy}`);
  }
  const id = lastEntrant + 1;
  return {
    type: 'entered',
    entrant: { ...who, id, lot: Random.from(`${seed} lot ${id}`).below(2 ** 31), pool: openPacks(online, state, id) },
  };
}

/** Someone with real cards need not enter a list. */
function readDeck({ settings, shape }: EventState, online: OnlineGame, deck: unknown, paper: boolean): unknown {
  return shape.decks !== 'brought' || (paper && deck === undefined)
    ? undefined
    : online.readDeck(settings.variant, deck);
}

const paperOr = ({ settings: { play } }: EventState, wish: boolean): boolean =>
  play === 'mixed' ? wish : play === 'paper';

function mustTakeBots({ settings }: EventState): void {
  if (settings.play === 'paper') throw new InputError('A bot cannot hold real cards, and this event has no screens.');
}

function mustAdmit(state: EventState, { kind }: Guest): void {
  if (kind !== 'bot') return;
  mustTakeBots(state);
  if (!state.settings.bots) throw new InputError('This event does not take bots.');
}

export function join(state: EventState, online: OnlineGame, guest: Guest, request: RequestOf<'join-event'>): Change[] {
  if (entryOf(state, guest)) return [];
  mustBeOn(state);
  if (state.phase !== 'open') throw new InputError('The event has begun. Ask its organiser to add you.');
  mustAdmit(state, guest);
  const { id, name, kind } = guest;
  const paper = kind !== 'bot' && paperOr(state, request.paper === true);
  return [entered(state, online, { name, guest: id, kind, paper, deck: readDeck(state, online, request.deck, paper) })];
}

export function addPlayers(state: EventState, online: OnlineGame, names: readonly string[]): Change[] {
  let latest = state;
  return names.map((name) => {
    const change = entered(latest, online, { name, paper: paperOr(state, true) });
    latest = applied(latest, change);
    return change;
  });
}

export function addBot(state: EventState, online: OnlineGame, { bot, deck }: RequestOf<'add-event-bot'>): Change[] {
  mustTakeBots(state);
  botOf(online.game, bot);
  let name = botName(bot);
  for (let number = 2; bearerOf(state, name); number++) name = `${botName(bot)} ${number}`;
  return [entered(state, online, { name, bot, paper: false, deck: readDeck(state, online, deck, false) })];
}

/** A match that could not be played for want of a screen starts as soon as it can. */
function andOntoScreens(state: EventState, change: Extract<Change, { type: 'amended' }>): Change[] {
  const after = applied(state, change);
  const board =
    after.phase === 'running'
      ? after.rounds.at(-1)?.boards.find(({ players }) => players.includes(change.entrant))
      : undefined;
  if (
    !board ||
    board.online ||
    board.score ||
    isForScreens(state, board.players) ||
    !isForScreens(after, board.players)
  )
    return [change];
  const hasBot = board.players
    .map((id) => entrantOf(after, id))
    .some(({ bot, kind }) => bot !== undefined || kind === 'bot');
  return hasBot || state.settings.play === 'online' ? [change, afresh(after, board, true)] : [change];
}

function ownOrOrganised(state: EventState, guest: Guest, id: number): Entrant {
  const entrant = entrantOf(state, id);
  if (entrant.guest !== guest.id && !isOrganiser(state, guest))
    throw new InputError('Only an organiser can do that for another player.');
  mustBeOn(state);
  return entrant;
}

export function amend(
  state: EventState,
  online: OnlineGame,
  guest: Guest,
  request: RequestOf<'amend-entry'>,
): Change[] {
  const entrant = ownOrOrganised(state, guest, request.entrant);
  const { deck, name, paper } = request;
  const isLocked = state.phase !== 'open' && !isOrganiser(state, guest);
  if (isLocked && deck !== undefined && entrant.deck !== undefined)
    throw new InputError('Your deck is locked. Only an organiser can change it now.');
  if (name !== undefined && (isLocked || entrant.kind))
    throw new InputError(
      entrant.kind ? 'An account plays under its own name.' : 'Only an organiser can change a name now.',
    );
  if (name !== undefined && (bearerOf(state, name) ?? entrant) !== entrant)
    throw new InputError(`Someone called ${name} is in the event already.`);
  if (paper && (entrant.bot !== undefined || entrant.kind === 'bot'))
    throw new InputError('A bot cannot hold real cards.');
  const list = deck === undefined ? undefined : readDeck(state, online, deck, false);
  const fields = {
    ...(name !== undefined && { name }),
    ...(list !== undefined && { deck: list }),
    ...(paper !== undefined && paperOr(state, paper) !== entrant.paper && { paper }),
  };
  return Object.keys(fields).length === 0
    ? []
    : andOntoScreens(state, { type: 'amended', entrant: entrant.id, fields });
}

/** A match that is under way is still to be finished or reported. */
export function drop(state: EventState, guest: Guest, id: number): Change[] {
  if (ownOrOrganised(state, guest, id).dropped) return [];
  return [
    state.phase === 'open'
      ? { type: 'withdrawn', entrant: id }
      : { type: 'amended', entrant: id, fields: { dropped: true } },
  ];
}

/** It goes by who has the entry now, so it is good for one use. */
export function ticketOf(state: EventState, id: number): string {
  const { guest, bot } = entrantOf(state, id);
  if (bot !== undefined) throw new InputError('A built-in bot needs no device.');
  return `${id}-${deriveSeed(state.seed, `ticket ${id} ${guest}`)}`;
}

export function takeEntry(state: EventState, guest: Guest, ticket: string): Change[] {
  const id = Number.parseInt(ticket, 10);
  const own = entryOf(state, guest);
  if (own?.id === id) return [];
  if (own) throw new InputError(`This device plays as ${own.name} in this event. Use another, or a private window.`);
  const [given, right] = [Buffer.from(ticket), Buffer.from(ticketOf(state, id))];
  if (given.length !== right.length || !timingSafeEqual(given, right))
    throw new InputError('This code has been used. Ask the organiser for a new one.');
  mustBeOn(state);
  mustAdmit(state, guest);
  // An account's mark goes only with its own name.
  const named = guest.kind && !bearerOf(state, guest.name) ? { name: guest.name } : {};
  return andOntoScreens(state, {
    type: 'amended',
    entrant: id,
    fields: { ...named, guest: guest.id, kind: guest.kind },
  });
}
