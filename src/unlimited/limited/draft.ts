/** A draft as a game (10.3.3): three leaders each, then three packs. One step is one pick by every seat at once. */
import * as z from 'zod/mini';
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import type { Chance } from '../../core/random.ts';
import type { Host, Prompt, Result, Rules, Seat, Viewer } from '../../core/rules.ts';
import { cardLink, does } from '../../core/text.ts';
import { factsById } from '../cards/all-facts.ts';
import { nameOf } from '../decks/lookup.ts';
import { BOOSTER_SETS, type BoosterSet, FEWEST_DRAFTERS, MOST_DRAFTERS } from './booster-sets.ts';
import { openPack, rarestFirst } from './boosters.ts';

export const LEADER_PICKS = 3;
const PACK_PICKS = 14;
const BOOSTERS = 3;
export const ALL_PICKS = LEADER_PICKS + BOOSTERS * PACK_PICKS;

export interface DraftState {
  readonly set: BoosterSet;
  readonly seats: number;
  /** By round and by the seat that opened it. The cards that have been taken come first, in the order of taking. */
  packs: string[][][];
  /** How many picks every seat has made. */
  turn: number;
  /** A draft cannot go on with an empty seat, so a host lets a bot pick for one who leaves. */
  brokenOff?: Result['reason'] | undefined;
}

export interface DraftView {
  readonly set: BoosterSet;
  readonly turn: number;
  /** By seat, and open to all: the leaders taken and, while leaders are drafted, those on offer. */
  readonly leaders: readonly { readonly taken: readonly string[]; readonly offered: readonly string[] }[];
  /** The rest is the viewer's own. */
  readonly pack: readonly string[];
  readonly picks: readonly string[];
  /** Once the draft is over: the pack from which each pick was made. */
  readonly seen: readonly (readonly string[])[];
  /** For the viewer `all`. */
  readonly everyPack?: DraftState['packs'];
}

export interface Draft {
  setup: { readonly set: BoosterSet; readonly seats: number };
  state: DraftState;
  question: { readonly seat: Seat; readonly options: readonly string[] };
  prompt: Prompt;
  view: DraftView;
}

/** Round 0 is the leaders; `pick` counts from 0 within the round. */
export function placeOf(turn: number): { round: number; pick: number } {
  if (turn < LEADER_PICKS) return { round: 0, pick: turn };
  return { round: 1 + Math.floor((turn - LEADER_PICKS) / PACK_PICKS), pick: (turn - LEADER_PICKS) % PACK_PICKS };
}

/** The time for a pick, as a share of the clock's allowance: more for a full pack, and enough to read a leader. */
export function pickTimeShare(turn: number): number {
  const { round, pick } = placeOf(turn);
  return round === 0 ? 1 : (PACK_PICKS - pick + 4) / 12;
}

/** Left is the next seat. */
export const passesLeft = (round: number): boolean => round % 2 === 1;

function packHeld({ packs, seats }: DraftState, seat: Seat, turn: number): string[] {
  const { round, pick } = placeOf(turn);
  const opener = seat + (passesLeft(round) ? -pick : pick);
  return at(at(packs, round), ((opener % seats) + seats) % seats);
}

const offeredTo = (state: DraftState, seat: Seat, turn: number): string[] =>
  rarestFirst(state.set, packHeld(state, seat, turn).slice(placeOf(turn).pick));

export const picksOf = (state: DraftState, seat: Seat): string[] =>
  Array.from({ length: state.turn }, (_, turn) => at(packHeld(state, seat, turn), placeOf(turn).pick));

const seatsOf = ({ seats }: DraftState): Seat[] => [...Array(seats).keys()];

function deal(state: DraftState, chance: Chance): void {
  const boosters = seatsOf(state).map(() => Array.from({ length: BOOSTERS }, () => openPack(state.set, chance)));
  const packs = Array.from({ length: BOOSTERS }, (_, round) => boosters.map((own) => [...at(own, round).cards]));
  state.packs = [boosters.map((own) => own.map(({ leader }) => leader)), ...packs];
}

function take(state: DraftState, cards: readonly string[], host: Host<Draft['question']>): void {
  const { round, pick } = placeOf(state.turn);
  cards.forEach((card, seat) => {
    const pack = packHeld(state, seat, state.turn);
    pack.splice(pick, 0, ...pack.splice(pack.indexOf(card, pick), 1));
    const text = `${does(seat, 'take')} ${cardLink(card, nameOf(card))}.`;
    const secretly = { text: `${does(seat, 'take')} a card.`, secret: { seats: [seat], text } };
    host.log?.({ depth: 0, rule: '10.3.3', ...(round === 0 ? { text } : secretly) });
  });
  state.turn++;
}

function step(state: DraftState, host: Host<Draft['question']>): void {
  if (state.packs.length === 0) {
    deal(state, host.chance);
    return;
  }
  const offers = seatsOf(state).map((seat) => offeredTo(state, seat, state.turn));
  const questions = offers.map((offer, seat) => ({ seat, options: [...new Set(offer)] }));
  // Nobody is asked about the last card of a pack.
  const answers = at(offers, 0).length === 1 ? questions.map(() => 0) : host.chooseAll(questions);
  const cards = questions.map(({ options }, seat) => at(options, at(answers, seat)));
  take(state, cards, host);
}

function view(state: DraftState, viewer: Viewer): DraftView {
  const { set, turn } = state;
  const isOver = turn === ALL_PICKS;
  const offered = (seat: Seat): string[] => (isOver || state.packs.length === 0 ? [] : offeredTo(state, seat, turn));
  const leaders = seatsOf(state).map((seat) => ({
    taken: picksOf(state, seat).slice(0, LEADER_PICKS),
    offered: turn < LEADER_PICKS ? offered(seat) : [],
  }));
  const open = { set, turn, leaders, pack: [], picks: [], seen: [] };
  if (typeof viewer !== 'number') return viewer === 'all' ? { ...open, everyPack: copy(state).packs } : open;
  const seen = isOver ? Array.from({ length: turn }, (_, each) => offeredTo(state, viewer, each)) : [];
  return { ...open, pack: offered(viewer), picks: picksOf(state, viewer), seen };
}

/** A seat knows which cards left a pack between two of its looks at it, but not who took which. */
function redeal(state: DraftState, seat: Seat, chance: Chance): void {
  const turns = [...Array(Math.min(state.turn + 1, ALL_PICKS)).keys()];
  for (const pack of state.packs.slice(1).flat()) {
    const looks = turns.filter((turn) => packHeld(state, seat, turn) === pack);
    const places = looks.map((turn) => placeOf(turn).pick);
    const fresh = [...openPack(state.set, chance).cards];
    chance.shuffle(fresh);
    const unseen = places[0] ?? PACK_PICKS;
    pack.splice(0, unseen, ...fresh.slice(0, unseen));
    places.forEach((place, look) => {
      const from = at(looks, look) < state.turn ? place + 1 : place;
      const passed = pack.slice(from, places[look + 1]).sort();
      chance.shuffle(passed);
      pack.splice(from, passed.length, ...passed);
    });
  }
}

const copy = (state: DraftState): DraftState => ({
  ...state,
  packs: state.packs.map((round) => round.map((pack) => [...pack])),
});

const saved = z.object({
  set: z.enum(BOOSTER_SETS),
  seats: z.int().check(z.gte(FEWEST_DRAFTERS), z.lte(MOST_DRAFTERS)),
  packs: z.array(z.array(z.array(z.string().check(z.refine((id) => factsById.has(id)))))),
  turn: z.int().check(z.gte(0), z.lte(ALL_PICKS)),
});

const isWhole = ({ packs, seats }: DraftState): boolean =>
  packs.length === 1 + BOOSTERS &&
  packs.every(
    (round, number) =>
      round.length === seats && round.every(({ length }) => length === (number === 0 ? LEADER_PICKS : PACK_PICKS)),
  );

export const draft: Rules<Draft> = {
  seats: (setup) => setup.seats,
  start({ set, seats }) {
    if (!Number.isInteger(seats) || seats < FEWEST_DRAFTERS || seats > MOST_DRAFTERS)
      throw new InputError(`A draft has ${FEWEST_DRAFTERS} to ${MOST_DRAFTERS} seats.`);
    return { set, seats, packs: [], turn: 0 };
  },
  copy,
  step,
  result({ turn, brokenOff }) {
    const reason = turn === ALL_PICKS ? 'played' : brokenOff;
    return reason && { winners: [], reason };
  },
  resign(state, _, reason) {
    state.brokenOff = reason;
  },
  keys: (_, { options }) => [...options],
  prompt: ({ turn }, { options }) => ({
    kind: 'pick',
    text: turn < LEADER_PICKS ? 'Pick a leader.' : 'Pick a card.',
    options: options.map((key) => ({ key, label: cardLink(key, nameOf(key)) })),
  }),
  view,
  redeal,
  checkpoint: (state) => (state.packs.length > 0 && !state.brokenOff ? copy(state) : undefined),
  restore(checkpoint) {
    const { data } = saved.safeParse(checkpoint);
    if (!data || !isWhole(data)) throw new InputError('The saved draft cannot be read.');
    return data;
  },
};
