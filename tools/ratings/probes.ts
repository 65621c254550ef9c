/**
 * What the network makes of every card of a set in one position. A game gives one noisy result for sixty cards; this
 * gives each card a number in the very same position, so luck cancels.
 */
import { chanceOf } from '../../src/bots/network/network.ts';
import { Determinization } from '../../src/bots/search/determinization.ts';
import type { Evaluator } from '../../src/bots/search/evaluator.ts';
import { Policy } from '../../src/bots/search/policy.ts';
import { at } from '../../src/core/at.ts';
import type { Random } from '../../src/core/random.ts';
import { type Command, unmatchedAspects } from '../../src/unlimited/decks/statistics.ts';
import { redefine } from '../../src/unlimited/rules/card.ts';
import type { Definition } from '../../src/unlimited/rules/definition.ts';
import { Facet } from '../../src/unlimited/rules/facets.ts';
import { refresh } from '../../src/unlimited/rules/refresh.ts';
import { type Game, sideOf } from '../../src/unlimited/rules/state.ts';
import type { Unlimited } from '../../src/unlimited/unlimited.ts';

/** `held`: having it in hand. `played`: playing it at once. Each without a penalty, and with one. */
export const PROBES = ['held', 'held with penalty', 'played', 'played with penalty'] as const;

/** By card id: for each probe, the sum of its readings in points and how many there were. */
export type Readings = Record<string, number[]>;

/** A card is played only where it uses most of the round's resources, as it would be. */
const MOST_UNSPENT = 2;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `undefined` if it cannot be played. */
function chanceAfterPlaying(
  evaluator: Evaluator<Unlimited>,
  game: Game,
  place: number,
  luck: Random,
): number | undefined {
  const seat = game.active;
  const { serial } = at(sideOf(game, seat).hand, place);
  const policy = new Policy(evaluator);
  let wasPlayed = false;
  const { state } = Determinization.at(evaluator, game, seat, luck).playOnce((question, now) => {
    if (question.kind !== 'action') return policy.rank(question, now, evaluator.choices(now, question)).option;
    const play = question.options.findIndex((action) => action.kind === 'play' && action.card.serial === serial);
    wasPlayed ||= play >= 0;
    return play >= 0 ? play : question.options.findIndex(({ kind }) => kind === 'pass');
  });
  return wasPlayed ? 100 * chanceOf(evaluator.value(state, seat)) : undefined;
}

/** Puts each card in the place of one in the hand of the seat to act, and adds how it fares against the others. */
export function probe(
  evaluator: Evaluator<Unlimited>,
  game: Game,
  command: Command,
  cards: readonly Definition[],
  random: Random,
  readings: Readings,
): void {
  const seat = game.active;
  const { hand, ready } = sideOf(game, seat);
  const place = random.below(hand.length);
  const luck = random.fork();
  const tried = cards.flatMap((card) => {
    const icons = unmatchedAspects(card.facts, command).length;
    if (icons > 1) return [];
    const world = evaluator.rules.copy(game);
    redefine(at(sideOf(world, seat).hand, place), card);
    world.changed |= Facet.cards;
    refresh(world);
    const held = 100 * chanceOf(evaluator.value(world, seat));
    const price = card.facts.cost + 2 * icons;
    const isDue = price <= ready && price >= ready - MOST_UNSPENT;
    const played = isDue ? chanceAfterPlaying(evaluator, world, place, luck) : undefined;
    return [{ id: card.facts.id, icons, price, held, played }];
  });
  const plain = tried.filter(({ icons }) => icons === 0);
  const usuallyHeld = mean(plain.map(({ held }) => held));
  const note = (id: string, which: number, reading: number): void => {
    const sums = readings[id] ?? Array<number>(2 * PROBES.length).fill(0);
    readings[id] = sums.with(2 * which, at(sums, 2 * which) + reading).with(2 * which + 1, at(sums, 2 * which + 1) + 1);
  };
  for (const { id, icons, price, held, played } of tried) {
    note(id, icons, held - usuallyHeld);
    if (played === undefined) continue;
    const rivals = plain.flatMap((other) => (other.price === price ? (other.played ?? []) : []));
    if (rivals.length > 1) note(id, 2 + icons, played - mean(rivals));
  }
}
