/** Attack With a Unit (6.3), for the action and for every ability that attacks. Attacks can nest. */

import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import { listed, possessive, type Text } from '../../core/text.ts';
import type { Modifier } from './ability.ts';
import { type Card, isSentinel, isUnitInPlay, without } from './card.ts';
import { dealCombatDamage } from './combat-damage.ts';
import { copyWith } from './copy.ts';
import { EventKind, eventOf } from './events.ts';
import { Facet } from './facets.ts';
import { Flag } from './flags.ts';
import { Keyword } from './keywords.ts';
import { expire, lastingOf } from './lasting.ts';
import { finishStep } from './maintenance.ts';
import { named } from './naming.ts';
import { ask, askIndex, type CardQuestion, orDone } from './questions.ts';
import { refresh } from './refresh.ts';
import type { Scope } from './scope.ts';
import { type Game, isAttacking, sidesInGame } from './state.ts';
import { emit, resolveWindow } from './triggers.ts';

export interface Attack {
  attacker: Card;
  readonly defenders: readonly Card[];
  readonly seat: Seat;
  /** Who controlled the first defender as the attack began: see `defendingSeatOf`. */
  readonly defendingSeat: Seat;
  readonly ambush: boolean;
  /** Combat damage dealt to bases, Overwhelm included. */
  baseDamage: number;
  /** The attack that this one interrupts. */
  readonly outer: Attack | undefined;
}

/** What an ability that attacks changes about the attack. */
export interface AttackPlan {
  readonly evenIfExhausted?: boolean;
  readonly ambush?: boolean;
  /** What the attacker will have, which matters already when a defender is chosen (6.3.1). */
  readonly keywords?: number;
  readonly flags?: number;
  readonly unitsOnly?: boolean;
  /** Called once the defender is known, before anything triggers. */
  begin?(game: Game, attacker: Card): void;
}

export const PLAIN_ATTACK: AttackPlan = {};

export function isHiddenFromAttack(game: Game, unit: Card): boolean {
  if (unit.now.flags & Flag.cantBeAttacked) return true;
  if ((unit.now.keywords & Keyword.Hidden) === 0) return false;
  const arrival = EventKind.played | EventKind.deployed | EventKind.created;
  return game.history.some((event, i) => i >= game.phaseStart && event.kind & arrival && event.card === unit);
}

/** Whom the unit could attack, were it ready (6.3.2). */
export function defendersFor(game: Game, attacker: Card, plan: AttackPlan = PLAIN_ATTACK): Card[] {
  const flags = attacker.now.flags | (plan.flags ?? 0);
  const defenders: Card[] = [];
  if (flags & Flag.cantAttack) return defenders;
  const saboteur = ((attacker.now.keywords | (plan.keywords ?? 0)) & Keyword.Saboteur) !== 0;
  const reachesBases = (flags & Flag.cantAttackBases) === 0 && (!plan.unitsOnly || (flags & Flag.ambushesBases) !== 0);
  for (const { units, base } of sidesInGame(game)) {
    if (base.controller === attacker.controller) continue;
    let guarded = false;
    if (!saboteur)
      for (let i = 0; i < units.length; i++) {
        const unit = units[i] as Card;
        guarded ||= unit.arena === attacker.arena && isSentinel(unit);
      }
    for (let i = 0; i < units.length; i++) {
      const unit = units[i] as Card;
      if (unit.arena !== attacker.arena && (flags & Flag.attacksEitherArena) === 0) continue;
      if (isSentinel(unit) || !(guarded || isHiddenFromAttack(game, unit))) defenders.push(unit);
    }
    if (!guarded && reachesBases) defenders.push(base);
  }
  const units = flags & Flag.mustAttack ? defenders.filter((card) => card.role === 'unit') : defenders;
  return units.length > 0 ? units : defenders;
}

export function canAttack(game: Game, unit: Card, plan: AttackPlan = PLAIN_ATTACK): boolean {
  if ((unit.exhausted && !plan.evenIfExhausted) || !isUnitInPlay(unit)) return false;
  // Without a restriction the base or a Sentinel is always there to attack.
  if (plan === PLAIN_ATTACK && (unit.now.flags & (Flag.cantAttack | Flag.cantAttackBases)) === 0) return true;
  return !isAttacking(game, unit) && defendersFor(game, unit, plan).length > 0;
}

/** What the unit would have with these modifiers, found by trying them on a copy of the game. */
export function reachWith(scope: Scope, unit: Card, modifiers: readonly Modifier[]): AttackPlan {
  const effects = modifiers.flatMap((modifier) => lastingOf(scope, modifier, 'phase', unit) ?? []);
  const trial = copyWith(scope.game, effects);
  trial.changed |= Facet.cards;
  refresh(trial);
  const { keywords, flags } = (trial.live.find(({ serial }) => serial === unit.serial) ?? unit).now;
  return { keywords, flags };
}

/** The first thing that an attack asks, before it changes anything. */
export function defenderQuestion(game: Game, attacker: Card, plan: AttackPlan = PLAIN_ATTACK): CardQuestion {
  const options = defendersFor(game, attacker, plan);
  return { kind: 'defender', seat: attacker.controller, source: attacker, intent: -1, plan, options };
}

function chooseDefenders(game: Game, attacker: Card, plan: AttackPlan): Card[] {
  const question = defenderQuestion(game, attacker, plan);
  const { seat } = question;
  const options = question.options as readonly Card[];
  // Asked even when forced, so that a player sees the result of every attack before making it.
  const first = at(options, askIndex(game, question, true));
  if (((attacker.now.flags | (plan.flags ?? 0)) & Flag.attacksTwoUnits) === 0 || first.role !== 'unit') return [first];
  const others = without(options, first).filter((card) => card.role === 'unit');
  const second = ask(game, {
    kind: 'defender',
    seat,
    source: attacker,
    intent: -1,
    plan,
    options: orDone(others),
    picked: [first],
    left: 1,
  });
  return second === 'done' ? [first] : [first, second];
}

/** With Raid, the attacker's power changes as its attack begins and ends. */
function noteAttack(game: Game, { attacker }: Attack): void {
  game.changed |= attacker.now.raid > 0 ? Facet.cards : Facet.attack | Facet.readiness;
}

/** Step 3 up to its triggers. */
export function beginAttack(game: Game, attacker: Card, defenders: readonly Card[], plan: AttackPlan): Attack {
  const seat = attacker.controller;
  const attack: Attack = {
    attacker,
    defenders,
    seat,
    defendingSeat: at(defenders, 0).controller,
    ambush: plan.ambush === true,
    baseDamage: 0,
    outer: game.attack,
  };
  attacker.exhausted = true;
  game.attack = attack;
  noteAttack(game, attack);
  game.holding++;
  plan.begin?.(game, attacker);
  game.holding--;
  refresh(game);
  const event = eventOf(game, EventKind.attacks, seat, attacker);
  event.others = defenders;
  emit(game, event);
  return attack;
}

/** With several opponents, a unit's name does not say whose it is. */
const defendersNamed = ({ sides }: Game, defenders: readonly Card[]): Text =>
  listed(
    defenders.map(
      (card) => `${sides.length > 2 && card.role === 'unit' ? `${possessive(card.controller)} ` : ''}${named(card)}`,
    ),
  );

/** The whole attack, with its own windows; triggers that were waiting before it go on waiting. */
export function performAttack(game: Game, attacker: Card, plan: AttackPlan = PLAIN_ATTACK): Attack {
  const defenders = chooseDefenders(game, attacker, plan);
  game.log?.(`${possessive(attacker.controller)} ${named(attacker)} attacks ${defendersNamed(game, defenders)}.`);
  const { waiting, depth } = game;
  game.waiting = [];
  game.layers?.push({ waiting, resolving: undefined });
  game.depth++;
  const attack = beginAttack(game, attacker, defenders, plan);
  finishStep(game);
  if (!game.result) dealCombatDamage(game, attack);
  game.attack = attack.outer;
  noteAttack(game, attack);
  if (game.lasting.length > 0) expire(game, (effect) => effect.attack === attack);
  finishStep(game);
  if (game.listens & EventKind.attackOver) {
    emit(game, eventOf(game, EventKind.attackOver, attack.seat, attacker));
    resolveWindow(game);
  }
  game.layers?.pop();
  game.waiting = waiting;
  game.depth = depth;
  return attack;
}
