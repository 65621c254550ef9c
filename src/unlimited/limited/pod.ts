/** A draft with its people and bots, as JSON. The browser and the server keep it alike, and go on from it alike. */
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import { Match } from '../../core/match.ts';
import type { Seat } from '../../core/rules.ts';
import type { Answer } from '../../core/step-run.ts';
import { ALL_PICKS, type Draft, type DraftState, type DraftView, draft, picksOf } from './draft.ts';
import { botPick } from './drafter.ts';
import type { Pool } from './pool.ts';
import type { Ratings } from './ratings.ts';

export interface Pod {
  /** The draft's checkpoint before this turn. It holds every pick so far, so it is the replay too. */
  readonly draft: DraftState;
  /** The picks of this turn so far. */
  readonly answers: readonly Answer[];
  /** The seats that bots pick for. */
  readonly bots: readonly Seat[];
}

export interface PodView extends DraftView {
  /** The people who have yet to pick. */
  readonly waitingFor: readonly Seat[];
  /** The viewer's pick, while others are waited for. */
  readonly picked?: string | undefined;
}

/** Only the deal draws on chance. */
const matchOf = (pod: Pod): Match<Draft> => new Match(draft, draft.restore(pod.draft), () => '', [pod.answers]);

function answerFor(match: Match<Draft>, seat: Seat, ratings: Ratings): void {
  const { set, pack, picks } = match.view(seat);
  match.answer(seat, botPick(set, pack, picks, ratings));
}

/** The bots pick once the people have. They see only their own packs, so they learn nothing by waiting. */
function withBotsDone(match: Match<Draft>, bots: readonly Seat[], ratings: Ratings): Pod {
  while (match.deciding.length > 0 && match.deciding.every((seat) => bots.includes(seat)))
    answerFor(match, at(match.deciding, 0), ratings);
  return { draft: match.settled, answers: match.current.answers, bots };
}

export function openPod(setup: Draft['setup'], bots: readonly Seat[], seed: string, ratings: Ratings): Pod {
  return withBotsDone(new Match(draft, draft.start(setup), () => seed), bots, ratings);
}

export const isDrafted = (pod: Pod): boolean => pod.draft.turn === ALL_PICKS;

export function waitingIn(pod: Pod): Seat[] {
  const isDone = (seat: Seat): boolean => pod.bots.includes(seat) || pod.answers.some((each) => each.seat === seat);
  return isDrafted(pod) ? [] : [...Array(pod.draft.seats).keys()].filter((seat) => !isDone(seat));
}

/** The same pod for a pick that is repeated, or meant for another turn. Throws `InputError` for a card not on offer. */
export function withPick(pod: Pod, seat: Seat, turn: number, card: string, ratings: Ratings): Pod {
  if (turn !== pod.draft.turn || !waitingIn(pod).includes(seat)) return pod;
  const match = matchOf(pod);
  if (!match.view(seat).pack.includes(card)) throw new InputError('That card is not in your pack.');
  match.answer(seat, card);
  return withBotsDone(match, pod.bots, ratings);
}

/** Time is up: whoever has not picked gets what a bot would take in their place. */
export function withTimeUp(pod: Pod, ratings: Ratings): Pod {
  const match = matchOf(pod);
  for (const seat of waitingIn(pod)) answerFor(match, seat, ratings);
  return withBotsDone(match, pod.bots, ratings);
}

export const withBotIn = (pod: Pod, seat: Seat, ratings: Ratings): Pod =>
  withBotsDone(matchOf(pod), [...pod.bots, seat], ratings);

export function podView(pod: Pod, seat: Seat | undefined): PodView {
  const picked = pod.answers.find((answer) => answer.seat === seat)?.key;
  return { ...draft.view(pod.draft, seat ?? 'spectator'), waitingFor: waitingIn(pod), picked };
}

export const draftedPool = ({ draft: state }: Pod, seat: Seat): Pool => ({
  set: state.set,
  cards: picksOf(state, seat),
});
