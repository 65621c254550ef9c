import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('1.15.6: a pass gives up one turn only', () => {
  const game = given({ units: ['wampa'] }, { units: ['at-st'] });
  game.pass().attack('at-st', 'base');
  expect(game.position).toMatchObject({ active: 0, passed: false });
  expect(game.can('attack', 'wampa')).toBe(true);
});

it('1.15.6d: two passes in a row end the phase, and 1.15.5d: the holder keeps the initiative', () => {
  const game = given({}, {}, { active: 1, initiative: 1 }).pass().pass();
  expect(game.state.round).toBe(2);
  expect(game.position).toMatchObject({ active: 1, initiative: 1, passed: false });
});

it('1.15.5b: whoever takes the initiative passes for the rest of the phase', () => {
  const game = given({}, { units: ['wampa', 'at-st'] }).takeInitiative();
  game.attack('wampa', 'base').attack('at-st', 'base');
  expect(game.position.active).toBe(1);
  expect(game.pass().state.round).toBe(2);
});

it('1.15.5a: the initiative can be taken once a round', () => {
  const game = given({}).takeInitiative();
  expect(game.can('initiative')).toBe(false);
  expect(game.pass().can('initiative')).toBe(true);
});

it('1.15.5c: taking the initiative after a pass ends the phase', () => {
  const game = given({}).pass().takeInitiative();
  expect(game.state.round).toBe(2);
  expect(game.position).toMatchObject({ active: 1, initiative: 1 });
});

it('1.12.2c: the initiative changes hands the moment it is taken', () => {
  const game = given({ units: ['ardent-sympathizer'] }, {}, { initiative: 1 });
  expect(game.unit('ardent-sympathizer').power).toBe(3);
  expect(game.takeInitiative().unit('ardent-sympathizer').power).toBe(5);
});
