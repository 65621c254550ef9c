/** Rulings that reach over many cards, each tried on every card of its kind. */
import { describe, expect, it } from 'vitest';
import { GUARD, hurt, MARINE, WAMPA, wearing, X_WING } from '../testing/card-test.ts';
import { given } from '../testing/given.ts';

const CHEWBACCA = 'chewbacca-faithful-first-mate';
/** A 3/2 Pilot that costs 2, and steps out of a vehicle that is defeated. */
const LUKE = 'luke-skywalker-you-still-with-me';
/** A 2/2 Pilot that costs 2. */
const CLONE = 'clone-pilot';

it.each([
  ['captain-rex-into-the-firefight', 6],
  ['chancellor-valorum-civil-servant', 6],
  ['embo-stoic-and-resolute', 3],
  ['zeb-orrelios-headstrong-warrior', 4],
  ['ezra-bridger-resourceful-troublemaker', 3],
  ['finn-on-the-run', 3],
  ['leia-organa-alliance-general', 5, 'leader'],
  ['boba-fett-collecting-the-bounty', 6, 'leader'],
])('%s completes an attack only by surviving it', (card, lethal, role) => {
  const attackHurt = (damage) => () =>
    given(
      {
        ...(role && { leader: card }),
        hand: ['recruit*3'],
        resources: { ready: 0, cards: ['repair*2'] },
        units: [hurt(card, damage), hurt('r2-d2-ignoring-protocol', 1)],
      },
      { units: ['warzone-lieutenant', 'han-solo-reluctant-hero', MARINE] },
    ).attack(card, 'warzone-lieutenant');
  expect(attackHurt(0)).toThrow('No answer is left');
  expect(attackHurt(lethal)).not.toThrow();
});
