import { expect, test } from 'vitest';
import { hintFor } from './hint.ts';

const source = { id: 'c-3po-protocol-droid' };
const options = [{ kind: 'word' }];

test('a question is followed by what its answer is for', () => {
  const text = '[[c-3po-protocol-droid|C-3PO]]: Choose a number.';
  expect(hintFor({ text, source, options })).toMatch(/^Look at the top card of your deck/);
});

test('a price shows how it is made up', () => {
  const parts = [
    { label: 'Printed cost', amount: 4 },
    { label: 'Wampa', amount: -2 },
  ];
  expect(hintFor({ text: '', options, price: { total: 2, parts } })).toBe('**Costs 2**: Printed cost 4, Wampa −2.');
});

test('a search that finds nothing says so', () => {
  expect(hintFor({ text: '', options: [{ kind: 'done' }], shown: [source] })).toBe('None of these can be picked.');
});
