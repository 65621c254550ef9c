import { describe, expect, test } from 'vitest';
import { plainText } from '../../../core/text.ts';
import { unlimitedGame } from '../../../table/games/unlimited.ts';
import { ruleOf } from '../../learn/course.ts';
import { judge } from '../../learn/lessons/judge.ts';
import { answersIn, openPractice } from '../../learn/practice-table.ts';
import { findRule } from '../../learn/rules/find-rule.ts';
import { KEYWORDS } from '../card/keywords.ts';
import { unlimitedRules } from '../rulebook/index.ts';
import { lessons } from './courses.ts';
import { positionOf } from './lesson.ts';
import { school } from './school.ts';

function begin(lesson) {
  const table = openPractice(unlimitedGame, { position: positionOf(lesson) }, () => lesson.wishes ?? []);
  const verdict = () => judge(school, lesson, answersIn(table.record()));
  /** Gives the answers, each while the lesson is still open, and returns the verdict. */
  const play = (keys) => {
    for (const key of keys) {
      expect(verdict().state, `before ${key}`).toBe('open');
      expect(table.prompt(0).options.map((option) => option.key)).toContain(key);
      table.play(0, { type: 'answer', key });
      while (table.playBot());
    }
    return verdict();
  };
  return { table, play };
}

describe.each(lessons)('the lesson $id', (lesson) => {
  test('is met by its solution', () => expect(begin(lesson).play(lesson.solution).state).toBe('met'));
  test('is lost by its mistake', () => expect(begin(lesson).play(lesson.mistake).state).toBe('lost'));
  const waiting = lesson.secondRival ? 'initiative' : 'pass';
  test('is lost by waiting', () => expect(begin(lesson).play([waiting]).state).toBe('lost'));

  test('is met by following the pointer, in no more answers than the solution has', () => {
    const { play } = begin(lesson);
    let verdict = play([]);
    for (const _ of lesson.solution) if (verdict.next) verdict = play([verdict.next]);
    expect(verdict.state).toBe('met');
  });

  test('links to a rule, and only to cards of its position', () => {
    expect(findRule(unlimitedRules, ruleOf(lesson))).toBeDefined();
    const linked = [lesson.brief, lesson.task, lesson.hint, lesson.moral].join().match(/(?<=\[\[)[^|]+/g) ?? [];
    for (const id of linked) expect(JSON.stringify(positionOf(lesson))).toContain(`"${id}"`);
  });
});

test('every keyword has a lesson, and no two lessons share an id', () => {
  const ids = lessons.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(Object.keys(KEYWORDS).map((keyword) => keyword.toLowerCase())));
  expect(new Set([...ids, 'unlimited', 'realms']).size).toBe(ids.length + 2);
});

test('the lesson on nested triggers shows the order that it teaches', () => {
  const lesson = lessons.find(({ id }) => id === 'nested-triggers');
  const { table, play } = begin(lesson);
  play(lesson.solution);
  const log = table.snapshot(0).log.map(({ text }) => plainText(text));
  expect(log.flatMap((line) => line.match(/^(Greedo|Admiral Motti|Vanguard Infantry)(?=.*:$)/)?.[0] ?? [])).toEqual([
    'Greedo',
    'Admiral Motti',
    'Vanguard Infantry',
  ]);
});
