/** What a player may do in a format's stage, and after a draft. */
import { InputError } from '../../core/input-error.ts';
import type { Guest, Pairing } from '../../protocol/messages.ts';
import type { RequestOf, Terms } from '../../protocol/requests.ts';
import type { Edit } from './edit.ts';
import { mustHaveRoom } from './playing.ts';
import { chooseFirst, startNextGame } from './sideboarding.ts';
import { setStage, stagingOf } from './stage.ts';
import { ownSeat } from './state.ts';

/** A repeated or late action does nothing. */
export function prepare(edit: Edit, guest: Guest, { turn, action, first }: RequestOf<'prepare'>): void {
  const { state } = edit;
  const seat = ownSeat(state, guest);
  const staging = stagingOf(edit.online, state);
  if (!staging) throw new InputError('This format has nothing to prepare at the table.');
  if (state.phase !== 'between' || staging.turn(state.stage) !== turn) return;
  mustHaveRoom(edit);
  const stage = staging.act(state.stage, seat, action);
  if (stage === state.stage) return;
  if (first !== undefined) chooseFirst(edit, seat, first);
  setStage(edit, staging, stage);
  if (edit.state.phase === 'between' && edit.awaited.length === 0) startNextGame(edit);
}

/** Makes a table, and gives its id. */
type Open = (terms: Terms, fill: (edit: Edit) => void) => Promise<string | undefined>;

/** Offers another drafter a match, or takes up their offer. A bot always does. A pair has one table. */
export async function pairOff(edit: Edit, guest: Guest, request: RequestOf<'pair-off'>, open: Open): Promise<void> {
  const { seats, stage, phase, terms, fixture, pairings = [] } = edit.state;
  const own = ownSeat(edit.state, guest);
  const { pod } = stagingOf(edit.online, edit.state) ?? {};
  const other = seats[request.seat];
  if (!pod || phase !== 'over') throw new InputError('Drafters pair off once their draft is over.');
  if (fixture) throw new InputError('The event pairs its drafters.');
  if (!other || request.seat === own) throw new InputError('Choose another drafter.');
  const earlier = pairings.find((pairing) => pairing.seats.includes(own) && pairing.seats.includes(request.seat));
  if (earlier?.table) return;
  mustHaveRoom(edit);
  const isAnswer = earlier !== undefined && earlier.seats[0] !== own;
  let pairing: Pairing = isAnswer ? earlier : { seats: [own, request.seat], bestOf: request.bestOf };
  if (isAnswer || other.bot !== undefined) {
    const sitters = pairing.seats.map((seat) => {
      const sitter = seats[seat];
      return sitter ? { ...sitter, deck: pod.deckOf(stage, seat) } : null;
    });
    const table = await open({ ...terms, variant: pod.variant, bestOf: pairing.bestOf }, (next) => {
      next.change({ seats: sitters, pod: edit.state.id });
      next.startGame();
    });
    pairing = { ...pairing, table };
  }
  edit.change({ pairings: [...pairings.filter((each) => each !== earlier), pairing] });
}
