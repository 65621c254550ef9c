import { describe, expect, test } from 'vitest';
import { ruleOf } from '../../learn/course.ts';
import { judge } from '../../learn/lessons/judge.ts';
import { answersIn, openPractice } from '../../learn/practice-table.ts';
import { findRule } from '../../learn/rules/find-rule.ts';
import { lessons as unlimitedLessons } from '../../unlimited/lessons/courses.ts';
import { realmsRules } from '../rulebook.ts';
import { school } from './school.ts';

const lessons = school.courses.flatMap((course) => course.lessons);

function begin(lesson) {
  const table = openPractice(school.game, school.startOf(lesson), () => lesson.wishes ?? []);
  return (keys) => {
    for (const key of keys) {
      table.play(0, { type: 'answer', key });
      while (table.playBot());
    }
    return judge(school, lesson, answersIn(table.record()));
  };
}

describe.each(lessons)('the lesson $id', (lesson) => {
  test('is met by its solution, and not before its end', () => {
    const play = begin(lesson);
    expect([play(lesson.solution.slice(0, -1)).state, play(lesson.solution.slice(-1)).state]).toEqual(['open', 'met']);
  });

  test('is lost by its mistake', () => expect(begin(lesson)(lesson.mistake).state).toBe('lost'));
  test('is lost by ending the turn', () => expect(begin(lesson)(['end']).state).toBe('lost'));

  test('is met by following the pointer', () => {
    const play = begin(lesson);
    let verdict = play([]);
    for (let left = lesson.solution.length + 2; verdict.next && left > 0; left--) verdict = play([verdict.next]);
    expect(verdict.state).toBe('met');
  });

  test('links to a rule, and only to cards of its position', () => {
    expect(findRule(realmsRules, ruleOf(lesson))).toBeDefined();
    const linked = [lesson.brief, lesson.task, lesson.hint, lesson.moral].join().match(/(?<=\[\[)[^|]+/g) ?? [];
    for (const id of linked) expect(JSON.stringify(school.startOf(lesson))).toContain(`"${id}"`);
  });
});

test('progress is stored by id, so no lesson has that of another, of either game', () => {
  const ids = [...lessons, ...unlimitedLessons].map(({ id }) => id);
  expect(new Set([...ids, 'unlimited', 'realms']).size).toBe(ids.length + 2);
});
