/** What one side's attacks could do: in what is left of this round, and in the next. */
import { add, type Features, Layout, raise } from '../../../src/core/features.ts';
import type { Arena } from '../../../src/unlimited/facts.ts';
import { type Card, costOf, hasFlag, hasKeyword, isSentinel, remainingHp } from '../../../src/unlimited/rules/card.ts';
import { Flag } from '../../../src/unlimited/rules/flags.ts';
import { Keyword } from '../../../src/unlimited/rules/keywords.ts';
import type { Side } from '../../../src/unlimited/rules/state.ts';
import { canStillAct, type Tempo } from './tempo.ts';
import { isShielded } from './units.ts';

const THREAT = new Layout();
const BEST_TRADE = THREAT.one('best trade');
const TRADES = THREAT.one('all trades');
const ATTACKERS = THREAT.one('attackers');
const POWER = THREAT.one('power');
const REACH = THREAT.one('damage to base');
const SHARE = THREAT.one('share of base');
const NEARLY = THREAT.one('nearly lethal');
const LETHAL = THREAT.each('lethal in', ['one', 'two', 'more']);
const WITH_LEADER = THREAT.each('by deploying,', ['lethal', 'best trade']);
const MEANS = THREAT.one('resources');
const WIDTH = THREAT.names.length;

/** The same threat is worth more to whoever gets to make it first, so each order has its own places. */
export const FIGHTS = new Layout();
const NOW_FIRST = FIGHTS.each('moving first,', THREAT.names);
const NOW_SECOND = FIGHTS.each('moving second,', THREAT.names);
const NOW_ALONE = FIGHTS.each('moving alone,', THREAT.names);
const NEXT = FIGHTS.each('next round,', THREAT.names);
const NEXT_FIRST = FIGHTS.each('next round first,', THREAT.names);
const UNOPPOSED = FIGHTS.one('power in an arena without enemies');
const LARGEST = FIGHTS.one('largest unit');
const RACE = FIGHTS.one('attacks to lethal now, fewer than the enemy');

/** A rough measure of what is lost with a unit. */
export const sizeOf = (unit: Card): number => costOf(unit) + unit.power + remainingHp(unit);

const NEVER = 99;
const GROUND = 1;
const SPACE = 2;
const arenaOf = (card: Card): Arena | undefined => card.arena ?? card.definition.facts.arena;
const arenaBit = (card: Card): number => (arenaOf(card) === 'ground' ? GROUND : SPACE);

/** What attacks add up to. One is kept for each purpose, since this runs for every evaluation. */
class Threat {
  best = 0;
  trades = 0;
  attackers = 0;
  power = 0;
  reach = 0;
  hardest = 0;
  second = 0;
  leaderHit = 0;
  leaderTrade = 0;

  clear(): void {
    this.best = this.trades = this.attackers = this.power = this.reach = this.hardest = this.second = 0;
    this.leaderHit = this.leaderTrade = 0;
  }

  count(power: number, hit: number, trade: number): void {
    this.attackers++;
    this.power += power;
    this.reach += hit;
    this.second = Math.max(this.second, Math.min(this.hardest, hit));
    this.hardest = Math.max(this.hardest, hit);
    this.best = Math.max(this.best, trade);
    this.trades += trade;
  }

  attacksToDeal(damage: number): number {
    if (this.reach < damage) return NEVER;
    return this.hardest >= damage ? 1 : this.hardest + this.second >= damage ? 2 : 3;
  }

  write(x: Features, at: number, baseHp: number, enemySize: number, means: number): void {
    x[at + BEST_TRADE] = this.best;
    x[at + TRADES] = Math.min(this.trades, enemySize);
    x[at + ATTACKERS] = this.attackers;
    x[at + POWER] = this.power;
    x[at + REACH] = this.reach;
    x[at + SHARE] = Math.min(16, ((16 * this.reach) / baseHp) | 0);
    x[at + NEARLY] = Math.min(5, 5 + this.reach - baseHp);
    if (this.reach >= baseHp) x[at + LETHAL + this.attacksToDeal(baseHp) - 1] = 1;
    if (this.reach < baseHp && this.reach + this.leaderHit >= baseHp) x[at + WITH_LEADER] = 1;
    x[at + WITH_LEADER + 1] = this.leaderTrade;
    x[at + MEANS] = means;
  }
}

const now = new Threat();
const next = new Threat();

/** The most that the attacker gains by defeating a unit, less itself if it falls too. */
export function bestTrade(attacker: Card, power: number, enemies: readonly Card[], guarded: boolean): number {
  const arena = arenaOf(attacker);
  let best = 0;
  for (let i = 0; i < enemies.length; i++) {
    const defender = enemies[i] as Card;
    if (defender.arena !== arena || power < remainingHp(defender)) continue;
    if (guarded && !isSentinel(defender)) continue;
    if (isShielded(defender) && !hasKeyword(attacker, Keyword.Saboteur)) continue;
    const falls = defender.power >= remainingHp(attacker) && !isShielded(attacker);
    best = Math.max(best, sizeOf(defender) - (falls ? sizeOf(attacker) - 2 : defender.power));
  }
  return best;
}

/** A leader deploys ready, so it is an attacker that is not yet on the table. */
function countLeader(leader: Card, resources: number, enemies: readonly Card[], sentinels: number): void {
  if (leader.role !== 'leader' || leader.epicUsed || costOf(leader) > resources + 1) return;
  const guarded = (sentinels & arenaBit(leader)) !== 0;
  next.leaderHit = guarded ? 0 : leader.power;
  next.leaderTrade = bestTrade(leader, leader.power, enemies, guarded);
  if (costOf(leader) > resources) return;
  now.leaderHit = next.leaderHit;
  now.leaderTrade = next.leaderTrade;
}

/** Returns how many attacks the side needs to win in this phase. */
function describeSide(x: Features, at: number, tempo: Tempo, side: Side, enemy: Side): number {
  const seat = side.base.controller;
  const acts = canStillAct(tempo, seat);
  let sentinels = 0;
  let held = 0;
  let enemySize = 0;
  for (let i = 0; i < enemy.units.length; i++) {
    const unit = enemy.units[i] as Card;
    if (isSentinel(unit)) sentinels |= arenaBit(unit);
    held |= arenaBit(unit);
    enemySize += sizeOf(unit);
  }
  now.clear();
  next.clear();
  for (let i = 0; i < side.units.length; i++) {
    const unit = side.units[i] as Card;
    raise(x, at + LARGEST, sizeOf(unit));
    if (hasFlag(unit, Flag.cantAttack)) continue;
    const power = unit.power + unit.now.raid;
    if ((held & arenaBit(unit)) === 0) add(x, at + UNOPPOSED, power);
    const guarded = (sentinels & arenaBit(unit)) !== 0 && !hasKeyword(unit, Keyword.Saboteur);
    const hit = guarded || hasFlag(unit, Flag.cantAttackBases) ? 0 : power;
    const trade = bestTrade(unit, power, enemy.units, guarded);
    if (acts && !unit.exhausted) now.count(power, hit, trade);
    if (!unit.exhausted || !hasFlag(unit, Flag.cantReady | Flag.skipsRegroupReady)) next.count(power, hit, trade);
  }
  for (const leader of side.leaders) countLeader(leader, side.resources.length, enemy.units, sentinels);
  const baseHp = Math.max(1, remainingHp(enemy.base));
  if (acts) {
    const isAlone = !canStillAct(tempo, enemy.base.controller);
    const order = isAlone ? NOW_ALONE : tempo.mover === seat ? NOW_FIRST : NOW_SECOND;
    now.write(x, at + order, baseHp, enemySize, side.hand.length > 0 ? side.ready : 0);
  }
  next.write(x, at + NEXT, Math.max(1, baseHp - now.reach), enemySize, 0);
  if (tempo.isSettled && tempo.initiative === seat) {
    x.copyWithin(at + NEXT_FIRST, at + NEXT, at + NEXT + WIDTH);
    x[at + NEXT_FIRST + MEANS] = side.resources.length;
  }
  return now.attacksToDeal(baseHp);
}

export function describeFights(
  x: Features,
  ownAt: number,
  enemyAt: number,
  tempo: Tempo,
  own: Side,
  enemy: Side,
): void {
  const ownAttacks = describeSide(x, ownAt, tempo, own, enemy);
  const enemyAttacks = describeSide(x, enemyAt, tempo, enemy, own);
  if (ownAttacks === NEVER && enemyAttacks === NEVER) return;
  const winsRace = ownAttacks === enemyAttacks ? tempo.mover === own.base.controller : ownAttacks < enemyAttacks;
  x[(winsRace ? ownAt : enemyAt) + RACE] = 1;
}
