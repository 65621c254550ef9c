import { expect, test } from 'vitest';
import { Layout } from '../../core/features.ts';
import { Random } from '../../core/random.ts';
import { Network } from '../network/network.ts';
import { Gradients } from './gradients.ts';
import { Learner } from './learner.ts';

function layoutOf(...names) {
  const layout = new Layout();
  for (const name of names) layout.one(name);
  return layout;
}

/** Even cards are tagged "good" and odd ones "bad". */
const cards = Array.from({ length: 12 }, (_, i) => ({ name: `card ${i}`, tags: () => [i % 2 === 0 ? 'good' : 'bad'] }));
const vocabulary = {
  counts: layoutOf('bias', 'round'),
  itemFeatures: layoutOf('present', 'damage'),
  optionFeatures: layoutOf('play', 'cost'),
  pools: ['board', 'hand'],
  boardPools: 1,
  cards,
};

function positionOf({ position }, inPlay, inHand = 0) {
  position.clear();
  for (const [pool, card] of [inPlay, inHand].entries()) {
    position.begin(pool);
    position.addCard(card, pool);
    position.add(0);
    position.add(1, 2);
  }
  position.counts[1] = 3;
  position.finish();
  return position.copy();
}

function optionOf({ option }, card) {
  option.clear();
  option.begin(0);
  option.addCard(card, 0);
  option.add(0);
  return option.copy();
}

const newLearner = () => new Learner(vocabulary, Random.from('seed'));

test.each([
  ['trunk', 1],
  ['trunk', 2 + 40],
  ['outlook', 1],
  ['outlook', 2 + 3],
  ['middle', 96],
  ['value', 0],
  ['items', 1],
  ['context', 1],
  ['policy', 0],
  ['options', 0],
])('the gradient of %s row %i is the slope that a small change shows', (name, row) => {
  const { network } = newLearner();
  const isPolicy = ['context', 'policy', 'options'].includes(name);
  positionOf(network, 1, 2);
  optionOf(network, 3);
  const output = () => {
    const value = network.value();
    network.keepContext(0);
    return isPolicy ? network.preference(0) : value;
  };
  output();
  const gradients = new Gradients(network, network.spare);
  if (isPolicy) {
    gradients.ofOption(1);
    gradients.ofContext();
  } else gradients.ofValue(1);
  const { address, width } = network.tables[name];
  for (let at = address / 4 + row * width, left = width; left > 0; left--, at++) {
    const [before, weight] = [output(), network.floats[at]];
    network.floats[at] = weight + 1e-5;
    const slope = (output() - before) / (network.floats[at] - weight);
    network.floats[at] = weight;
    expect(network.floats[at + network.size / 4]).toBeCloseTo(slope, 1.7);
  }
});

test('an unseen card is judged by its tags, and a known one can differ from them', () => {
  const learner = newLearner();
  const chanceWith = (card) => learner.chanceIn(positionOf(learner.network, card));
  const seen = [0.8, 0.2, 0.8, 0.2, 0.8, 0.2, 0.8, 0.2, 0.3];
  const batch = seen.map((target, card) => ({ position: positionOf(learner.network, card), target }));
  for (let step = 0; step < 400; step++) learner.fitValue(batch, 0.005);
  expect(chanceWith(8)).toBeCloseTo(0.3, 1);
  expect(chanceWith(0)).toBeCloseTo(0.8, 1);
  expect(chanceWith(10) - chanceWith(11)).toBeGreaterThan(0.2);
});

test('the policy learns to prefer what the search did', () => {
  const learner = newLearner();
  const { network } = learner;
  const exampleOf = (targets) => ({
    position: positionOf(network, 0),
    options: [0, 1].map((card) => optionOf(network, card)),
    targets,
  });
  for (const targets of [
    [0.9, 0.1],
    [0.1, 0.9],
  ]) {
    for (let step = 0; step < 150; step++) learner.fitPolicy([exampleOf(targets)], 0.005);
    expect(learner.fitPolicy([exampleOf(targets)], 0)).toBe(1);
  }
});

test('saved weights give the same value in a network with more cards and features', () => {
  const learner = newLearner();
  for (let step = 0; step < 20; step++)
    learner.fitValue([{ position: positionOf(learner.network, 4), target: 1 }], 0.05);
  const grown = {
    ...vocabulary,
    cards: [{ name: 'new', tags: () => ['novel'] }, ...cards],
    counts: layoutOf('bias', 'round', 'new'),
  };
  const network = Network.of(grown, { game: 'toy', games: 1, tables: learner.network.save() });
  positionOf(learner.network, 4, 0);
  positionOf(network, 5, 1);
  expect(network.value()).toBe(learner.network.value());
});
