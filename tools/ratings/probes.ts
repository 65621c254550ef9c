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

/**
 * - `held`: having it in hand, against having the usual card. Also with one aspect penalty.
 * - `on curve`: playing it with most of the round's resources, against playing the usual unit with them.
 * - `swing`: the same in any round, counted only where it is a gain. A card that would do badly stays in hand, so a
 *   card for one moment, such as removal, is judged by that moment and by how often it comes.
 */
export const PROBES = ['held', 'held with penalty', 'on curve', 'swing'] as const;
export type Probe = (typeof PROBES)[number];

/** By card id: for each probe, the sum of its readings in points and how many there were. */
export type Readings = Record<string, number[]>;

const MOST_UNSPENT = 1;
/** Units that cost more are too few to say what is usual. */
const DEAREST_USUAL = 6;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `undefined` if it cannot be played. Of several ways to play it, the policy takes one. */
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
    const plays = question.options.flatMap((action, option) =>
      action.kind === 'play' && action.card.serial === serial ? { option, identity: option, logit: 0 } : [],
    );
    if (plays.length === 0) return question.options.findIndex(({ kind }) => kind === 'pass');
    wasPlayed = true;
    return policy.rank(question, now, plays).option;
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
    const { facts } = card;
    const icons = unmatchedAspects(facts, command).length;
    // Most cards have a penalty, and a sample of those tells what it costs.
    if (icons > 1 || (icons === 1 && random.below(3) > 0)) return [];
    const world = evaluator.rules.copy(game);
    redefine(at(sideOf(world, seat).hand, place), card);
    world.changed |= Facet.cards;
    refresh(world);
    const held = 100 * chanceOf(evaluator.value(world, seat));
    return [
      { facts, icons, held, played: icons === 0 ? chanceAfterPlaying(evaluator, world, place, luck) : undefined },
    ];
  });
  const plain = tried.filter(({ icons }) => icons === 0);
  const usuallyHeld = mean(plain.map(({ held }) => held));
  const leastDue = Math.min(ready, DEAREST_USUAL) - MOST_UNSPENT;
  const dueUnits = plain.filter(({ facts }) => facts.type === 'unit' && facts.cost >= leastDue);
  const usuallyPlayed = mean(dueUnits.flatMap(({ played }) => played ?? []));
  if (Number.isNaN(usuallyPlayed)) return;
  const note = (id: string, which: Probe, reading: number): void => {
    const sums = readings[id] ?? Array<number>(2 * PROBES.length).fill(0);
    readings[id] = sums;
    (sums[2 * PROBES.indexOf(which)] as number) += reading;
    (sums[2 * PROBES.indexOf(which) + 1] as number)++;
  };
  for (const { facts, icons, held, played } of tried) {
    note(facts.id, icons === 0 ? 'held' : 'held with penalty', held - usuallyHeld);
    if (icons > 0) continue;
    note(facts.id, 'swing', Math.max(0, (played ?? 0) - usuallyPlayed));
    if (played !== undefined && facts.cost >= leastDue) note(facts.id, 'on curve', played - usuallyPlayed);
  }
}
