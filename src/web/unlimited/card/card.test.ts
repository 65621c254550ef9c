import { expect, test } from 'vitest';
import { factsById, printedCards } from '../../../unlimited/cards/all-facts.ts';
import { explainKeywords } from './keywords.ts';
import { printedAddress } from './printed.tsx';

const byCode = (code) => printedCards.find((facts) => facts.code === code);

test('keywords are explained, but not names and traits that look like them', () => {
  const text = ['**Raid 2**. Give a Bounty Hunter **Sentinel**.', 'Play [[daring-raid|Hidden Sharpshooter]].'];
  expect(explainKeywords(text).map(([keyword]) => keyword)).toEqual(['Raid', 'Sentinel']);
});

test('printed pictures have padded numbers, except in two sets', () => {
  const first = (set) => printedCards.find((facts) => facts.set === set);
  expect(printedAddress(byCode('SOR_005'), true)).toBe('https://cdn.swu-db.com/images/cards/SOR/005-b.png');
  expect(printedAddress(first('IBH'), false)).toMatch(/\/IBH\/1\.png$/);
  expect(printedAddress(first('TS26'), false)).toMatch(/\/TS26\/1\.png$/);
  expect(printedAddress(factsById.get('shield'), false)).toBeUndefined();
});
