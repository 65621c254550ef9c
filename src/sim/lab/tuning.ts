/**
 * Which cards should change? A survey guesses at every swap. The likeliest race the deck on the same shuffles, and the
 * poorer half drops out after each heat. The survivors are then measured on shuffles that played no part in choosing
 * them, and only that measurement is reported, so luck in the race is not taken for gain.
 */
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import type { Entry } from '../../unlimited/decks/deck-list.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { unlimited } from '../../unlimited/unlimited.ts';
import { LEAST_PLAYED } from '../card-report.ts';
import type { Gain, WinRate } from '../rate.ts';
import { emptyTally, type Tally } from '../tally.ts';
import type { WeightedDeck } from '../unlimited-simulator.ts';
import { guesser, sharePlayed, sparesIdleCard, surveyDecks } from './card-values.ts';
import { blockSize, type Inquiry, type Progress, shareSpent, type Terms, unstarted, withTally } from './inquiry.ts';
import { combined, difference, type Estimate, extended, gainOf, type Streak, scoreOfStreak } from './streak.ts';
import { allSwaps, type Swap, swapped, swapText } from './swaps.ts';

export interface TuningQuestion {
  readonly deck: Deck;
  readonly spares: readonly Entry[];
  readonly field: readonly WeightedDeck[];
  /** Single swaps to choose among, or one set of them to make together. */
  readonly goal: 'swaps' | 'plan';
}

interface Contender {
  readonly swaps: readonly Swap[];
  /** From the stages before the present shuffles. */
  readonly guess: Estimate;
  readonly streak: Streak;
}

export interface Tuning extends Progress, TuningQuestion {
  /** A place in `STAGES`, or past their end. */
  readonly stage: number;
  readonly survey: readonly Tally[];
  /** The unchanged deck's games on the present shuffles. */
  readonly usual: Streak;
  readonly contenders: readonly Contender[];
}

/** Each lasts until that share of the budget is spent. */
const STAGES = [
  { shuffles: 'survey', contenders: 0, until: 0.35, words: 'Looking at every card' },
  { shuffles: 'race', contenders: 10, until: 0.5, words: 'Trying the likeliest swaps' },
  { shuffles: 'race', contenders: 5, until: 0.62, words: 'Trying the better half again' },
  { shuffles: 'final', contenders: 3, until: 1, words: 'Measuring the best on fresh shuffles' },
] as const;
const FINAL = STAGES.length - 1;
const MOST_SWAPS_IN_A_PLAN = 3;
const MOST_SPARES = 60;
/** A swap that spares an idle card must lead by so many standard errors to be ranked above one that takes it out. */
const BURDEN_OF_PROOF = 2;

export const stageWords = ({ stage }: Tuning): string => STAGES[stage]?.words ?? 'Done';

/** Throws `InputError` if there is nothing to try. */
export function startTuning(question: TuningQuestion, terms: Terms): Tuning {
  const { deck, spares } = question;
  if (spares.length > MOST_SPARES)
    throw new InputError(`There are ${spares.length} different cards to try, and the limit is ${MOST_SPARES}.`);
  // Refuses any card that cannot be played.
  for (const each of surveyDecks(deck, spares)) unlimited.start({ decks: [each, deck] });
  if (allSwaps(deck, spares).length === 0) throw new InputError('There is no card to swap in.');
  const survey = surveyDecks(deck, spares).map(() => emptyTally(2));
  return { ...unstarted(terms), ...question, stage: 0, survey, usual: '', contenders: [] };
}

/** With all that is known of each, best first. */
function ranked(tuning: Tuning): Contender[] {
  const { deck, spares, survey, contenders } = tuning;
  const guess = contenders.length === 0 && guesser(surveyDecks(deck, spares), survey);
  const all = guess
    ? allSwaps(deck, spares).map((swap) => ({ swaps: [swap], guess: guess(swap), streak: '' }))
    : contenders;
  const isDoubtful = sparesIdleCard(deck, survey);
  const rated = all.map((each) => {
    const { mean, variance } = knownOf(each, tuning);
    return { each, worth: mean - (each.swaps.some(isDoubtful) ? BURDEN_OF_PROOF * Math.sqrt(variance) : 0) };
  });
  return rated.sort((a, b) => b.worth - a.worth).map(({ each }) => each);
}

const knownOf = ({ guess, streak }: Contender, { usual }: Tuning): Estimate =>
  combined(guess, difference(streak, usual));

/** The swaps that seem to gain, as far as they have no card in common. The best is taken in any case. */
function likeliestPlan(tuning: Tuning): Swap[] {
  const unraced = ranked({ ...tuning, contenders: [] });
  const same = (one: Contender, other: Contender): boolean => JSON.stringify(one.swaps) === JSON.stringify(other.swaps);
  const all = unraced.map((each) => tuning.contenders.find((raced) => same(raced, each)) ?? each);
  const plan: Swap[] = [];
  for (const each of ranked({ ...tuning, contenders: all })) {
    const swap = at(each.swaps, 0);
    if (plan.length === MOST_SWAPS_IN_A_PLAN || (plan.length > 0 && knownOf(each, tuning).mean <= 0)) break;
    const cards = plan.flatMap((other) => [other.out, other.in]);
    if (!cards.includes(swap.out) && !cards.includes(swap.in)) plan.push(swap);
  }
  return plan;
}

function atNextStage(tuning: Tuning): Tuning {
  const stage = tuning.stage + 1;
  const next = STAGES[stage];
  if (!next) return { ...tuning, stage };
  const best = ranked(tuning).slice(0, next.contenders);
  if (stage < FINAL) return { ...tuning, stage, contenders: best };
  const contenders =
    tuning.goal === 'plan'
      ? [{ swaps: likeliestPlan(tuning), guess: { mean: 0, variance: 1 }, streak: '' }]
      : best.map((each) => ({ ...each, guess: knownOf(each, tuning), streak: '' }));
  return { ...tuning, stage, usual: '', contenders };
}

export const tuningInquiry: Inquiry<Tuning> = {
  nextBlock(tuning) {
    const { deck, spares, field, survey, usual, contenders } = tuning;
    const stage = STAGES[tuning.stage];
    if (!stage) return undefined;
    const isSurvey = tuning.stage === 0;
    const decks = isSurvey ? surveyDecks(deck, spares) : [deck, ...contenders.map(({ swaps }) => swapped(deck, swaps))];
    const plans = decks.map((own, place) => ({
      decks: [own, at(field, 0).deck],
      field,
      ...(isSurvey && { withUses: true, salt: ` ${place}` }),
    }));
    const from = isSurvey ? at(survey, 0).games : usual.length;
    return { plans, shuffles: stage.shuffles, from, games: blockSize(tuning, plans.length, stage.until) };
  },

  withBlock(tuning, tallies) {
    const { stage, survey, usual, contenders } = tuning;
    const played: Tuning =
      stage === 0
        ? { ...tuning, survey: survey.map((tally, place) => withTally(tally, at(tallies, place))) }
        : {
            ...tuning,
            usual: extended(usual, at(tallies, 0)),
            contenders: contenders.map((each, place) => ({
              ...each,
              streak: extended(each.streak, at(tallies, place + 1)),
            })),
          };
    return shareSpent(played) >= at(STAGES, stage).until ? atNextStage(played) : played;
  },
};

export interface Measured extends Gain {
  readonly swaps: readonly Swap[];
  /** With the change, and as many without. */
  readonly games: number;
  /** The whole interval lies above zero. */
  readonly clear: boolean;
  /** The bots hardly play a card that goes out, so people may miss it more than they do. */
  readonly idle: boolean;
}

/** Nothing before the last stage. The likeliest by all the games comes first. */
export function measuredOf(tuning: Tuning): Measured[] {
  if (tuning.stage < FINAL || tuning.usual === '') return [];
  return ranked(tuning).map(({ swaps, streak }) => {
    const gain = gainOf(difference(streak, tuning.usual), tuning.contenders.length);
    const idle = swaps.some(({ out }) => sharePlayed(out, tuning.survey) < LEAST_PLAYED);
    return { swaps, ...gain, games: streak.length, clear: gain.low > 0, idle };
  });
}

export const ABOUT_IDLE = 'The bots hardly play the card that goes out. You may get more from it.';

export function verdictOnSwaps(measured: readonly Measured[]): string {
  if (measured.length === 0) return 'No swap has been measured yet.';
  const best = measured.find(({ clear }) => clear);
  return best ? `Clearly better: ${best.swaps.map(swapText).join('; ')}.` : 'No swap is clearly better.';
}

/** The unchanged deck's, in the last stage. */
export const usualScore = ({ stage, usual }: Tuning): WinRate => scoreOfStreak(stage < FINAL ? '' : usual);

/** What to bring in on what is known so far, for a tuning whose goal is a plan. */
export function planOf(tuning: Tuning): readonly Swap[] {
  if (tuning.stage < FINAL) return tuning.games === 0 ? [] : likeliestPlan(tuning);
  const { swaps, streak } = at(tuning.contenders, 0);
  return streak === '' || difference(streak, tuning.usual).mean > 0 ? swaps : [];
}
