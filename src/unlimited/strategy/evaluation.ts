/** How good a position is, from stats and keywords alone. A point is about what one power on a unit is worth. */
import type { Seat } from '../../core/rules.ts';
import { type Card, costOf, hasFlag, hasKeyword, isSentinel, isToken, remainingHp } from '../rules/card.ts';
import { Flag } from '../rules/flags.ts';
import { Keyword } from '../rules/keywords.ts';
import { type Game, isOut, type Side, sidesInGame } from '../rules/state.ts';
import { knows } from '../rules/zones.ts';
import { isDoomed } from './encoding/units.ts';

const WIN = 1000;
/** Having the ready units to destroy the enemy base this phase. */
const LETHAL = 12;

/** The last few HP of a base matter most. */
const baseWorth = (base: Card): number => 0.35 * remainingHp(base) + 3 * Math.sqrt(remainingHp(base));

const isAbleToAttack = (unit: Card): boolean => !unit.exhausted && !hasFlag(unit, Flag.cantAttack);

/** Printed stats and upgrades count in full. Other modifiers may end with the phase, so they count for little. */
export function unitWorth(unit: Card): number {
  let power = unit.now.printedPower;
  let hp = unit.now.printedHp;
  let shields = 0;
  for (const upgrade of unit.upgrades) {
    power += upgrade.definition.facts.upgradePower;
    hp += upgrade.definition.facts.upgradeHp;
    if (isToken(upgrade) && upgrade.now.replacements.length > 0) shields++;
  }
  const lasting = Math.max(0, power) + 0.6 * Math.max(1, hp - unit.damage) + 1.6 * Math.sqrt(shields);
  const passing = 0.1 * (unit.power - power + unit.hp - hp) + (isSentinel(unit) ? 0.6 : 0);
  const threat = isAbleToAttack(unit) ? 0.2 * (unit.power + unit.now.raid) : 0;
  return 1 + lasting + passing + threat + 0.4 * unit.now.abilities.length;
}

/** Less than the card is worth once played, and enough that it is not played for next to nothing. */
export const handWorth = (card: Card, seat: Seat): number => 1 + 0.2 * (knows(seat, card) ? costOf(card) : 3);

function reach(side: Side, enemy: Side): number {
  let damage = 0;
  for (const unit of side.units) {
    if (!isAbleToAttack(unit) || hasFlag(unit, Flag.cantAttackBases)) continue;
    const guarded = enemy.units.some((other) => other.arena === unit.arena && isSentinel(other));
    if (!guarded || hasKeyword(unit, Keyword.Saboteur)) damage += unit.power + unit.now.raid;
  }
  return damage;
}

function sideWorth(game: Game, side: Side, seat: Seat): number {
  const owner = side.base.controller;
  let worth = baseWorth(side.base) + 0.8 * side.markers.length;
  worth += 2 * Math.min(side.resources.length, 7) + 0.3 * side.resources.length;
  // What is unspent is worth a little, so that nothing is spent in vain.
  worth += 0.1 * side.ready + (side.base.epicUsed ? 0 : 1) + 0.01 * side.deck.length;
  for (const leader of side.leaders) if (leader.role === 'leader' && !leader.exhausted) worth += 0.05;
  for (const card of side.hand) worth += handWorth(card, seat);
  for (const unit of side.units) worth += unitWorth(unit) * (isDoomed(game, unit) ? 0.3 : 1);
  for (const card of game.live)
    if (card.role === 'upgrade' && card.controller === owner && card.host && !isToken(card)) worth += 1.2;
  const isLethal = sidesInGame(game).some((enemy) => enemy !== side && reach(side, enemy) >= remainingHp(enemy.base));
  return isLethal ? worth + LETHAL : worth;
}

export function evaluate(game: Game, seat: Seat): number {
  const { result } = game;
  if (result) return result.winners.length === 0 ? 0 : result.winners.includes(seat) ? WIN : -WIN;
  if (isOut(game, seat)) return -WIN;
  let worth = 0;
  for (const side of sidesInGame(game)) worth += (side.base.controller === seat ? 1 : -1) * sideWorth(game, side, seat);
  return worth;
}
