import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';

it('oneAtATime: several plays from one ability', () => {
  const game = given({ hand: ['dathomiri-magicks'], discard: [MARINE, 'jawa-scavenger', 'wampa'] });
  expect(game.play('dathomiri-magicks', MARINE, 'jawa-scavenger').side(0).units).toEqual([MARINE, 'jawa-scavenger']);
});

it('playEach: every unit that was revealed', () => {
  const game = given({ hand: ['endless-legions'], resources: { ready: 20, cards: ['repair*18', 'wampa', 'at-st'] } });
  expect(game.play('endless-legions', 'wampa', 'at-st', 'done', 'at-st').side(0).units).toEqual(['at-st', 'wampa']);
});

it('allowPlaying: a permission for an opponent', () => {
  const game = given({ hand: ['vanquish'], units: ['stolen-at-hauler'] })
    .play('vanquish')
    .playVia('discard', 'stolen-at-hauler');
  expect([game.unit('stolen-at-hauler'), game.side(1).ready]).toMatchObject([{ owner: 0, controller: 1 }, 20]);
});

it('alternativeCost: paid instead of resources', () => {
  const game = given({ hand: ['bamboozle', 'waylay'], resources: 0 }, { units: ['wampa'] }).play('bamboozle');
  expect([game.side(0).hand, game.unit('wampa').exhausted]).toEqual([[], true]);
});

it('mayBeFree: the next play of a copy', () => {
  const game = given({ hand: ['jump-to-lightspeed'], units: ['corellian-freighter'] })
    .play('jump-to-lightspeed')
    .pass();
  const { ready } = game.side(0);
  expect(game.play('corellian-freighter', 'yes').side(0).ready).toBe(ready);
});

it('onArrival: the card arrives with it', () => {
  expect(
    given({ hand: ['soresu-stance', 'jedi-guardian'] })
      .play('soresu-stance', 'jedi-guardian')
      .unit('jedi-guardian').upgrades,
  ).toEqual(['shield']);
});

it('onlyIf, keywords: a discount on a condition about the card', () => {
  const morgan = 'morgan-elsbeth-following-the-call';
  const paidFor = (card) =>
    20 -
    given({ leader: morgan, units: [morgan, 'wampa'], hand: [card] })
      .attack(morgan)
      .pass()
      .play(card)
      .side(0).ready;
  expect(['at-st', 'general-veers-blizzard-force-commander'].map(paidFor)).toEqual([5, 3]);
});

it('withExploit: gained for one play', () => {
  const dooku = 'count-dooku-face-of-the-confederacy';
  const game = given({ leader: dooku, hand: ['super-battle-droid'], units: ['wampa'], resources: 1 });
  expect(game.use(dooku, 'super-battle-droid').side(0).units).toEqual(['super-battle-droid']);
});

it('exploited: the units given up, as they last were', () => {
  const dooku = 'count-dooku-fallen-jedi';
  const game = given({ hand: [dooku], units: ['wampa'] }, { units: ['at-st'] });
  expect(game.play(dooku, 'wampa', 'at-st').unit('at-st').damage).toBe(4);
});

it("thisCard, attaches: its own price, and a pilot's arrival", () => {
  const red = 'red-leader-form-up';
  const game = given({ hand: [red, 'clone-pilot'], units: ['sullustan-spacer'] }).play(red);
  expect(game.side(0).ready).toBe(17);
  expect(game.pass().playVia('piloting', 'clone-pilot').side(0).units).toContain('x-wing');
});

it("inResourcesOf: a card of the opponent's resources", () => {
  const game = given({ hand: ['tear-this-ship-apart'] }, { resources: { cards: ['wampa'] }, deck: ['repair'] }).play(
    'tear-this-ship-apart',
    'wampa',
  );
  expect([game.unit('wampa'), game.side(1).resources]).toMatchObject([{ owner: 1, controller: 0 }, ['repair']]);
});

it('withKeyword, inResources: only those with the keyword', () => {
  const game = given({
    hand: ['when-has-become-now'],
    units: [MARINE],
    resources: { ready: 9, cards: ['armor-of-fortune', 'resilient*8'] },
  });
  expect(game.play('when-has-become-now', 'armor-of-fortune').offers).toEqual([['0:armor-of-fortune', 'done']]);
});

it('deploying: a deploy with a cost of its own', () => {
  const game = given({ leader: 'chewbacca-hero-of-kessel', resources: 4 }).deploy();
  expect(game.side(0)).toMatchObject({ ready: 0, leader: { deployed: true } });
});

it('flipOnto, deploysAsUsual: a flip is no deploy', () => {
  const poe = 'poe-dameron-i-can-fly-anything';
  const game = given({ leader: poe, units: ['at-st'] }).use(poe);
  expect([game.unit('at-st').upgrades, game.side(0).leader.epicUsed]).toEqual([[poe], false]);
});

it('ignoringOnePenalty: one icon is spared, and only of the named aspects', () => {
  const game = given({ base: 'coaxium-mine', hand: ['death-star-stormtrooper'] });
  expect(game.use('coaxium-mine', 'death-star-stormtrooper').side(0).ready).toBe(17);
});
