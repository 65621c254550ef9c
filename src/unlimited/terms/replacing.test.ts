import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';

it('firstTimeEachPhase: only the first', () => {
  const cannon = 'umbaran-mobile-cannon';
  const game = given({ hand: ['open-fire*2'] }, { units: [cannon] });
  expect([game.play('open-fire').unit(cannon).damage, game.pass().play('open-fire').unit(cannon)]).toEqual([
    0,
    undefined,
  ]);
});

it('increase, prevent: damage is raised or lowered', () => {
  const vigil = 'vigil-securing-the-future';
  const damageTo = (card) =>
    given({ hand: ['open-fire'] }, { units: [vigil, 'wampa'] })
      .play('open-fire', card)
      .unit(card).damage;
  expect([vigil, 'wampa'].map(damageTo)).toEqual([5, 3]);
});

it('atThePriceOf: an optional prevention with a cost', () => {
  const mando = 'the-mandalorian-devoted-rescuer';
  const game = given({ hand: ['open-fire'] }, { units: [{ card: mando, upgrades: ['shield'] }, 'wampa'] }).play(
    'open-fire',
    'wampa',
    'shield',
  );
  expect([game.unit('wampa').damage, game.unit(mando).upgrades]).toEqual([0, []]);
});

it('preventAllBut, moreThan: a cap', () => {
  expect(
    given({ units: ['at-st'] }, { units: ['at-attin-safety-droid'] })
      .attack('at-st', 'base')
      .side(1).damage,
  ).toBe(4);
});

it('redirectTo: another unit takes it', () => {
  const maul = 'maul-shadow-collective-visionary';
  const game = given({ units: [maul, 'underworld-thug'] }, { units: ['jawa-scavenger'] }).attack(
    maul,
    'jawa-scavenger',
    'underworld-thug',
  );
  expect([game.unit(maul).damage, game.unit('underworld-thug').damage]).toEqual([0, 2]);
});

it('createsTokens: their number is doubled', () => {
  const game = given({ hand: ['windfall'], units: ['moff-jerjerrod-we-shall-redouble-our-efforts'] }).play(
    'windfall',
    'yes',
  );
  expect(game.side(0)).toMatchObject({ credits: 6, units: [] });
});

it('a doubled Force token is still one, and the other does not linger', () => {
  const avar = 'avar-kriss-marshal-of-starlight';
  const { state } = given({ leader: avar, units: ['moff-jerjerrod-we-shall-redouble-our-efforts'] }).use(avar, 'yes');
  expect(state.live.filter(({ role }) => role === 'marker')).toHaveLength(1);
});

it('isCaptured: something else happens instead', () => {
  const ig = 'ig-11-i-cannot-be-captured';
  const game = given({ hand: ['take-captive'], units: ['wampa'] }, { units: [ig] }).play('take-captive');
  expect([game.side(1).discard, game.unit('wampa')]).toMatchObject([[ig], { damage: 3, captured: [] }]);
});

it('searchesTop, double: a search goes deeper', () => {
  const game = given({
    hand: ['recruit'],
    units: [{ card: MARINE, upgrades: ['arcana-star-map-path-to-peridea'] }],
    deck: ['repair*9', 'wampa', 'at-st'],
  });
  expect(game.play('recruit', 'wampa').offers).toEqual([['0:wampa', 'done']]);
});
