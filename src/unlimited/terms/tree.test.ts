import { expect, test } from 'vitest';
import { factsById } from '../cards/all-facts.ts';
import { definitionOf } from '../cards/pool.ts';
import { a, choose, deal, defeat, enemy, self, unit } from './index.ts';
import { nodeOf, walk } from './tree.ts';

const written = (arg) => (arg?.op ? `${arg.op}(${arg.args.map(written).join(' ')})` : `${arg}`);
const isOpaque = (term) => [...walk(nodeOf(term))].some(([{ op }]) => op === 'opaque');

test('a term records what it was written with, and a lambda its result', () => {
  expect(written(nodeOf(choose(a(unit(enemy, 'Rebel')), (it) => deal(it.amount, it, { from: self }))))).toBe(
    'choose(a(unit(enemy() Rebel)) lambda(it(0) deal(amountOf(it(0)) it(0) options(from(self())))))',
  );
});

test('walk gives the path to each node', () => {
  const paths = [...walk(nodeOf(deal(2, a(unit()))))].map(([{ op }, path]) => `${op} ${path}`);
  expect(paths).toEqual(['deal ', 'a 1', 'unit 1,0']);
});

test('an altered copy does not pass for its original', () => {
  expect(isOpaque(defeat({ ...self, all: () => [] }))).toBe(true);
});

test('every ability of every card and token walks down to plain values', () => {
  const opaque = [...factsById.keys()].filter((id) => {
    const { front, back, pilot } = definitionOf(id);
    return [front, back, pilot].some(({ printed }) => printed.abilities.some(isOpaque));
  });
  expect(factsById.size).toBeGreaterThan(2547);
  expect(opaque).toEqual([]);
});
