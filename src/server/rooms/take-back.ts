/** Asking the others to go back to before one's last action. */
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import { does, possessive, subject, type Text } from '../../core/text.ts';
import type { Guest, TakeBack } from '../../protocol/messages.ts';
import type { RequestOf } from '../../protocol/requests.ts';
import type { Table } from '../../table/table.ts';
import type { Edit } from './edit.ts';
import type { Entry } from './entry.ts';
import { isAbout, mustHaveRoom } from './playing.ts';
import { ownSeat, peopleOf } from './state.ts';

type History = () => Promise<Entry[]>;

const MOST_NAMED = 60;

/** Each action as a spectator saw it. Answers that have written no line yet are named by their seats. */
function undoneBy(table: Table, seat: Seat): Text[] {
  const reach = table.takeBackReach(seat);
  if (!reach) return [];
  const { lines } = table.logFrom(reach.step, 'spectator');
  const actions = lines.filter(({ depth, heading }) => depth === 0 && !heading).map(({ text }) => text);
  const unnamed = [seat, ...reach.others].filter((each) => !actions.some((text) => text.includes(subject(each))));
  const more = actions.length - MOST_NAMED;
  return [
    ...actions.slice(0, MOST_NAMED),
    ...(more > 0 ? [`${more} more, up to now.`] : []),
    ...unnamed.map((each) => `${possessive(each)} last choice.`),
  ];
}

export async function askTakeBack(
  edit: Edit,
  guest: Guest,
  request: RequestOf<'ask-take-back'>,
  history: History,
): Promise<void> {
  const { state } = edit;
  const seat = ownSeat(state, guest);
  if (!isAbout(edit, request.game, 'playing') || state.takeBack) return;
  const table = edit.running;
  if (table.isStale(seat, { type: 'undo' }, request.seq)) return;
  if (!table.canTakeBack(seat) || edit.isOut(seat)) throw new InputError('You have no move to take back.');
  mustHaveRoom(edit);
  const waitingFor = peopleOf(state).filter(
    (other) => other !== seat && !edit.isOut(other) && !state.seats[other]?.standIn,
  );
  await settle(edit, { id: edit.entry.version, seat, waitingFor, undoes: undoneBy(table, seat) }, history);
}

export async function answerTakeBack(
  edit: Edit,
  guest: Guest,
  request: RequestOf<'answer-take-back'>,
  history: History,
): Promise<void> {
  const seat = ownSeat(edit.state, guest);
  const { takeBack } = edit.state;
  if (takeBack?.id !== request.id) return;
  const isAsked = takeBack.waitingFor.includes(seat);
  if (request.agree && isAsked) {
    await settle(edit, { ...takeBack, waitingFor: takeBack.waitingFor.filter((other) => other !== seat) }, history);
  } else if (!request.agree && (isAsked || seat === takeBack.seat)) {
    edit.change({ takeBack: undefined });
    if (isAsked) edit.note(`${does(seat, 'refuse')} ${possessive(takeBack.seat)} take-back.`);
  }
}

async function settle(edit: Edit, takeBack: TakeBack, history: History): Promise<void> {
  const { seat, waitingFor, undoes = [] } = takeBack;
  if (waitingFor.length > 0) return edit.change({ takeBack });
  edit.takeBack(seat, await history());
  edit.note(`${does(seat, 'take')} back: ${undoes.join(' ')}`);
}
