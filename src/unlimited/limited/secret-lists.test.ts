import { expect, test } from 'vitest';
import { Match } from '../../core/match.ts';
import { Random } from '../../core/random.ts';
import { unlimitedGame } from '../../table/games/unlimited.ts';
import { shippedRatings } from '../../table/shipped-ratings.ts';
import { toDeck } from '../decks/to-deck.ts';
import { idOf } from '../rules/card.ts';
import { unlimited } from '../unlimited.ts';
import { suggestDeck } from './build.ts';
import { sealedPool } from './pool.ts';

const [own, other] = ['a', 'b'].map((seed) => toDeck(suggestDeck(sealedPool('SOR', seed), shippedRatings())));

/** At seat 0's first action, against a deck of nothing but one card, of which it has seen none. */
function against(card, secretLists) {
  const decks = [own, { ...other, cards: Array(30).fill(card) }];
  const match = new Match(unlimited, unlimited.start({ decks, first: 0, secretLists }), (step) => `${step}`);
  while (match.prompt(0)?.kind !== 'action')
    for (const seat of match.deciding) match.answer(seat, match.decision(seat).keys[0]);
  return match;
}

const weighed = (match) => unlimitedGame.judge.weigh(match.decision(0), Random.from('weigh'));

function imagined(state) {
  const world = unlimited.copy(state);
  unlimited.redeal(world, 0, Random.from('deal'));
  return world.sides[1].deck.map(idOf);
}

test('what a bot imagines and how it judges do not depend on a secret list, as they do on an open one', () => {
  const [one, another] = ['vanquish', 'tieln-fighter'].map((card) => against(card, ['SOR']));
  expect(imagined(one.settled)).toEqual(imagined(another.settled));
  expect(weighed(one)).toEqual(weighed(another));
  expect(weighed(against('vanquish'))).not.toEqual(weighed(against('tieln-fighter')));
});

test('a checkpoint keeps the lists secret', () => {
  const state = unlimited.copy(against('vanquish', ['SOR']).settled);
  state.next = 'round';
  const restored = unlimited.restore(JSON.parse(JSON.stringify(unlimited.checkpoint(state))));
  expect(new Set(imagined(restored)).size).toBeGreaterThan(10);
});
