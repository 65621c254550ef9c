import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('6.3.2: a ready unit attacks an enemy unit in its arena, or the base', () => {
  const units = ['wampa', 'alliance-x-wing', { card: 'at-st', exhausted: true }];
  expect(given({ units }, { units: ['swoop-racer'] }).legal.attack).toEqual({
    wampa: ['swoop-racer', 'base'],
    'alliance-x-wing': ['base'],
  });
});

it('6.3.4a: an exhausted defender strikes back, at the same time', () => {
  const game = given({ units: ['battlefield-marine'] }, { units: [{ card: 'swoop-racer', exhausted: true }] });
  game.attack('battlefield-marine', 'swoop-racer');
  expect([game.side(0).units, game.side(1).units]).toEqual([[], []]);
});

it('6.3.3: attacking exhausts the attacker and not the defender', () => {
  const game = given({ units: ['wampa'] }, { units: ['consular-security-force'] });
  game.attack('wampa', 'consular-security-force');
  expect([game.unit('wampa').exhausted, game.unit('consular-security-force').exhausted]).toEqual([true, false]);
});

it('6.3.4c: there is no combat damage once the defender has gone', () => {
  const game = given({ units: ['sabine-wren-explosives-artist'] }, { units: ['death-star-stormtrooper'] });
  game.attack('sabine-wren-explosives-artist', 'death-star-stormtrooper', 'death-star-stormtrooper');
  expect([game.unit('sabine-wren-explosives-artist').damage, game.side(1).damage]).toEqual([0, 0]);
});

it('6.3.5c: a unit defeated by damage dealt first does not strike back', () => {
  const game = given({ units: ['han-solo-reluctant-hero'] }, { units: ['wampa'] });
  expect(game.attack('han-solo-reluctant-hero', 'wampa').unit('han-solo-reluctant-hero').damage).toBe(0);
});

it('7.5.6d: a unit with Grit that survives damage dealt first strikes back harder', () => {
  const game = given({ hand: ['shoot-first'], units: ['consular-security-force'] }, { units: ['rugged-survivors'] });
  expect(game.play('shoot-first', 'rugged-survivors').side(0).discard).toContain('consular-security-force');
});

it('6.3.5e: a bonus for an attack ends with it', () => {
  const game = given({ hand: ['surprise-strike'], units: ['wampa'] }).play('surprise-strike', 'base');
  expect([game.side(1).damage, game.unit('wampa').power]).toEqual([7, 4]);
});

it('6.3.1: a granted Saboteur already counts when the defender is chosen', () => {
  const game = given({ hand: ['precision-fire'], units: ['wampa'] }, { units: ['cell-block-guard'] });
  expect(game.play('precision-fire', 'base').side(1).damage).toBe(4);
});

it('6.3.0d: an ability that attacks needs a ready unit', () => {
  const game = given({ hand: ['surprise-strike'], units: [{ card: 'wampa', exhausted: true }] });
  expect(game.play('surprise-strike').side(1).damage).toBe(0);
});

it('a unit that can attack into the other arena obeys only the Sentinels of its own', () => {
  const game = given({ units: ['strafing-gunship'] }, { units: ['cell-block-guard', 'wampa'] });
  expect(game.legal.attack['strafing-gunship']).toEqual(['cell-block-guard', 'wampa', 'base']);
});

it('a unit that attacks two deals its full power to each, and one Shield stops both answers', () => {
  const maul = 'darth-maul-revenge-at-last';
  const game = given({ units: [{ card: maul, upgrades: ['shield'] }] }, { units: ['wampa', 'at-st'] });
  game.attack(maul, 'wampa', 'at-st');
  expect([game.side(1).units, game.unit('at-st').damage, game.unit(maul).damage]).toEqual([['at-st'], 5, 0]);
});

it("6.3.4: a defender's power is measured before its Shield is used up", () => {
  const game = given(
    { units: ['wampa'] },
    { units: [{ card: 'axe-woves-accomplished-warrior', upgrades: ['shield'] }] },
  );
  expect(game.attack('wampa', 'axe-woves-accomplished-warrior').unit('wampa').damage).toBe(3);
});
