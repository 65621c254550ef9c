import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Random } from '../../core/random.ts';
import { step } from '../rules/step.ts';
import { GUARD, hurt, MARINE, WAMPA } from '../testing/card-test.ts';
import { given } from '../testing/given.ts';
import { loadPosition } from './load-position.ts';
import { readPosition } from './read-position.ts';
import { positionOf, writePosition } from './write-position.ts';

const asText = (position) => JSON.parse(JSON.stringify(writePosition(position)));

describe('a position that is written and read again', () => {
  it('keeps a change on the copy that had it, until the phase ends', () => {
    const game = given({ hand: ['tactical-advantage'], units: [WAMPA, WAMPA] })
      .play('tactical-advantage', 'wampa#2')
      .reloaded();
    expect([game.unit('wampa#1').power, game.unit('wampa#2').power]).toEqual([4, 6]);
    expect(game.nextRound().unit('wampa#2').power).toBe(4);
  });

  it('keeps a delayed effect', () => {
    const game = given({ hand: ['sneak-attack', WAMPA] })
      .play('sneak-attack', WAMPA)
      .reloaded();
    expect(game.nextRound().side(0).discard).toContain(WAMPA);
  });

  it('keeps "the next time", for one time', () => {
    const game = given({ hand: ['close-the-shield-gate'] }, { units: [WAMPA, MARINE] });
    const again = game.play('close-the-shield-gate', '0:base').reloaded();
    expect(again.attack(WAMPA).pass().attack(MARINE).side(0).damage).toBe(3);
  });

  it('keeps a permission to play from the discard pile', () => {
    const game = given({ hand: ['vanquish'], units: [{ card: WAMPA, upgrades: ['second-chance'] }] });
    expect(game.play('vanquish').reloaded().pass().can('play', WAMPA)).toBe(true);
  });

  it("keeps a pilot's captive", () => {
    const corvus = 'corvus-inferno-squadron-raider';
    const guard = { card: 'clone-pilot', captured: [{ card: WAMPA, owner: 1 }] };
    const game = given({ hand: [corvus], units: [guard] }, { hand: ['vanquish'] }).play(corvus, 'clone-pilot');
    expect(game.reloaded().play('vanquish').side(1).units).toEqual([WAMPA]);
  });
});

it('loads the stored sample with its effects, and writes it back as it was', () => {
  const sample = JSON.parse(readFileSync(new URL('samples/position-1-lasting.json', import.meta.url), 'utf8'));
  expect(asText(positionOf(loadPosition(readPosition(sample))))).toEqual(sample);
});

describe('when play starts', () => {
  it('a dead unit is defeated, with its triggers, before the first action', () => {
    const game = given({ units: [hurt('vanguard-infantry', 2), GUARD] }).attack(GUARD, GUARD, 'base');
    expect([game.side(0).discard, game.side(1).damage]).toEqual([['vanguard-infantry'], 4]);
  });

  it('a base without HP ends the game, and nobody is asked anything', () => {
    const { state } = given({ base: { damage: 30 } });
    step(state, { chance: Random.from(''), commit() {} });
    expect(state.result.winners).toEqual([1]);
  });
});
