/** Shuffles for the checker, whose first outcome is the one most likely to have been recorded. */
import { at } from '../../core/at.ts';
import { type Card, idOf } from '../rules/card.ts';
import { type Game, sideOf } from '../rules/state.ts';
import type { Step } from './case.ts';

/** No action reaches deeper than this into a deck. */
const OUT_OF_REACH = 10;

type Below = (bound: number) => number;

const isCard = (item: unknown): item is Card => typeof item === 'object' && item !== null && 'serial' in item;
const kindOf = (item: unknown): unknown => (isCard(item) && item.zone !== 'play' ? item.definition : item);

/** Lets the search choose each of the first `count` items, one copy standing for all. */
function permute<T>(items: T[], count: number, below: Below): void {
  for (let place = 0; place < Math.min(count, items.length - 1); place++) {
    const rest = items.slice(place);
    const distinct = rest.filter((item, i) => rest.findIndex((other) => kindOf(other) === kindOf(item)) === i);
    const chosen = at(distinct, below(distinct.length));
    items.splice(place, 0, ...items.splice(items.indexOf(chosen, place), 1));
  }
}

/** The recorded order, under the cards that had left the deck by the end of the step. Top first. */
function steerDeck(deck: readonly Card[], recorded: readonly string[], below: Below): Card[] {
  const leaving = [...deck];
  const staying = recorded.flatMap((id) => {
    const index = leaving.findIndex((card) => idOf(card) === id);
    return index < 0 ? [] : leaving.splice(index, 1);
  });
  permute(leaving, leaving.length, below);
  const order = [...leaving, ...staying];
  // The top card may be looked at and then moved within the deck.
  permute(order, 1, below);
  return order;
}

export function steerShuffle<T>(items: T[], game: Game, step: Step, below: Below): void {
  const seat = game.sides.findIndex(({ deck }) => deck === (items as unknown));
  const [first] = items;
  // The case saw no chance, so a shuffle that could matter must show.
  if (!step.random) items.push(...items.splice(0, 1));
  else if (seat >= 0) {
    const { deck } = sideOf(game, seat);
    deck.splice(0, deck.length, ...steerDeck(deck, at(step.after.players, seat).deck, below).reverse());
  } else if (!isCard(first) || first.zone !== 'deck') permute(items, items.length, below);
  else if (sideOf(game, first.owner).deck.length < items.length + OUT_OF_REACH) {
    // Cards put under a short deck may be drawn or looked at in this same step.
    const buried = items as Card[];
    buried.splice(0, buried.length, ...steerDeck(buried, at(step.after.players, first.owner).deck, below));
    permute(items, 2, below);
  }
}
