/** The one place where an event becomes what a connection is sent. No deck, pool or seed may pass it. */
import { activeIn, type Board, type Entrant, type EventState } from '../../events/event.ts';
import { toNumber } from '../../events/fraction.ts';
import { obstacleOf } from '../../events/rounds.ts';
import { nextStep, planOf, roundName } from '../../events/schedule.ts';
import { standingsOf } from '../../events/standings.ts';
import type { BoardView, EntrantView, EventListing, EventView } from '../../protocol/event-messages.ts';
import type { Guest } from '../../protocol/messages.ts';
import { refereeOf } from '../referee.ts';
import { deriveSeed } from '../secrets.ts';
import { isUnfinished } from '../storage/events.ts';

/** Any node works out the same id, so a table can be opened only once. */
export const tableIdOf = ({ seed }: EventState, { id }: Board): string => deriveSeed(seed, `table ${id}`);

export const momentOf = ({ phase, rounds }: EventState): string =>
  `${phase} ${rounds.length} ${rounds.at(-1)?.boards[0]?.id ?? 0}`;

export const isOrganiser = ({ organisers }: EventState, guest: Guest | undefined): boolean =>
  organisers.some((each) => each.guest === guest?.id);

export const entryOf = ({ entrants }: EventState, guest: Guest | undefined): Entrant | undefined =>
  guest && entrants.find((entrant) => entrant.guest === guest.id);

export const mayReadList = (state: EventState, guest: Guest | undefined, owner: Entrant): boolean =>
  state.listsOpen || isOrganiser(state, guest) || (!!guest && owner.guest === guest.id);

export function listsOf({ settings }: EventState, { deck, pool }: Entrant): unknown[] {
  const held = deck ?? pool;
  return held ? refereeOf(settings.game).listsIn(held) : [];
}

export function listingOf(state: EventState): EventListing {
  const { id, settings, shape, phase, createdAt, rounds } = state;
  const round = rounds.length > 0 ? roundName(rounds, rounds.length - 1, shape.pods) : undefined;
  return {
    id,
    settings,
    shape,
    phase,
    createdAt,
    round,
    players: phase === 'over' ? state.entrants.length : activeIn(state).length,
  };
}

function nextAction(state: EventState): string {
  const { phase, shape, rounds } = state;
  if (phase === 'open' && shape.decks === 'drafted') return 'Start the draft';
  const next = nextStep(state);
  if (next.step !== 'cut') return next.step === 'swiss' ? `Start round ${rounds.length + 1}` : 'Finish the event';
  return `Start the ${roundName([...rounds, next], rounds.length, shape.pods).toLowerCase()}`;
}

export type SharedView = Omit<EventView, 'entrants' | 'entrant' | 'isOrganiser'>;

/** The part that is the same for everyone, and costs the most. */
export function sharedViewOf(state: EventState, version: number): SharedView {
  const { rounds, shape, organisers, listsOpen } = state;
  const boardView = (board: Board): BoardView => (board.online ? { ...board, table: tableIdOf(state, board) } : board);
  return {
    ...listingOf(state),
    version,
    moment: momentOf(state),
    plan: planOf(state),
    organisers,
    drafts: state.drafts.map(boardView),
    rounds: rounds.map(({ seeds, boards }, index) => ({
      name: roundName(rounds, index, shape.pods),
      cut: !!seeds,
      boards: boards.map(boardView),
    })),
    standings: (rounds.length > 0 ? standingsOf(state) : []).map((row) => ({
      ...row,
      omw: toNumber(row.omw),
      gw: toNumber(row.gw),
      ogw: toNumber(row.ogw),
    })),
    listsOpen,
    next: isUnfinished(state) ? { action: nextAction(state), obstacle: obstacleOf(state) } : undefined,
  };
}

export function viewFor(state: EventState, shared: SharedView, viewer: Guest | undefined): EventView {
  const entrantView = (entrant: Entrant): EntrantView => {
    const { id, name, guest, bot, kind, paper, dropped = false } = entrant;
    const [list] = listsOf(state, entrant);
    return {
      id,
      name,
      kind: bot === undefined ? kind : 'bot',
      builtIn: bot !== undefined,
      hasDevice: guest !== undefined,
      paper,
      dropped,
      hasDeck: list !== undefined,
      deck: list && mayReadList(state, viewer, entrant) ? refereeOf(state.settings.game).deckTitle(list) : undefined,
    };
  };
  return {
    ...shared,
    entrants: state.entrants.map(entrantView),
    entrant: entryOf(state, viewer)?.id,
    isOrganiser: isOrganiser(state, viewer),
  };
}
