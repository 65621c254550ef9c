import { expect } from 'vitest';
import { card, GUARD, MARINE, tired, WALKER, WAMPA, X_WING } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

card('allegiant-general-pryde-heartless-efficiency', 'trains the strongest friend', (id) => {
  expect(
    given({ units: [id, MARINE, WAMPA] }, { units: [WALKER] })
      .attack(id, WALKER)
      .unit(WAMPA).power,
  ).toBe(5);
});

card('director-krennic-architect-of-annihilation', 'plays a dear unit for 2 less', (id) => {
  const game = given({ units: [id], hand: ['coastal-catamarans', WALKER] }).use(id, 'coastal-catamarans');
  expect([game.offers[0].length, game.side(0).ready]).toEqual([2, 15]);
});

card('jabba-the-hutt-bounties-left-and-right', 'adds 4 to attacks on the chosen unit only', (id) => {
  const start = () =>
    given({ units: [id, MARINE] }, { units: [GUARD, WALKER] })
      .use(id, GUARD)
      .pass();
  expect(start().attack(MARINE, GUARD).side(1).units).toEqual([WALKER]);
  expect(start().attack(MARINE, WALKER).unit(WALKER).damage).toBe(3);
});

card('admiral-motti-conan-in-command', 'trains the other Imperials', (id) => {
  const game = given({ units: [id, WALKER, MARINE] }).attack(id);
  expect([id, WALKER, MARINE].map((name) => game.unit(name).power)).toEqual([2, 7, 3]);
});

card('kylos-tie-silencer-follow-my-lead', 'can be played in the phase that it is discarded from hand', (id) => {
  const kylo = 'kylo-ren-supreme-leader';
  const game = given({ leader: kylo, hand: [id] })
    .use(kylo)
    .pass();
  expect([game.can('play', id), game.nextRound().can('play', id)]).toEqual([true, false]);
});

card('mother-talzin-the-time-has-come', 'raises a unit, and pays its cost in damage unless it is Night', (id) => {
  const hurtBy = (name) =>
    given({ hand: [id], discard: [name] })
      .play(id, name)
      .unit(id).damage;
  expect(['filthy-dianoga', 'morgan-elsbeth-tales-based-on-truths'].map(hurtBy)).toEqual([4, 0]);
});

card('darth-vader-useless-to-resist', 'gives the others Ambush', (id) => {
  expect(
    given({ units: [id], hand: [WAMPA] }, { units: [GUARD] })
      .play(WAMPA, 'yes')
      .unit(GUARD).damage,
  ).toBe(4);
});

card('devastator-lord-vaders-flagship', 'plays a Villainy unit from the top 5 for free', (id) => {
  const game = given({ hand: [id], deck: [MARINE, WALKER] }).play(id, WALKER, WALKER);
  expect(game.side(0)).toMatchObject({ units: [id, WALKER], ready: 8 });
});

card('c-3po-impulse-buy', 'draws if the trained unit reaches 6 power', (id) => {
  expect(
    ['filthy-dianoga', WAMPA].map(
      (name) =>
        given({ units: [id, name] })
          .use(id)
          .side(0).hand.length,
    ),
  ).toEqual([1, 0]);
});

card('avar-kriss-for-light-and-life', 'has Raid 1, and 1 more for each friend', (id) => {
  expect(
    given({ units: [id, MARINE, X_WING] })
      .attack(id)
      .side(1).damage,
  ).toBe(3);
});

card('mon-mothma-truth-is-an-abyss', 'sends an exhausted unit against a unit, with Overwhelm', (id) => {
  const game = given({ hand: [id], units: [tired(GUARD)] }, { units: [FILLER] }).play(id, GUARD);
  expect(game.side(1)).toMatchObject({ units: [], damage: 2 });
});

card('anakin-skywalker-destined-for-darkness', 'finds Darth Vader, who then has no penalty', (id) => {
  const vader = 'darth-vader-useless-to-resist';
  const game = given({ units: [id], deck: [FILLER, vader] }, { units: [WALKER] }).attack(id, WALKER, vader);
  expect(game.pass().play(vader).side(0).ready).toBe(12);
});

card('qui-gon-jinn-unwavering-belief', 'boosts another friend', (id) => {
  expect(
    given({ hand: [id], units: [MARINE] })
      .play(id)
      .unit(MARINE).hp,
  ).toBe(5);
});

card('mace-windu-dropping-by', 'trains as he ambushes', (id) => {
  expect(
    given({ hand: [id] }, { units: [GUARD] })
      .play(id, 'yes')
      .unit(GUARD).damage,
  ).toBe(6);
});

card('padme-amidala-with-great-pleasure', 'boosts the other Heroism units', (id) => {
  const game = given({ units: [id, MARINE, WAMPA] });
  expect([id, MARINE, WAMPA].map((name) => game.unit(name).power)).toEqual([5, 6, 4]);
});

card('negotiator-prepare-the-troops', 'resources the top card, which can then be taken back', (id) => {
  const { hand, resources } = given({ units: [id], deck: [WAMPA], resources: 1 })
    .attack(id, WAMPA)
    .side(0);
  expect([hand, resources]).toEqual([[WAMPA], [FILLER]]);
});

card('enfys-nest-no-more', 'overruns cheap units', (id) => {
  const start = () => given({ units: [id] }, { units: [MARINE, GUARD] });
  expect([start().attack(id, MARINE).side(1).damage, start().attack(id, GUARD).unit(GUARD).damage]).toEqual([3, 4]);
});

card('issue-a-command', 'draws a unit, trains one, and becomes a resource', (id) => {
  const game = given({ hand: [id], units: [MARINE], deck: [WAMPA] }).play(id);
  expect([game.side(0).hand, game.unit(MARINE).power, game.side(0).resources.includes(id)]).toEqual([[WAMPA], 4, true]);
});

card('maz-kanata-it-calls-to-you', 'grows when you resource, by an ability or in regroup', (id) => {
  const game = given({ units: [id], hand: ['resupply', WAMPA] }, { hand: [GUARD] }).play('resupply');
  expect([game.unit(id).power, game.nextRound(WAMPA, GUARD).unit(id).power]).toEqual([3, 4]);
});
