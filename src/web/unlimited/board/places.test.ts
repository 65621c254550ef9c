import { describe, expect, test } from 'vitest';
import { placeOptions } from './places.ts';

let refs = 0;
const card = (id, rest = {}) => ({ ref: refs++, id, upgrades: [], captured: [], ...rest });
const pile = (...cards) => ({ count: cards.length, cards });
const [held, smuggled, upgrade, captive, searched, spied] = [
  'repair',
  'vanquish',
  'resilient',
  'wampa',
  'waylay',
  'takedown',
].map((id) => card(id));
const pilot = card('luke-skywalker-faithful-friend', { deployed: true });
const unit = card('wampa', { upgrades: [upgrade, pilot], captured: [captive] });
const side = (rest) => ({
  base: card('echo-base'),
  leaders: [],
  units: [],
  markers: [],
  hand: pile(),
  deck: pile(),
  discard: pile(),
  resources: pile(),
  ...rest,
});
const view = {
  sides: [
    side({ hand: pile(held), resources: pile(smuggled), units: [unit], leaders: [pilot] }),
    side({ hand: pile(spied) }),
  ],
};
const place = (kind, cards, rest = {}) =>
  placeOptions(view, { kind, options: cards.map((card) => ({ kind: 'card', card })), ...rest }, 0);

describe('cards that the table does not draw whole', () => {
  test('stand beside the hand during an action, saying where they lie', () => {
    expect(place('action', [smuggled]).besideHand).toEqual([{ card: smuggled, from: "{0's} resources" }]);
  });

  test('stand beside the hand when they are attached, a leader as a pilot included', () => {
    const { besideHand, inTray } = place('card', [upgrade, pilot, captive]);
    expect(besideHand.map(({ from }) => from.split(' ')[0])).toEqual(['On', 'On', 'Held']);
    expect(inTray).toEqual([]);
  });

  test('include the captive of a guard that has become a pilot', () => {
    const held = card('wampa');
    const ship = card('alliance-x-wing', { upgrades: [card('wampa', { captured: [held] })] });
    const prompt = { kind: 'card', options: [{ kind: 'card', card: held }] };
    expect(placeOptions({ sides: [side({ units: [ship] })] }, prompt, 0).besideHand).toEqual([
      { card: held, from: expect.stringMatching(/^Held by/) },
    ]);
  });

  test('never cover another option', () => {
    expect(place('card', [unit, held, spied])).toMatchObject({ besideHand: [{ card: spied }], inTray: [] });
  });

  test('otherwise fill the tray, with those that are only shown', () => {
    const { inTray } = place('card', [searched], { shown: [spied, searched] });
    expect(inTray.map(({ card }) => card)).toEqual([spied, searched]);
  });
});

test('two triggers of one card are worded apart, and two ways to play it share the card', () => {
  const options = ['trigger', 'trigger', 'play', 'play'].map((kind) => ({ kind, card: held }));
  const { worded, onCards } = placeOptions(view, { kind: 'play', options }, 0);
  expect(worded).toEqual(options.slice(0, 2));
  expect(onCards.get(held.ref)).toEqual(options.slice(2));
});
