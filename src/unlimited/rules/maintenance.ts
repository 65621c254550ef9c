/** The game-state checks (1.16.5), which run between any two effects and ahead of all triggers. */

import type { Seat } from '../../core/rules.ts';
import { type Card, hasFlag, isUnique, isUnitInPlay } from './card.ts';
import { eliminate, type Fall, fallOf } from './elimination.ts';
import { EventKind, eventOf, type GameEvent, NOBODY, Tag } from './events.ts';
import { Flag } from './flags.ts';
import { defeat, defeatByRule, showDepartures } from './leaving-play.ts';
import { askCard } from './questions.ts';
import { refresh } from './refresh.ts';
import { scopeOf } from './scope.ts';
import { type Game, type Side, sidesInGame } from './state.ts';
import { resolveWindow } from './triggers.ts';

/** Brings the game up to date after any change. `by` is the controller of the effect that has just resolved. */
export function settle(game: Game, by?: Seat): void {
  refresh(game);
  while (
    game.holding === 0 &&
    !game.result &&
    needsChecks(game) &&
    (basesFall(game) || duplicateGoes(game) || unitsFall(game, by))
  )
    refresh(game);
}

/** Ends a step of the rules: the checks, and then all that has triggered. */
export function finishStep(game: Game): void {
  settle(game);
  resolveWindow(game);
}

/** Runs effects as one event: nothing is checked until all are done (1.9.8). */
export function simultaneously<T>(game: Game, effects: () => T): T {
  const since = game.history.length;
  game.holding++;
  const outcome = effects();
  showDepartures(game, since);
  game.holding--;
  settle(game);
  return outcome;
}

/** Most checks find nothing, so this looks for anything to do in one quick pass. */
function needsChecks({ sides, out, mayHaveDuplicates }: Game): boolean {
  for (let seat = 0; seat < sides.length; seat++) {
    const { base, units } = sides[seat] as Side;
    if (base.damage >= base.hp && (out & (1 << seat)) === 0) return true;
    for (let i = 0; i < units.length; i++) if ((units[i] as Card).damage >= (units[i] as Card).hp) return true;
  }
  return mayHaveDuplicates;
}

function basesFall(game: Game): boolean {
  let falls: Fall[] | undefined;
  for (const { base } of sidesInGame(game)) if (base.damage >= base.hp) falls = [...(falls ?? []), fallOf(game, base)];
  if (falls) eliminate(game, falls);
  return falls !== undefined;
}

const isCopy = (card: Card, other: Card): boolean =>
  other.definition === card.definition && other.controller === card.controller && other.zone === 'play';

function hasCopyAfter(cards: readonly Card[], place: number): boolean {
  for (let i = place + 1; i < cards.length; i++) if (isCopy(cards[place] as Card, cards[i] as Card)) return true;
  return false;
}

function duplicateGoes(game: Game): boolean {
  if (!game.mayHaveDuplicates) return false;
  const { live } = game;
  for (let i = 0; i < live.length; i++) {
    const card = live[i] as Card;
    if (card.zone !== 'play' || !isUnique(card) || !hasCopyAfter(live, i)) continue;
    const copies = live.filter((other) => isCopy(card, other));
    const chosen = askCard(
      scopeOf(game, card),
      'you may control only one copy of a unique card: choose the one to defeat',
      copies,
      -1,
    );
    defeatByRule(game, card.controller, [chosen], '8.29.3');
    // What it has yet to resolve finds no attached unit.
    if (chosen.next) chosen.host = undefined;
    return true;
  }
  game.mayHaveDuplicates = false;
  return false;
}

function unitsFall(game: Game, by: Seat | undefined): boolean {
  let falling: GameEvent[] | undefined;
  for (const side of game.sides) {
    for (const unit of side.units) {
      if (unit.damage < unit.hp || hasFlag(unit, Flag.survivesWithoutHp)) continue;
      falling ??= [];
      falling.push(defeatWithoutHp(game, unit, by));
    }
  }
  if (falling) defeat(game, falling, '1.9.6');
  return falling !== undefined;
}

/** Responsible is whoever dealt the lethal damage, else whose effect took its HP, else the active player (1.18.1). */
function defeatWithoutHp(game: Game, unit: Card, by: Seat | undefined): GameEvent {
  for (let i = game.history.length - 1; i >= game.phaseStart; i--) {
    const blow = game.history[i];
    if (blow?.action !== game.actions) break;
    if (blow.kind !== EventKind.damaged || blow.card !== unit || (blow.tags & Tag.lethal) === 0) continue;
    const seat = blow.source && isUnitInPlay(blow.source) ? blow.source.controller : blow.seat;
    const event = eventOf(game, EventKind.defeated, seat, unit, 1, blow.tags);
    event.source = blow.source;
    return event;
  }
  return eventOf(game, EventKind.defeated, by ?? (game.phase === 'action' ? game.active : NOBODY), unit);
}
