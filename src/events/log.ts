/** An event's changes in words. Everyone may read them, so no line shows anything of a deck. */
import { listed } from '../core/text.ts';
import { applied, type Change } from './changes.ts';
import { type Board, type EventPhase, type EventState, entrantOf, isBye, type Settings } from './event.ts';
import { roundName } from './schedule.ts';
import { findBoard, scoreInWords } from './scores.ts';

const PHASES: Readonly<Record<EventPhase, string>> = {
  open: 'Opened the entries.',
  preparing: 'Closed the entries.',
  running: 'Opened the event again.',
  over: 'Finished the event.',
  cancelled: 'Cancelled the event.',
};

function settingsInWords({ name, rounds, cut, minutes, bots, listed }: Partial<Settings>): string[] {
  return [
    name !== undefined && `the name “${name}”`,
    rounds !== undefined && (rounds === null ? 'the suggested rounds' : `Swiss rounds: ${rounds}`),
    cut !== undefined && (cut === null ? 'the suggested cut' : cut === 0 ? 'no cut' : `a top ${cut}`),
    minutes !== undefined && (minutes === null ? 'no time limit' : `rounds of ${minutes} minutes`),
    bots !== undefined && (bots ? 'programs may join' : 'no programs may join'),
    listed !== undefined && (listed ? 'public' : 'private'),
  ].flatMap((words) => words || []);
}

function amendmentInWords(name: string, fields: Extract<Change, { type: 'amended' }>['fields']): string {
  if (fields.dropped !== undefined) return fields.dropped ? `${name} dropped.` : `${name} came back.`;
  if (fields.guest !== undefined) return `${name} got a device${fields.name ? `, and plays as ${fields.name}` : ''}.`;
  return [
    fields.name !== undefined && `${name} is now called ${fields.name}.`,
    fields.deck !== undefined && `${name} has a new deck list.`,
    fields.paper !== undefined && `${name} plays ${fields.paper ? 'with real cards' : 'on a screen'}.`,
  ]
    .flatMap((words) => words || [])
    .join(' ');
}

/** `state` is the event before the change, made at the time `now`. Empty for one that is not worth a line. */
export function changeInWords(state: EventState, change: Change, now: number): string {
  const nameOf = (id: number): string => entrantOf(state, id).name;
  const seating = (board: Board): string =>
    isBye(board)
      ? `a bye for ${board.players.map(nameOf)}`
      : `table ${board.number}: ${listed(board.players.map(nameOf))}${board.online ? ', online' : ''}`;
  const lastRound = ({ rounds, shape }: EventState): string => roundName(rounds, rounds.length - 1, shape.pods);
  switch (change.type) {
    case 'founded':
      return 'Created the event.';
    case 'settings':
      return `Changed the settings: ${settingsInWords(change.settings).join('; ')}.`;
    case 'organisers':
      return `The organisers are now ${listed(change.organisers.map(({ name }) => name))}.`;
    case 'entered':
      return `${change.entrant.name} entered${state.rounds.length > 0 ? ' late' : ''}.`;
    case 'amended':
      return amendmentInWords(nameOf(change.entrant), change.fields);
    case 'withdrawn':
      return `${nameOf(change.entrant)} left before the start.`;
    case 'phase':
      return PHASES[change.phase];
    case 'drafts':
      return `Seated the draft: ${change.boards.map(seating).join('; ')}.`;
    case 'paired':
      return `${lastRound(applied(state, change))}: paired.`;
    case 'unpaired':
      return `${lastRound(state)}: took back the pairings and their results.`;
    case 'reseated': {
      const cleared = change.old.some((id) => findBoard(state, id).board.score) ? 'cleared a result and ' : '';
      return `${lastRound(state)}: ${cleared}seated ${change.boards.map(seating).join('; ')}.`;
    }
    case 'scored': {
      const { board, round } = findBoard(state, change.board);
      const names = board.players.map(nameOf);
      const before = board.score ? ` Corrected from: ${scoreInWords(board.score, names)}.` : '';
      return `${roundName(state.rounds, round, state.shape.pods)}, ${seating(board)}. ${scoreInWords(change.score, names)}.${before}`;
    }
    case 'offered':
      return `${nameOf(change.entrant)} offered a draw.`;
    case 'timed':
      return change.endsAt === null
        ? 'Stopped the timer.'
        : `Set the timer to ${Math.max(0, Math.round((change.endsAt - now) / 60_000))} min.`;
    case 'lists':
      return change.open ? 'Opened the deck lists.' : 'Closed the deck lists.';
  }
}
