/** All that can happen to an event. A change holds its outcome, so reading the log again needs no rules and no chance. */
import type { Board, Entrant, EventPhase, EventState, Organiser, Round, Score, Settings } from './event.ts';

export type Founding = Pick<EventState, 'id' | 'seed' | 'createdAt' | 'settings' | 'shape' | 'organisers'>;

export type Change =
  | { readonly type: 'founded'; readonly event: Founding }
  | { readonly type: 'settings'; readonly settings: Partial<Settings> }
  | { readonly type: 'organisers'; readonly organisers: readonly Organiser[] }
  | { readonly type: 'entered'; readonly entrant: Entrant }
  | { readonly type: 'amended'; readonly entrant: number; readonly fields: Partial<Omit<Entrant, 'id'>> }
  | { readonly type: 'withdrawn'; readonly entrant: number }
  | { readonly type: 'phase'; readonly phase: EventPhase }
  | { readonly type: 'drafts'; readonly boards: readonly Board[] }
  | { readonly type: 'paired'; readonly round: Round }
  | { readonly type: 'unpaired' }
  /** In the last round, the boards with these ids give way to new ones. */
  | { readonly type: 'reseated'; readonly old: readonly number[]; readonly boards: readonly Board[] }
  | { readonly type: 'scored'; readonly board: number; readonly score: Score }
  | { readonly type: 'offered'; readonly board: number; readonly entrant: number }
  | { readonly type: 'timed'; readonly endsAt: number | null }
  | { readonly type: 'lists'; readonly open: boolean };

export const founded = (event: Founding): EventState => ({
  ...event,
  phase: 'open',
  entrants: [],
  drafts: [],
  rounds: [],
  listsOpen: false,
  lastEntrant: 0,
  lastBoard: 0,
});

const highestId = ({ lastBoard }: EventState, boards: readonly Board[]): number =>
  Math.max(lastBoard, ...boards.map(({ id }) => id));

function withLastRound(state: EventState, change: (round: Round) => Round): EventState {
  const last = state.rounds.at(-1);
  return last ? { ...state, rounds: state.rounds.with(-1, change(last)) } : state;
}

function withBoard(state: EventState, id: number, change: (board: Board) => Board): EventState {
  const rounds = state.rounds.map((round) => {
    const index = round.boards.findIndex((board) => board.id === id);
    const board = round.boards[index];
    return board ? { ...round, boards: round.boards.with(index, change(board)) } : round;
  });
  return { ...state, rounds };
}

export function applied(state: EventState, change: Change): EventState {
  const { entrants, rounds } = state;
  switch (change.type) {
    case 'founded':
      return founded(change.event);
    case 'settings':
      return { ...state, settings: { ...state.settings, ...change.settings } };
    case 'organisers':
      return { ...state, organisers: change.organisers };
    case 'entered':
      return { ...state, entrants: [...entrants, change.entrant], lastEntrant: change.entrant.id };
    case 'amended': {
      // A guest has no kind, and JSON would not carry that.
      const fields = change.fields.guest ? { kind: undefined, ...change.fields } : change.fields;
      return {
        ...state,
        entrants: entrants.map((each) => (each.id === change.entrant ? { ...each, ...fields } : each)),
      };
    }
    case 'withdrawn':
      return { ...state, entrants: entrants.filter(({ id }) => id !== change.entrant) };
    case 'phase':
      return { ...state, phase: change.phase };
    case 'drafts':
      return { ...state, drafts: change.boards, lastBoard: highestId(state, change.boards) };
    case 'paired':
      return {
        ...state,
        phase: 'running',
        rounds: [...rounds, change.round],
        lastBoard: highestId(state, change.round.boards),
      };
    case 'unpaired': {
      const before = state.drafts.length > 0 ? 'preparing' : 'open';
      return { ...state, phase: rounds.length > 1 ? 'running' : before, rounds: rounds.slice(0, -1) };
    }
    case 'reseated':
      return withLastRound({ ...state, lastBoard: highestId(state, change.boards) }, (round) => ({
        ...round,
        boards: [...round.boards.filter(({ id }) => !change.old.includes(id)), ...change.boards].sort(
          (a, b) => a.number - b.number,
        ),
      }));
    case 'scored':
      return withBoard(state, change.board, (board) => ({ ...board, score: change.score }));
    case 'offered':
      return withBoard(state, change.board, (board) => ({
        ...board,
        offers: [...(board.offers ?? []), change.entrant],
      }));
    case 'timed':
      return withLastRound(state, (round) => ({ ...round, endsAt: change.endsAt ?? undefined }));
    case 'lists':
      return { ...state, listsOpen: change.open };
  }
}
