import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { InputError } from '../../core/input-error.ts';
import { given } from '../testing/given.ts';
import { editPosition } from './edit-position.ts';
import { loadPosition } from './load-position.ts';
import { readPosition } from './read-position.ts';
import { positionOf, writePosition } from './write-position.ts';

const sample = () => JSON.parse(readFileSync(new URL('samples/position-1.json', import.meta.url), 'utf8'));
const load = (json) => loadPosition(readPosition(json));

it('loads a position of version 1 and writes it back as it was', () => {
  expect(writePosition(positionOf(load(sample())))).toEqual(sample());
});

it('takes a position without a version as version 1', () => {
  expect(readPosition({ ...sample(), version: undefined })).toEqual(readPosition(sample()));
});

it("works out a unit's arena, power and HP when they are left out", () => {
  const json = sample();
  json.players[1].units = [{ card: 'alliance-x-wing', upgrades: ['experience'] }];
  expect(positionOf(load(json)).players[1].units[0]).toMatchObject({ arena: 'space', power: 3, hp: 4 });
});

it.each([
  [(json) => Object.assign(json, { version: 2, turn: 1 }), 'version: only version 1 can be read'],
  [(json) => Object.assign(json, { active: 2 }), 'active: a player is 0 or 1'],
  [(json) => Object.assign(json, { phase: 'regroup' }), 'must be in the action phase'],
  [(json) => Object.assign(json.players[0], { hnad: [] }), 'players[0]: Unrecognized key: "hnad"'],
  [(json) => Object.assign(json.players[1].base, { damage: -1 }), 'players[1].base.damage'],
  [(json) => json.players[0].hand.push('Wampa'), 'players[0].hand[2]: a card id is written like'],
  [(json) => json.players[0].hand.push('wampa*999'), 'at most 500 cards'],
  [(json) => json.players[0].hand.push('wompa'), 'No card has the id "wompa"'],
  [(json) => json.players[0].hand.push('shield'), 'it is a token'],
  [(json) => json.players[0].units.push({ card: 'repair' }), 'Repair cannot be a unit'],
  [(json) => json.players[0].units.shift(), 'must be "deployed" exactly when'],
  [(json) => json.players[0].units.push(json.players[0].units[0]), 'can be in play only once'],
  [(json) => Object.assign(json.players[1].resources, { ready: 4 }), '4 ready resources, but only 3'],
])('refuses a position that cannot be (%#)', (spoil, message) => {
  const json = sample();
  spoil(json);
  expect(() => load(json)).toThrow(InputError);
  expect(() => load(json)).toThrow(message);
});

it('keeps lasting effects through an edit, on the copy that had them', () => {
  const game = given({ hand: ['tactical-advantage'], units: ['wampa', 'wampa'] }).play('tactical-advantage', 'wampa#2');
  const json = writePosition(game.position);
  json.players[0].units.reverse();
  json.players[0].units[0].damage = 6;
  json.players[0].hand = ['repair'];
  editPosition(game.state, readPosition(json));
  expect(game.unit('wampa#2')).toMatchObject({ damage: 6, hp: 7 });
  expect(game.side(0).hand).toEqual(['repair']);
});
