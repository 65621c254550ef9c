import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('8.27.1: a unit that is taken keeps its damage, readiness and upgrades; only its tokens change hands', () => {
  const wampa = { card: 'wampa', damage: 2, exhausted: true, upgrades: ['resilient', 'shield'] };
  const game = given({ hand: ['change-of-heart'] }, { units: [wampa] }).play('change-of-heart');
  expect(game.unit('wampa')).toMatchObject({ ...wampa, owner: 1, controller: 0 });
  expect(game.position.players[0].units[0].upgrades.map(({ controller }) => controller)).toEqual([1, 0]);
});

it("8.27.2: it is defeated into its owner's discard pile, and its last controller resolves When Defeated", () => {
  const game = given({ hand: ['vanquish'], units: [{ card: 'ruthless-raider', owner: 1 }] }).play('vanquish');
  expect(game.side(1)).toMatchObject({ discard: ['ruthless-raider'], damage: 2 });
});

it('1.5.3: friendly means controlled, whoever owns it', () => {
  const game = given({ units: ['general-dodonna-massassi-group-commander', { card: 'battlefield-marine', owner: 1 }] });
  expect(game.unit('battlefield-marine').power).toBe(4);
});

it("1.5.5: a card returns to its owner's hand", () => {
  const game = given({ hand: ['waylay'], units: [{ card: 'wampa', owner: 1 }] }).play('waylay');
  expect([game.side(0).hand, game.side(1).hand]).toEqual([[], ['wampa']]);
});

it('1.7.4: whoever hands back a resource says whether it is a ready one', () => {
  const dj = 'dj-blatant-thief';
  const readyAfter = (answer) => {
    const resources = { ready: 12, cards: [dj, 'wampa*11'] };
    const game = given({ resources, base: 'jedha-city' }, { hand: ['vanquish'], resources: 9 });
    return game.playVia('smuggle', dj).play('vanquish', answer).side(1).ready;
  };
  expect(['exhausted', 'ready'].map(readyAfter)).toEqual([3, 4]);
});
