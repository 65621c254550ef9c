import { expect, it } from 'vitest';
import type { DeckList } from './deck-list.ts';
import { problemsOf } from './legality.ts';
import { readDeck } from './read-deck.ts';
import { twinSunsStarters } from './starters.ts';
import { deckFor } from './to-deck.ts';
import { swudbDeck } from './write.ts';

const DAY = '2026-12-01';
const LUKE = 'luke-skywalker-faithful-friend';
const VADER = 'darth-vader-dark-lord-of-the-sith';
const PALPATINE = 'chancellor-palpatine-playing-both-sides';

const [boxed] = twinSunsStarters.map(({ list }) => list) as [DeckList];
const broken = (change: Partial<DeckList>): string[] =>
  problemsOf({ ...boxed, ...change }, 'twin-suns', DAY).map(({ rule }) => rule);

it('finds the four boxed decks legal, and plays them with both leaders', () => {
  expect(twinSunsStarters.map(({ list }) => problemsOf(list, 'twin-suns', DAY))).toEqual([[], [], [], []]);
  expect(deckFor(boxed, 2)).toMatchObject({ leader: boxed.leaders[0], secondLeader: boxed.leaders[1] });
});

it.each([
  [[LUKE, VADER], ['leader']],
  [[VADER, 'the-armorer-steel-shapes-us'], []],
  [[PALPATINE, VADER], ['leader']],
  [[PALPATINE, LUKE], []],
  [[LUKE], ['leader']],
  [[LUKE, LUKE], ['leader']],
])('judges the leaders %j by the sides that they start on', (leaders, rules) => {
  expect(broken({ leaders })).toEqual(rules);
});

it('needs 80 cards, or what the base says', () => {
  const sized = (cards: number, base = boxed.base) =>
    broken({ main: boxed.main.slice(0, cards), ...(base && { base }) });
  expect([sized(79), sized(80, 'data-vault'), sized(75, 'thermal-oscillator')]).toEqual([['size'], ['size'], []]);
});

it('allows one copy over all printings, unless the card says otherwise, and no sideboard', () => {
  const file = swudbDeck(boxed);
  const deck = [...file.deck, { id: 'SOR_033', count: 1 }, { id: 'SEC_030', count: 1 }];
  expect(broken(readDeck(JSON.stringify({ ...file, deck })).list)).toEqual(['copies']);
  expect(broken({ main: [...boxed.main, { id: 'swarming-vulture-droid', count: 15 }] })).toEqual([]);
  expect(broken({ sideboard: [{ id: 'wampa', count: 1 }] })).toEqual(['sideboard']);
});
