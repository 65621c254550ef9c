import { describe, expect, onTestFinished, test } from 'vitest';
import { Random } from '../../../core/random.ts';
import { realmsRules } from '../../realms/rulebook.ts';
import { tutorial as realms } from '../../realms/tutorial.ts';
import { unlimitedRules } from '../../unlimited/rulebook/index.ts';
import { tutorial as unlimited } from '../../unlimited/tutorial.ts';
import { findRule } from '../rules/find-rule.ts';
import { GuidedGame } from './guided-game.ts';
import { Place } from './tutorial.ts';

const RULEBOOKS = { unlimited: unlimitedRules, realms: realmsRules };

function begin(tutorial, from = 0) {
  const strays = [];
  const guide = new GuidedGame(tutorial, from, (key) => strays.push(key));
  onTestFinished(() => guide.close());
  /** The table once the opponent has nothing more to do. */
  const settled = () =>
    new Promise((resolve) => guide.subscribe((snapshot) => snapshot.deciding.includes(1) || resolve(snapshot)));
  const move = async (move) => guide.send(move, (await settled()).seq);
  return { guide, strays, settled, move, answer: (key) => move({ type: 'answer', key }) };
}

describe.each([
  ['unlimited', unlimited],
  ['realms', realms],
])('the tutorial of %s', (game, tutorial) => {
  test('ends in a win for a learner who has every step done for them', async () => {
    const { guide, strays, settled } = begin(tutorial);
    for (let moves = 0; moves < 60 && !(await settled()).result; moves++) await guide.doTask();
    expect((await settled()).result?.winners).toEqual([0]);
    expect([guide.place.task, strays]).toEqual([-1, []]);
    for (const { rule } of tutorial.steps) if (rule) expect(findRule(RULEBOOKS[game], rule), rule).toBeDefined();
  });

  test.each(['a', 'b', 'c'])('is still won by a learner who presses anything, undo included (%s)', async (seed) => {
    const { guide, strays, settled, answer, move } = begin(tutorial);
    const random = Random.from(seed);
    for (let now = await settled(); !now.result; now = await settled()) {
      const keys = now.prompt.options.map(({ key }) => key);
      expect(keys).toContain(guide.nextKey);
      if (now.canUndo && random.below(40) === 0) await move({ type: 'undo' });
      else await answer(keys[random.below(keys.length)]);
    }
    expect((await settled()).result.winners).toEqual([0]);
    expect(strays.length).toBeGreaterThan(10);
  });

  test('can be taken up at any step', async () => {
    for (const step of tutorial.steps.keys()) {
      const { guide, settled } = begin(tutorial, step);
      expect(guide.place.shown(step)).toBe(step);
      expect((await settled()).prompt.options.map(({ key }) => key)).toContain(guide.nextKey);
    }
  });
});

test('a move off the script is held back, and made once the learner goes alone, against a bot that fights', async () => {
  const { guide, strays, settled, answer } = begin(unlimited);
  await answer('initiative');
  expect([strays, (await settled()).seq]).toEqual([['initiative'], 0]);
  await guide.goAlone('initiative');
  const { view } = await settled();
  expect(view.phase).toBe('regroup');
  expect(view.sides[1].units.length).toBeGreaterThan(0);
});

test('any copy of the right card will do, wherever it lies', async () => {
  expect(new Place(realms, []).allows('play:scout#2')).toBe(true);
  const scrapping = realms.steps.findIndex((step) => step.do?.includes('discard:scout'));
  const { guide, strays, settled, answer } = begin(realms, scrapping);
  for (const key of ['play:trade-bot', 'hand:scout']) await answer(key);
  for (let tasks = 0; tasks < 10 && !(await settled()).result; tasks++) await guide.doTask();
  expect([strays, (await settled()).result?.winners]).toEqual([[], [0]]);
});
