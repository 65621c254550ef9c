import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toyRules } from '../../test/toy-game.ts';
import { Match } from './match.ts';
import { Random } from './random.ts';
import { AnswerError } from './step-run.ts';

const rules = toyRules();

function dealt(setup = {}) {
  const origin = rules.start({ seats: 2, ...setup });
  const match = new Match(rules, origin, String);
  for (const seat of origin.seats.keys()) match.answer(seat, 'keep');
  return match;
}

const firstCard = (match) => match.prompt(0).options[0].key;

test('seats that decide at once may answer in either order', () => {
  const played = (...answers) => {
    const match = new Match(rules, rules.start({ seats: 2 }), String);
    expect(match.deciding).toEqual([0, 1]);
    for (const answer of answers) match.answer(...answer);
    return match.state;
  };
  expect(played([1, 'swap'], [0, 'keep'])).toEqual(played([0, 'keep'], [1, 'swap']));
  expect(played([1, 'swap'], [0, 'keep'])).not.toEqual(played([0, 'swap'], [1, 'keep']));
});

test('in a shared turn, whoever answers first takes the step', () => {
  const match = dealt({ shared: true });
  match.answer(1, 'play');
  expect(match.deciding).toEqual([1]);
});

test('a wrong answer, or a fault in the rules, leaves the match as it was', () => {
  const match = dealt({ extra: ['explode'] });
  const before = structuredClone([match.state, match.log('all'), match.current]);
  expect(() => match.answer(1, 'draw')).toThrow(AnswerError);
  expect(() => match.answer(0, 'fly')).toThrow(AnswerError);
  expect(() => match.answer(0, 'explode')).toThrow('A fault');
  expect([match.state, match.log('all'), match.current]).toEqual(before);
});

test('others see nothing of an action that can still be withdrawn', () => {
  const match = dealt();
  const before = [match.view(1), match.log(1), match.view('spectator')];
  match.answer(0, 'play');
  match.answer(0, firstCard(match));
  expect(match.view(0).seats[0].played).toHaveLength(1);
  expect([match.view(1), match.log(1), match.view('spectator')]).toEqual(before);
  expect([match.canGoBack(0), match.canGoBack(1)]).toEqual([true, false]);
});

test('asking another seat commits the step', () => {
  const match = dealt();
  match.answer(0, 'dare');
  expect(match.canGoBack(0)).toBe(false);
  expect(match.log(1)).toEqual([{ text: '{0} dare', depth: 0 }]);
});

test('a secret line is read only by its seats', () => {
  const match = dealt();
  match.answer(0, 'draw');
  const card = match.state.seats[0].hand.at(-1);
  const lastLines = [0, 'all', 1, 'spectator'].map((viewer) => match.log(viewer).at(-1));
  expect(lastLines).toEqual([card, card, 'a card', 'a card'].map((text) => ({ text, depth: 1 })));
});

test('doing the same after a rewind meets the same chance', () => {
  const match = dealt();
  const roll = () => {
    match.answer(0, 'play');
    for (const key of [firstCard(match), 'rolling']) match.answer(0, key);
    return match.state;
  };
  const first = roll();
  match.rewind(1, 0);
  expect(match.state.seats[0].roll).toBeUndefined();
  expect(roll()).toEqual(first);
});

test('any seat may resign at any prompt, and a half-made action is then void', () => {
  const match = dealt({ seats: 3 });
  match.answer(0, 'play');
  match.answer(0, firstCard(match));
  match.answer(2, 'conceded');
  expect([match.state.seats[0].played, match.deciding, match.result]).toEqual([[], [0], undefined]);
  match.answer(0, 'timed-out');
  expect(match.result).toEqual({ winners: [1], reason: 'timed-out' });
  expect(() => match.answer(1, 'conceded')).toThrow(AnswerError);
});

test('a bot imagines worlds that keep what it knows and owe nothing to what it does not', () => {
  const imagined = (match, seed) => match.decision(0).imagine(Random.from(seed), () => 0);
  const match = dealt();
  const world = imagined(match, 'a');
  expect([...world.seats[0].played, ...world.seats[0].hand]).toEqual(match.state.seats[0].hand);
  expect(imagined(match, 'b').seats[1].hand).not.toEqual(world.seats[1].hand);

  const otherwise = rules.copy(match.state);
  const [hidden] = otherwise.seats.slice(1);
  [hidden.hand, hidden.deck] = [hidden.deck.slice(0, 4), [...hidden.deck.slice(4), ...hidden.hand]];
  expect(imagined(new Match(rules, otherwise, String), 'a')).toEqual(world);
});

test('rewinding to any moment gives the position of that moment', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 25 }), fc.nat(), (picks, back) => {
      const match = new Match(rules, rules.start({ seats: 3, goal: 99 }), String);
      const moments = picks.map((pick) => {
        const moment = [match.steps.length, match.current.answers.length, match.view('all'), match.log('all')];
        const seat = match.deciding[pick % match.deciding.length];
        if (pick % 3 === 0) match.rest();
        const { keys } = match.decision(seat);
        match.answer(seat, keys[pick % keys.length]);
        return moment;
      });
      const [steps, answers, ...seen] = moments[back % moments.length];
      match.rewind(steps, answers);
      expect([match.view('all'), match.log('all')]).toEqual(seen);
    }),
    { seed: 1, numRuns: 40 },
  );
});
