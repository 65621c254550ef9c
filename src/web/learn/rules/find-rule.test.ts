import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { realmsRules as realms } from '../../realms/rulebook.ts';
import { unlimitedRules as unlimited } from '../../unlimited/rulebook/index.ts';
import { findRule } from './find-rule.ts';

test.each(Object.entries({ unlimited, realms }))(
  'every topic and number of %s has an address of its own',
  (_, book) => {
    for (const topic of book.chapters.flatMap(({ topics }) => topics)) {
      expect(findRule(book, topic.id)?.topic).toBe(topic);
      for (const point of topic.points) if (point.number) expect(findRule(book, point.number)?.point).toBe(point);
    }
  },
);

test('a number without a point of its own finds the nearest', () => {
  const numberOf = (rule: string) => findRule(unlimited, rule)?.point?.number;
  expect(['7.6.8A', '7.5.8.d', '5.6', '7.5.1', '8.99', '99'].map(numberOf)).toEqual([
    '7.6.8.a',
    '7.5.8',
    '5.6.1',
    '7.5.1',
    undefined,
    undefined,
  ]);
});

test('every rule that the engine cites is explained under that number or one that contains it', () => {
  const folder = new URL('../../../unlimited/', import.meta.url);
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /^(rules|terms|view).*(?<!test)\.ts$/.test(name),
  );
  const cited = sources.flatMap(
    (name) => readFileSync(new URL(name, folder), 'utf8').match(/(?<=')\d+(\.\d+)+(\.[a-z])?(?=')/g) ?? [],
  );
  expect(cited).toContain('1.9.6');
  const explained = (rule: string) => {
    const number = findRule(unlimited, rule)?.point?.number;
    return `${rule}.`.startsWith(`${number}.`) || `${number}.`.startsWith(`${rule}.`);
  };
  expect([...new Set(cited)].filter((rule) => !explained(rule))).toEqual([]);
});
