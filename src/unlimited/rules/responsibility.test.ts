import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const BRAVADO = { hand: ['bravado'], leader: 'sabine-wren-galvanized-revolutionary' };
/** Bravado costs 3 in place of 5 for a player who has defeated an enemy unit this phase. */
const bravadoCosts = (game, seat) => game.side(seat).ready - game.play('bravado').side(seat).ready;

it("1.18.1a: a defender's controller is responsible for the attacker that it defeats", () => {
  const game = given({ units: ['battlefield-marine'] }, { ...BRAVADO, units: ['wampa'] });
  expect(bravadoCosts(game.attack('battlefield-marine', 'wampa'), 1)).toBe(3);
});

it('1.18.1b: a player who defeats their own unit leaves the opponent without a defeat', () => {
  const game = given({ hand: ['vanquish'], units: ['battlefield-marine'] }, { ...BRAVADO, units: ['wampa'] });
  expect(bravadoCosts(game.play('vanquish', 'battlefield-marine'), 1)).toBe(5);
});

it("1.18.1d: whoever takes away a unit's last HP is responsible, on either player's turn", () => {
  const game = given(
    { hand: ['vanquish'], units: ['death-star-stormtrooper'] },
    { ...BRAVADO, units: ['desperate-commando', 'wampa'] },
  );
  expect(bravadoCosts(game.play('vanquish', 'desperate-commando', 'death-star-stormtrooper'), 1)).toBe(3);
});

it('1.9.10: a unit that survives combat and then loses its last HP was not defeated by combat damage', () => {
  const paz = 'paz-vizsla-for-a-brighter-future';
  const game = given({ units: [{ card: paz, damage: 4 }] }, { units: ['desperate-commando'] });
  expect(game.attack(paz, 'desperate-commando', paz, 'Shielded').side(0).units).toEqual(['mandalorian', 'mandalorian']);
});

it("1.18.1b: damage that the opponent chooses to take from Dedra is her controller's defeat", () => {
  const dedra = 'dedra-meero-not-wasting-time';
  const game = given({ hand: ['bravado'], leader: dedra }, { units: ['death-star-stormtrooper'] });
  expect(bravadoCosts(game.use(dedra, 'yes').pass(), 0)).toBe(3);
});

it.each([
  [0, ['yes', 'player:1', '1:base'], 1],
  [1, [], 0],
])(
  "1.18: damage that Wartime Pirate has an opponent deal is its controller's, for a Boba Fett of player %i",
  (seat, answers, indirect) => {
    const boba = { leader: 'boba-fett-any-methods-necessary' };
    const game = given(
      { ...(seat === 0 && boba), units: ['wartime-pirate'] },
      { ...(seat === 1 && boba), units: ['wampa'] },
    );
    expect(game.attack('wartime-pirate', 'base', 'wampa', ...answers).side(1).damage).toBe(4 + indirect);
  },
);
