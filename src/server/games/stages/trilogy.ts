/** Trilogy's ban, and the pick before each game. */
import { z } from 'zod';
import { at } from '../../../core/at.ts';
import { InputError } from '../../../core/input-error.ts';
import { Random } from '../../../core/random.ts';
import type { Seat } from '../../../core/rules.ts';
import { check } from '../../../protocol/requests.ts';
import { type DeckList, EMPTY_LIST } from '../../../unlimited/decks/deck-list.ts';
import { loadDeck, toDeck } from '../../../unlimited/decks/to-deck.ts';
import {
  afterGame,
  choicesFor,
  NEW_TRILOGY,
  setsOf,
  stepOf,
  TRILOGY_DECKS,
  type Trilogy,
  type TrilogyCards,
  trilogyProblems,
  trilogySeenBy,
  withChoice,
  withRandomChoice,
} from '../../../unlimited/limited/trilogy.ts';
import type { TrilogyView } from '../../../unlimited/limited/variants.ts';
import type { Staging } from '../staging.ts';

interface Choosing {
  readonly decks: readonly (readonly DeckList[])[];
  readonly trilogy: Trilogy;
  readonly bots: readonly Seat[];
  /** Who has answered this turn. A player with one deck left is asked too, so that no game starts unannounced. */
  readonly ready: readonly Seat[];
  /** 0 is the ban, and each later turn comes before a game. */
  readonly turn: number;
  /** For the bots' choices. */
  readonly seed: string;
}

const SEATS = [0, 1];
const action = z.strictObject({ deck: z.int() });

/** Throws `InputError` with a line for each cause. */
export function readTrilogyDecks(cards: TrilogyCards, json: unknown): DeckList[] {
  if (!Array.isArray(json) || json.length !== TRILOGY_DECKS || json.some((text) => typeof text !== 'string'))
    throw new InputError(`Trilogy takes a list of ${TRILOGY_DECKS} decks.`);
  const lists = json.map((text: string, place) => {
    try {
      return { ...loadDeck(text, { brief: true }).list, sideboard: [] };
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Deck ${place + 1}: ${error.message}`) : error;
    }
  });
  const problems = trilogyProblems(lists, cards);
  if (problems.length > 0) throw new InputError(problems.join('\n'));
  return lists;
}

function chosenFor(stage: Choosing, seats: readonly Seat[]): Choosing {
  const random = Random.from(`${stage.seed} ${stage.turn} ${seats}`);
  const trilogy = seats.reduce((each, seat) => withRandomChoice(each, seat, random), stage.trilogy);
  return goneOn({ ...stage, trilogy, ready: [...stage.ready, ...seats] });
}

const nextTurn = (stage: Choosing): Choosing => chosenFor({ ...stage, ready: [], turn: stage.turn + 1 }, stage.bots);

const goneOn = (stage: Choosing): Choosing =>
  stage.turn === 0 && stepOf(stage.trilogy) !== 'ban' ? nextTurn(stage) : stage;

const waitingFor = ({ ready }: Choosing): Seat[] => SEATS.filter((seat) => !ready.includes(seat));

export const trilogy = (cards: TrilogyCards): Staging<Choosing, readonly DeckList[]> => ({
  begin: (decks, bots, seed) => chosenFor({ decks, trilogy: NEW_TRILOGY, bots, ready: [], turn: 0, seed }, bots),
  turn: ({ turn }) => turn,
  waitingFor,
  act(stage, seat, json) {
    const { deck } = check(action, json, 'The action');
    if (stage.ready.includes(seat)) return stage;
    const isForced = choicesFor(stage.trilogy, seat).length === 0 && stage.trilogy.picked[seat] === deck;
    const chosen = isForced ? stage.trilogy : withChoice(stage.trilogy, seat, deck);
    return goneOn({ ...stage, trilogy: chosen, ready: [...stage.ready, seat] });
  },
  patience: (_, __, limits) => limits.sideboardMs,
  timeUp: (stage) => chosenFor(stage, waitingFor(stage)),
  view(stage, seat): TrilogyView {
    const step = stepOf(stage.trilogy);
    const shown = ({ leaders, base }: DeckList): DeckList => ({ ...EMPTY_LIST, leaders, ...(base && { base }) });
    return {
      kind: 'trilogy',
      step: step === 'play' ? 'pick' : step,
      ...trilogySeenBy(stage.trilogy, seat),
      decks: stage.decks.map((lists, owner) => (owner === seat ? lists : lists.map(shown))),
    };
  },
  match: {
    setup: ({ decks, trilogy: { picked } }, first) => ({
      decks: decks.map((lists, seat) => toDeck(at(lists, picked[seat] ?? 0))),
      first,
      secretLists: setsOf(cards),
    }),
    afterGame: (stage, result) => nextTurn({ ...stage, trilogy: afterGame(stage.trilogy, result) }),
  },
});
