/** The last two steps of an attack (6.3.4-5): who strikes when, for how much, and where the excess goes. */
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
  let excess = 0;
  for (const defender of attack.defenders) {
    if (!isInPlay(defender)) excess += amount;
    else if (defenderStays(attack, defender)) blows.push(hit(game, attacker, defender, amount));
  }
  for (const blow of inOrderOfProposal(blows)) {
    if (!proposeDamage(game, blow)) continue;
    hits.push(blow);
    const { card } = blow;
    if (!spills || card.role !== 'unit' || hasFlag(card, Flag.survivesWithoutHp)) continue;
    const beyond = Math.max(0, blow.amount - remainingHp(card));
    excess += beyond;
    blow.amount -= beyond;
  }
  const target = spills && excess > 0 ? excessTarget(game, attack, excess) : undefined;
  const spill = target && hit(game, attacker, target, excess);
  if (spill && target.role === 'base') spill.tags |= Tag.overwhelm;
  if (spill && proposeDamage(game, spill)) hits.push(spill);
  for (const { card, amount: dealt } of hits) if (card.role === 'base') attack.baseDamage += dealt;
  return hits;
}

function excessTarget(
  game: Game,
  { attacker, defenders, defendingSeat, seat }: Attack,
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
