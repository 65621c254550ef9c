import { expect, test } from 'vitest';
import { Match } from '../../../../core/match.ts';
import { given } from '../../../../unlimited/testing/given.ts';
import { unlimited } from '../../../../unlimited/unlimited.ts';
import { newsBetween } from './news.ts';

/** The news of each answer in turn, and the view before them. */
function newsOf(first, second, ...keys) {
  const match = new Match(unlimited, given(first, second).state, String);
  const view = match.view(0);
  const news = keys.map((key) => {
    const before = match.view(0);
    match.answer(0, key);
    return newsBetween(before, match.view(0));
  });
  return { match, news, sides: view.sides };
}

test('turning the table is no news, however the bases differ', () => {
  const { match } = newsOf({ base: { damage: 29 }, units: [{ card: 'wampa', damage: 2 }] }, { hand: ['repair'] });
  expect(newsBetween(match.view(0), match.view(1))).toBeUndefined();
});

test('an attack is news once it comes to blows, with what it did to each card', () => {
  const { news, sides } = newsOf(
    { units: ['wampa'] },
    { units: ['battlefield-marine'] },
    'attack:wampa',
    '1:battlefield-marine',
  );
  const [wampa, marine] = sides.map(({ units }) => units[0].ref);
  expect(news[0]).toBeUndefined();
  expect(news[1]).toMatchObject({ strike: { attacker: wampa, defenders: [marine] }, defeated: [marine] });
  expect(Object.fromEntries(news[1].life)).toEqual({ [wampa]: -3, [sides[1].base.ref]: -1 });
});

test('a leader is deployed rather than played, and a unit sent back to hand is not defeated', () => {
  const { news, match } = newsOf({}, {}, 'deploy:luke-skywalker-faithful-friend');
  expect(news[0]).toMatchObject({ deployed: [match.view(0).sides[0].units[0].ref], played: [] });
  expect(newsOf({ hand: ['waylay'] }, { units: ['wampa'] }, 'play:waylay').news).toEqual([undefined]);
});
