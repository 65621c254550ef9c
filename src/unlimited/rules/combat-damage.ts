/** The last two steps of an attack (6.3.4-5): who strikes when, for how much, and where the excess goes. */

import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import type { Attack } from './attack.ts';
import { type Card, hasFlag, hasKeyword, isInPlay, isUnitInPlay, remainingHp } from './card.ts';
import { inOrderOfProposal, landDamage, proposeDamage } from './damage.ts';
import { EventKind, eventOf, type GameEvent, Tag } from './events.ts';
import { Flag } from './flags.ts';
import { Keyword } from './keywords.ts';
import { settle } from './maintenance.ts';
import { ask, askYesNo } from './questions.ts';
import { scopeOf } from './scope.ts';
import { allUnits, type Game, sideOf } from './state.ts';
import { emit } from './triggers.ts';

const attackerStays = ({ attacker, seat }: Attack): boolean => isUnitInPlay(attacker) && attacker.controller === seat;
const defenderStays = (attack: Attack, card: Card): boolean =>
  isInPlay(card) && card.role !== 'upgrade' && card.controller !== attack.seat;

/** A third player who takes control of the defender becomes the defending player (11.4.5). */
export const defendingSeatOf = (attack: Attack, defender: Card = at(attack.defenders, 0)): Seat =>
  defender.controller === attack.seat ? attack.defendingSeat : defender.controller;

function strength(unit: Card): number {
  if (hasFlag(unit, Flag.dealsNoCombatDamage)) return 0;
  return hasFlag(unit, Flag.strikesWithHp) ? remainingHp(unit) : unit.power;
}

function hit(game: Game, source: Card, target: Card, amount: number): GameEvent {
  const event = eventOf(game, EventKind.damaged, source.controller, target, amount, Tag.combat);
  event.source = source;
  return event;
}

/** Above 0 if the attacker's damage comes first, below 0 if the defender's does. */
function precedence(game: Game, { attacker, defenders }: Attack): number {
  if ((game.flags & (Flag.strikesFirst | Flag.strikesLast | Flag.mayStrikeLast)) === 0) return 0;
  const haste = (unit: Card): number => {
    if (
      hasFlag(unit, Flag.mayStrikeLast) &&
      askYesNo(scopeOf(game, unit), 'let the other unit deal combat damage first', 0)
    )
      return -1;
    const [first, last] = [hasFlag(unit, Flag.strikesFirst), hasFlag(unit, Flag.strikesLast)];
    if (first && last) return askYesNo(scopeOf(game, unit), 'deal combat damage first, rather than last', 1) ? 1 : -1;
    return Number(first) - Number(last);
  };
  const units = defenders.filter(isUnitInPlay);
  return units.length > 0 ? haste(attacker) - Math.max(...units.map(haste)) : 0;
}

export function dealCombatDamage(game: Game, attack: Attack): void {
  const order = attackerStays(attack) ? precedence(game, attack) : 0;
  if (order === 0) {
    // Measured first: a Shield that the attacker's blow uses up may be what gives the defender its power (6.3.4).
    const answer = defendersBlow(game, attack);
    const hits = attackersHits(game, attack);
    if (answer) hits.push(...proposed(game, attack, answer));
    landDamage(game, hits);
  } else {
    const [first, second] = order > 0 ? [attackersHits, defendersHits] : [defendersHits, attackersHits];
    landDamage(game, first(game, attack));
    settle(game);
    landDamage(game, second(game, attack));
  }
  const ends = eventOf(game, EventKind.attackEnds, attack.seat, attack.attacker);
  ends.others = attack.defenders;
  emit(game, ends);
  settle(game);
}

function attackersHits(game: Game, attack: Attack): GameEvent[] {
  const hits: GameEvent[] = [];
  if (!attackerStays(attack)) return hits;
  const { attacker } = attack;
  const amount = strength(attacker);
  const spills = hasKeyword(attacker, Keyword.Overwhelm) || hasFlag(attacker, Flag.excessToUnit);
  const blows: GameEvent[] = [];
  const excess = spills ? new Map<Seat, number>() : undefined;
  for (const defender of attack.defenders) {
    if (defenderStays(attack, defender)) blows.push(hit(game, attacker, defender, amount));
    else if (excess && !isInPlay(defender) && defender.role !== 'base') addExcess(excess, attack, defender, amount);
  }
  for (const blow of inOrderOfProposal(blows)) {
    if (!proposeDamage(game, blow)) continue;
    hits.push(blow);
    const { card } = blow;
    if (!excess || card.role !== 'unit' || hasFlag(card, Flag.survivesWithoutHp)) continue;
    const beyond = Math.max(0, blow.amount - remainingHp(card));
    addExcess(excess, attack, card, beyond);
    blow.amount -= beyond;
  }
  if (excess) for (const [seat, points] of excess) hits.push(...spill(game, attack, seat, points));
  for (const { card, amount: dealt } of hits) if (card.role === 'base') attack.baseDamage += dealt;
  return hits;
}

/** Two defenders may have different defending players, and each one's excess is for its own. */
function addExcess(excess: Map<Seat, number>, attack: Attack, defender: Card, points: number): void {
  const seat = defendingSeatOf(attack, defender);
  if (points > 0) excess.set(seat, (excess.get(seat) ?? 0) + points);
}

function spill(game: Game, attack: Attack, defendingSeat: Seat, excess: number): GameEvent[] {
  const target = excessTarget(game, attack, defendingSeat, excess);
  if (!target) return [];
  const blow = hit(game, attack.attacker, target, excess);
  if (target.role === 'base') blow.tags |= Tag.overwhelm;
  return proposeDamage(game, blow) ? [blow] : [];
}

function excessTarget(
  game: Game,
  { attacker, defenders, seat }: Attack,
  defendingSeat: Seat,
  excess: number,
): Card | undefined {
  const base = hasKeyword(attacker, Keyword.Overwhelm) ? sideOf(game, defendingSeat).base : undefined;
  if (!hasFlag(attacker, Flag.excessToUnit)) return base;
  const units = allUnits(game).filter(
    (unit) =>
      unit.arena === attacker.arena &&
      unit !== attacker &&
      !defenders.includes(unit) &&
      (unit.controller !== seat || hasFlag(attacker, Flag.excessToAnyUnit)),
  );
  const options = [...units, base ?? ('done' as const)];
  const chosen = ask(game, {
    kind: 'card',
    seat,
    source: attacker,
    term: `deal the ${excess} excess damage`,
    intent: -1,
    options,
  });
  return chosen === 'done' ? undefined : chosen;
}

function defendersBlow(game: Game, attack: Attack): GameEvent | undefined {
  let blow: GameEvent | undefined;
  for (const defender of attack.defenders) {
    if (defender.role !== 'unit' || !defenderStays(attack, defender)) continue;
    // Two defenders strike as one instance, so one Shield stops both.
    if (blow) blow.amount += strength(defender);
    else blow = hit(game, defender, attack.attacker, strength(defender));
  }
  return blow;
}

const proposed = (game: Game, attack: Attack, blow: GameEvent | undefined): GameEvent[] =>
  blow && attackerStays(attack) && proposeDamage(game, blow) ? [blow] : [];

const defendersHits = (game: Game, attack: Attack): GameEvent[] => proposed(game, attack, defendersBlow(game, attack));
