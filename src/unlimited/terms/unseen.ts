import { type Card, EVERYONE, isPresent } from '../rules/card.ts';

/** Some card there is hidden from the others, so the picker may claim to have found nothing (1.17.4). */
export function isUnseen(pool: readonly Card[], seat: number): boolean {
  return pool.some(
    (card) => card.known !== EVERYONE && isPresent(card) && (card.controller === seat || card.zone === 'deck'),
  );
}
