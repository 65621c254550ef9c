import { type Card, isUnique } from './card.ts';
import { placeUnit } from './entering-play.ts';
import { Tag } from './events.ts';
import { expire } from './lasting.ts';
import { defeatByRule } from './leaving-play.ts';
import { named } from './naming.ts';
import { refresh } from './refresh.ts';
import type { Game } from './state.ts';
import { emitAttached, emitDetached, fasten, isRestrictionOf } from './upgrades.ts';
import { lift } from './zones.ts';

/** Moves an upgrade, or turns a unit into one. It stays in play (3.6.14), so it keeps its captives (8.33.4). */
export function attach(game: Game, card: Card, host: Card): void {
  if (card.host) emitDetached(game, card, card.host);
  if (card.role === 'unit') {
    defeatByRule(game, card.controller, card.upgrades, '3.5.6');
    card.damage = 0;
  }
  lift(game, card);
  fasten(card, host);
  game.mayHaveDuplicates ||= isUnique(card);
  game.log?.(`${named(card)} is attached to ${named(host)}.`);
  refresh(game);
  emitAttached(game, card, host, Tag.first);
}

/** A pilot steps out into the ground arena, exhausted. */
export function disembark(game: Game, pilot: Card): void {
  if (!pilot.host) return;
  emitDetached(game, pilot, pilot.host);
  lift(game, pilot);
  expire(game, (effect) => isRestrictionOf(pilot, effect));
  pilot.host = undefined;
  pilot.face = pilot.definition.back;
  pilot.arena = 'ground';
  placeUnit(game, pilot, true);
  game.log?.(`${named(pilot)} moves to the ground arena as a unit.`);
}
