/** What do I sideboard? A tuning for each opponent in turn, each with an equal part of the budget. */
import { at } from '../../core/at.ts';
import type { Deck } from '../../unlimited/setup.ts';
import type { Gain } from '../rate.ts';
import { type Inquiry, type Progress, type Terms, unstarted } from './inquiry.ts';
import type { Swap } from './swaps.ts';
import { measuredOf, planOf, startTuning, type Tuning, type TuningQuestion, tuningInquiry } from './tuning.ts';

export interface Sideboarding extends Progress {
  readonly matchUps: readonly { readonly opponent: string; readonly tuning: Tuning }[];
}

export interface SideboardPlan extends Gain {
  readonly opponent: string;
  /** Empty if the best plan found gained nothing when it was measured: the figures are then those of that plan. */
  readonly swaps: readonly Swap[];
  readonly games: number;
  readonly clear: boolean;
}

/** Throws `InputError` if there is nothing to try. */
export function startSideboarding(
  own: Pick<TuningQuestion, 'deck' | 'spares'>,
  opponents: readonly { readonly name: string; readonly deck: Deck }[],
  terms: Terms,
): Sideboarding {
  const budget = { ...terms.budget, amount: terms.budget.amount / opponents.length };
  const matchUps = opponents.map(({ name, deck }) => ({
    opponent: name,
    tuning: startTuning({ ...own, field: [{ deck, weight: 1 }], goal: 'plan' }, { ...terms, budget }),
  }));
  return { ...unstarted(terms), matchUps };
}

/** The place of the match-up being worked on, or -1. */
export const openMatchUp = ({ matchUps }: Sideboarding): number =>
  matchUps.findIndex(({ tuning }) => tuningInquiry.nextBlock(tuning));

export const sideboardingInquiry: Inquiry<Sideboarding> = {
  nextBlock(state) {
    const open = state.matchUps[openMatchUp(state)];
    return open && tuningInquiry.nextBlock(open.tuning);
  },

  withBlock(state, tallies) {
    const place = openMatchUp(state);
    const { opponent, tuning } = at(state.matchUps, place);
    const own = (field: 'games' | 'errors' | 'seconds'): number =>
      state.matchUps.reduce((left, other, each) => left - (each === place ? 0 : other.tuning[field]), state[field]);
    const paid = { ...tuning, games: own('games'), errors: own('errors'), seconds: own('seconds') };
    return {
      ...state,
      matchUps: state.matchUps.with(place, { opponent, tuning: tuningInquiry.withBlock(paid, tallies) }),
    };
  },
};

/** One for each opponent whose plan has been measured. */
export const plansOfSideboarding = ({ matchUps }: Sideboarding): SideboardPlan[] =>
  matchUps.flatMap(({ opponent, tuning }) =>
    measuredOf(tuning).map((measured) => ({ opponent, ...measured, swaps: planOf(tuning) })),
  );

export function verdictOnPlan({ swaps, clear }: SideboardPlan): string {
  if (swaps.length === 0) return 'Keep the main deck';
  return clear ? 'Clearly better' : 'Not clearly better';
}
