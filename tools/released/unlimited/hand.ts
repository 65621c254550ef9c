/** The cards that a seat holds: what they do, when they can be paid for, and how well they fill the coming rounds. */
import { add, type Features, Layout, raise } from '../../../src/core/features.ts';
import { type Card, costOf, hasKeyword, isLeader, isUnique, remainingHp } from '../../../src/unlimited/rules/card.ts';
import { Keyword } from '../../../src/unlimited/rules/keywords.ts';
import type { Game, Side } from '../../../src/unlimited/rules/state.ts';
import { knows } from '../../../src/unlimited/rules/zones.ts';
import { priceOf } from '../../../src/unlimited/strategy/hand.ts';
import { type Answer, DEED_NAMES, type Profile, profileOf } from './deeds.ts';
import { bestTrade, sizeOf } from './fights.ts';
import { creditsOf } from './holdings.ts';
import { canStillAct, type Tempo } from './tempo.ts';

const WAITS = ['well within means', 'within means', 'a round away', 'two away', 'three away', 'far off'];

export const HAND = new Layout();
const UNITS = HAND.each('units', WAITS);
const OTHERS = HAND.each('others', WAITS);
const COST = HAND.each('cost of', ['units in reach', 'others in reach', 'cards out of reach']);
const UPGRADES = HAND.each('upgrades', ['with a host', 'without one']);
const STATS = HAND.each('units', ['power', 'HP', 'space', 'sentinel', 'ambush', 'other keywords', 'with lasting text']);
const PENALTY = HAND.one('aspect penalties');
const REPEATS = HAND.one('second copies of unique cards');
const IFFY = HAND.one('conditional');
const DEEDS = HAND.each('on arrival', DEED_NAMES);
const BEST_ANSWER = HAND.each('most that one answer takes', ['now', 'next round', 'later']);
const BEST_AMBUSH = HAND.each('most that one ambush takes', ['now', 'next round']);
const ANSWERS = HAND.each('answers', ['to any size', 'with a target', 'without one']);
const SPEND = HAND.each('can spend', ['now', 'next round', 'the round after', 'the third round']);
const WASTE = HAND.each('must waste', ['now', 'next round', 'the round after', 'the third round']);
const DEAREST = HAND.each('dearest unit', ['now', 'next round']);
const IN_RESOURCES = HAND.each('among the resources', ['plot', 'smuggle']);

const ANY_SIZE = 8;
const OTHER_KEYWORDS = Keyword.Shielded | Keyword.Raid | Keyword.Restore | Keyword.Support | Keyword.Piloting;
/** A larger hand is judged by its first cards. */
const MOST_CARDS = 12;
const prices = new Int32Array(MOST_CARDS);

function isRepeat(card: Card, index: number, { hand, units }: Side): boolean {
  for (let i = 0; i < index; i++) if ((hand[i] as Card).definition === card.definition) return true;
  for (let i = 0; i < units.length; i++) if ((units[i] as Card).definition === card.definition) return true;
  return false;
}

function describeCard(x: Features, at: number, card: Card, profile: Profile, away: number, side: Side): void {
  const { onArrival, habits, iffy } = profile;
  const isUnit = card.role === 'unit';
  add(x, at + (isUnit ? UNITS : OTHERS) + (away < -2 ? 0 : Math.min(5, Math.max(1, away + 1))), 1);
  add(x, at + COST + (away > 1 ? 2 : isUnit ? 0 : 1), costOf(card));
  if (iffy) add(x, at + IFFY, 1);
  for (let i = 0; i < onArrival.length; i++) add(x, at + DEEDS + (onArrival[i] as number), 1);
  if (card.role === 'upgrade') add(x, at + UPGRADES + (side.units.length > 0 ? 0 : 1), 1);
  if (!isUnit) return;
  add(x, at + STATS, card.power);
  add(x, at + STATS + 1, card.hp);
  if (card.arena === 'space') add(x, at + STATS + 2, 1);
  if (hasKeyword(card, Keyword.Sentinel)) add(x, at + STATS + 3, 1);
  if (hasKeyword(card, Keyword.Ambush)) add(x, at + STATS + 4, 1);
  if (hasKeyword(card, OTHER_KEYWORDS)) add(x, at + STATS + 5, 1);
  if (habits.length > 0) add(x, at + STATS + 6, 1);
}

function takenBy({ punch, arena, sparesLeaders, sweeps }: Answer, { units }: Side): number {
  let taken = 0;
  for (const unit of units) {
    if (remainingHp(unit) > punch || (arena && unit.arena !== arena) || (sparesLeaders && isLeader(unit))) continue;
    taken = sweeps ? taken + sizeOf(unit) : Math.max(taken, sizeOf(unit));
  }
  return taken;
}

function describeAnswer(x: Features, at: number, answer: Answer, when: number, side: Side, enemy: Side): void {
  const taken = takenBy(answer, enemy) - (answer.backfires ? takenBy(answer, side) : 0);
  raise(x, at + BEST_ANSWER + when, taken);
  if (answer.punch >= ANY_SIZE) add(x, at + ANSWERS, 1);
  add(x, at + ANSWERS + (taken > 0 ? 1 : 2), 1);
}

/** Spends as much of `means` as the prices allow, the dearest first, and strikes out the cards that it takes. */
function spend(count: number, means: number): number {
  let sums = 1;
  for (let i = 0; i < count; i++) if ((prices[i] as number) <= means) sums |= sums << (prices[i] as number);
  const spent = 31 - Math.clz32(sums & ((2 << Math.min(means, 24)) - 1));
  for (let left = spent; left > 0; ) {
    let dearest = 0;
    let taken = 0;
    for (let i = 0; i < count; i++) {
      const price = prices[i] as number;
      if (price <= dearest || price > left) continue;
      dearest = price;
      taken = i;
    }
    if (dearest === 0) break;
    prices[taken] = 0;
    left -= dearest;
  }
  return spent;
}

export function describeHand(x: Features, at: number, game: Game, tempo: Tempo, side: Side, enemy: Side): void {
  const seat = side.base.controller;
  const credits = creditsOf(side);
  const resources = side.resources.length;
  const meansNow = canStillAct(tempo, seat) ? side.ready + credits : -1;
  const count = Math.min(MOST_CARDS, side.hand.length);
  for (let i = 0; i < count; i++) {
    const card = side.hand[i] as Card;
    const price = priceOf(game, seat, card);
    prices[i] = price;
    const away = price - resources - credits;
    const profile = profileOf(card.face);
    describeCard(x, at, card, profile, away, side);
    add(x, at + PENALTY, price - costOf(card));
    if (isUnique(card) && isRepeat(card, i, side)) add(x, at + REPEATS, 1);
    const when = price <= meansNow ? 0 : away <= 1 ? 1 : 2;
    if (profile.answer) describeAnswer(x, at, profile.answer, when, side, enemy);
    if (card.role !== 'unit' || when === 2) continue;
    raise(x, at + DEAREST + when, price);
    if (hasKeyword(card, Keyword.Ambush))
      raise(x, at + BEST_AMBUSH + when, bestTrade(card, card.power, enemy.units, false));
  }
  for (let round = meansNow < 0 ? 1 : 0; round < 4; round++) {
    const means = round === 0 ? meansNow : resources + round;
    const spent = spend(count, means);
    x[at + SPEND + round] = spent;
    x[at + WASTE + round] = Math.min(4, means - spent);
  }
  const canPlot = side.leaders.some((leader) => !leader.epicUsed);
  for (const card of side.resources) {
    if (!hasKeyword(card, Keyword.Plot | Keyword.Smuggle) || !knows(seat, card)) continue;
    if (hasKeyword(card, Keyword.Smuggle)) add(x, at + IN_RESOURCES + 1, 1);
    else if (canPlot) add(x, at + IN_RESOURCES, 1);
  }
}
