/** Triggered abilities (7.6): they are noted when their event happens, and wait for a window. There is no stack. */
import { at } from '../../core/at.ts';
import { remove } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Triggered } from './ability.ts';
import { type Card, isToken, without } from './card.ts';
import { EventKind, eventOf, type GameEvent } from './events.ts';
import { endGame } from './game-end.ts';
import { keywordNames, keywordRule } from './keywords.ts';
import { lastingScope, spendLasting } from './lasting.ts';
import { refundUse, spendUse, withinLimit } from './limits.ts';
import { underHeading } from './log.ts';
import { named } from './naming.ts';
import { ask, seatWord } from './questions.ts';
import { worksNow } from './refresh.ts';
import { type Binding, type Outcome, type Scope, SKIPPED, scopeOf } from './scope.ts';
import { type Game, isOut, seatsFrom } from './state.ts';
import { Voice } from './voice.ts';
import { isHiddenZone } from './zones.ts';

export interface Waiting {
  readonly ability: Triggered;
  readonly self: Card;
  readonly seat: Seat;
  readonly event: GameEvent | undefined;
  readonly bindings: Binding | undefined;
}

/** What is left of one window. The ability that is resolving is still among those waiting. */
export interface Layer {
  waiting: readonly Waiting[];
  resolving: Waiting | undefined;
}

/** The rulebook has no rule for endless chains. Past this many triggers in a step, optional ones are declined. */
const DECLINE_AFTER = 200;
const DRAW_AFTER = 400;

export const isOverBudget = (game: Game): boolean => game.resolved > DECLINE_AFTER;

export function emit(game: Game, event: GameEvent): void {
  game.history.push(event);
  noteTriggers(game, event);
}

/** Notes the abilities that an event triggers, as of the last refresh. */
export function noteTriggers(game: Game, event: GameEvent): void {
  // Since the event was proposed, its card may have changed, or been replaced by another.
  event.attributes = event.card.now;
  event.controller = event.card.controller;
  event.role = event.card.role;
  const { card, kind } = event;
  if (game.watches & kind) noteEveryCard(game, event);
  else if (game.listens & card.now.listens & kind && game.live.includes(card)) noteCard(game, card, event);
  if (game.listens & kind && game.lasting.length > 0) noteLasting(game, event);
}

function noteEveryCard(game: Game, event: GameEvent): void {
  const { live } = game;
  for (let i = 0; i < live.length; i++) {
    const card = live[i] as Card;
    if ((card === event.card ? card.now.listens : card.now.watches) & event.kind) noteCard(game, card, event);
  }
}

function noteCard(game: Game, card: Card, event: GameEvent): void {
  if (card.next) return;
  const scope = scopeOf(game, card, card.controller, event);
  const { triggers } = card.now;
  for (let i = 0; i < triggers.length; i++) {
    const ability = triggers[i] as Triggered;
    if (ability.events & event.kind && worksNow(ability, card)) note(ability, event, scope);
  }
}

function noteLasting(game: Game, event: GameEvent): void {
  for (const effect of game.lasting) {
    const { term } = effect;
    if (term.kind === 'triggered' && note(term, event, lastingScope(game, effect, event))) spendLasting(game, effect);
  }
}

function note(ability: Triggered, event: GameEvent, scope: Scope): boolean {
  const { game, self, bindings } = scope;
  if ((ability.events & event.kind) === 0 || !ability.matches(event, scope)) return false;
  if (!withinLimit(game, ability, self, ability.limit)) return false;
  game.waiting.push({ ability, self, seat: ability.resolver?.(event, scope) ?? scope.seat, event, bindings });
  return true;
}

const isDelayed = ({ ability }: Waiting): boolean => ability.delayed === true;
const isUndelayed = ({ ability }: Waiting): boolean => !ability.delayed;

/** Resolves all that is waiting, each trigger followed by the layer that it caused (7.6.9-12). */
export function resolveWindow(game: Game): void {
  if (game.waiting.length === 0) return;
  const layer = game.waiting;
  game.waiting = [];
  game.layers?.push({ waiting: layer, resolving: undefined });
  if (layer.length === 1) resolveInOrder(game, at(layer, 0).seat, layer);
  else {
    if (layer.some(isDelayed)) resolveLayer(game, layer.filter(isDelayed));
    resolveLayer(game, layer.filter(isUndelayed));
  }
  game.layers?.pop();
}

/** Runs an action whose triggers resolve at once, while those already waiting go on waiting (7.1.6c, 7.1.7). */
export function inOwnWindow<T>(game: Game, action: () => T): T {
  const outer = game.waiting;
  game.waiting = [];
  game.layers?.push({ waiting: outer, resolving: undefined });
  const outcome = action();
  resolveWindow(game);
  game.layers?.pop();
  game.waiting = outer;
  return outcome;
}

/** The active player says who goes next. If they are out, it goes clockwise from their seat. */
function resolveLayer(game: Game, layer: Waiting[]): void {
  const term = `${game.sides.length > 2 ? 'several' : 'both'} players have abilities waiting: choose whose resolve first`;
  for (let rest = layer; rest.length > 0; ) {
    const waiting = game.out === 0 ? rest : rest.filter((trigger) => !isDropped(game, trigger));
    const seats = seatsWith(game, waiting);
    if (seats.length === 0) return;
    const seat =
      seats.length > 1 && !isOut(game, game.active)
        ? ask(game, { kind: 'trigger-player', seat: game.active, term, options: seats.map(seatWord) }).seat
        : at(seats, 0);
    rest = waiting.filter((trigger) => trigger.seat !== seat);
    resolveInOrder(
      game,
      seat,
      waiting.filter((trigger) => trigger.seat === seat),
    );
  }
}

/** Clockwise from the active player, with those who are out. */
function seatsWith({ sides, active }: Game, triggers: readonly Waiting[]): Seat[] {
  const seats: Seat[] = [];
  for (let i = 0; i < sides.length; i++) {
    const seat = (active + i) % sides.length;
    if (triggers.some((trigger) => trigger.seat === seat)) seats.push(seat);
  }
  return seats;
}

/** Of a player who is out, only delayed effects still resolve (11.3.1, 11.3.3). */
const isDropped = (game: Game, trigger: Waiting): boolean => isOut(game, trigger.seat) && !isDelayed(trigger);

/** One player's triggers, in the order of their choice. */
function resolveInOrder(game: Game, seat: Seat, own: Waiting[]): void {
  while (own.length > 0 && !game.result) {
    const next = own.length === 1 || allAlike(own) ? at(own, 0) : ask(game, { kind: 'trigger', seat, options: own });
    const shown = game.layers?.at(-1);
    if (shown) shown.resolving = next;
    const stays = resolveTrigger(game, next).done && next.ability.repeats;
    if (shown) [shown.waiting, shown.resolving] = [stays ? shown.waiting : without(shown.waiting, next), undefined];
    resolveWindow(game);
    if (!stays) remove(own, next);
  }
}

/** Their order could make no difference. */
function allAlike(triggers: readonly Waiting[]): boolean {
  const { ability, self, event, bindings } = at(triggers, 0);
  const sameCard = (card: Card): boolean =>
    card === self || (isToken(card) && card.host !== undefined && card.host === self.host);
  return triggers.every(
    (other) =>
      other.ability === ability && sameCard(other.self) && other.event === event && other.bindings === bindings,
  );
}

export function resolveTrigger(game: Game, trigger: Waiting): Outcome {
  const { ability, self, seat, event, bindings } = trigger;
  if (++game.resolved > DRAW_AFTER) endGame(game, seatsFrom(game, 0), 'limit');
  if (game.result || isDropped(game, trigger) || !withinLimit(game, ability, self, ability.limit)) return SKIPPED;
  const use = ability.limit && spendUse(game, ability, self, ability.limit);
  const scope = scopeOf(game, self, seat, event, bindings);
  const { isPosthumous } = game;
  game.isPosthumous = isOut(game, seat);
  const outcome = game.log
    ? underHeading(game, headingOf(trigger), ruleOf(ability), () => ability.effect.run(scope))
    : ability.effect.run(scope);
  game.isPosthumous = isPosthumous;
  if (outcome === SKIPPED) {
    if (use) refundUse(game, use);
  } else if (game.listens & EventKind.abilityUsed) {
    const used = eventOf(game, EventKind.abilityUsed, seat, self);
    used.used = trigger;
    emit(game, used);
  }
  return outcome;
}

const ruleOf = ({ keyword = 0, delayed }: Triggered): string => keywordRule(keyword) ?? (delayed ? '7.7.4' : '7.6');

function headingOf({ ability, self }: Waiting): string {
  if (isHiddenZone(self.zone)) return 'A hidden card triggers:';
  const [what = ability.heading.say(new Voice(`this ${self.role}`))] = keywordNames(ability.keyword ?? 0);
  return `${named(self)}, ${what}${ability.delayed ? ' (delayed)' : ''}:`;
}
