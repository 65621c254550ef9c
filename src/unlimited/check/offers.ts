/** Reaching the right outcome does not show that wrong ones are barred, so what was on offer is compared too. */
import { type Difference, differencesBetween, listDifference } from '../positions/differences.ts';
import { nameOfId } from '../positions/load-position.ts';
import { boardOf } from '../positions/write-position.ts';
import { idOf } from '../rules/card.ts';
import type { Game } from '../rules/state.ts';
import type { Attempt } from './attempt.ts';
import { attemptsAt } from './attempt.ts';
import type { Step } from './case.ts';
import { sameCards } from './hints.ts';

const OTHER_WAYS = 200;

/** `1:wampa` as `1:Wampa`. */
export const nameOfReference = (reference: string): string => reference.replace(/(?<=^\d:).*/, nameOfId);

export function offerDifferences(step: Step, { offers, followed, usedChance, game }: Attempt): Difference[] {
  // Picks are not in step with our questions, so an offer that agrees with any pick is taken to be that pick's.
  const unexplained = offers.filter(({ cards }) => !step.picks.some(({ from }) => sameCards(cards, from)));
  const differences = step.picks.flatMap((hint): Difference[] => {
    const from = [...new Set(hint.from)];
    if (from.length === 0 || offers.some(({ cards }) => sameCards(cards, from))) return [];
    const offer = unexplained.find((each) => each.hint === hint && each.cards.some((card) => from.includes(card)));
    if (offer) {
      const field = `offered by ${offer.source ? nameOfId(idOf(offer.source)) : 'the rules'}`;
      return listDifference(field, from.map(nameOfReference), offer.cards.map(nameOfReference));
    }
    const others = from.filter((card) => !hint.cards?.includes(card) && !hint.amounts?.[card]);
    if (hint.declined || followed.has(hint) || others.length === 0 || game.result) return [];
    return [{ field: 'never offered', expected: others.map(nameOfReference), actual: [] }];
  });
  if (step.random && !usedChance && differencesBetween(step.after, boardOf(game)).length > 0)
    differences.push({ field: 'order of a deck', expected: ['left to chance'], actual: ['fixed'] });
  return differences;
}

/** The first way found to an outcome need not be the recorded one: another deck revealed, fewer cards looked at. */
export function anyWayAgrees(game: Game, step: Step): boolean {
  let left = OTHER_WAYS;
  for (const attempt of attemptsAt(game, step)) {
    const differences = differencesBetween(step.after, boardOf(attempt.run().game), { shuffled: step.random });
    if (differences.length + offerDifferences(step, attempt).length === 0) return true;
    if (--left === 0) break;
  }
  return false;
}
