/** Taking control of a unit, an upgrade, a Credit or a resource (8.27). */

import type { Seat } from '../../core/rules.ts';
import { does } from '../../core/text.ts';
import { type Card, isLeader, isPresent, isToken } from './card.ts';
import { causedEvent, EventKind } from './events.ts';
import { Facet } from './facets.ts';
import { defeatByRule } from './leaving-play.ts';
import { named } from './naming.ts';
import { ask, type Word } from './questions.ts';
import { propose } from './replacements.ts';
import type { Scope } from './scope.ts';
import { type Game, isOut, sideOf } from './state.ts';
import { lift, show } from './zones.ts';

const EXHAUSTED: Word = { key: 'exhausted', label: 'An exhausted one' };
const READY: Word = { key: 'ready', label: 'A ready one' };

/** Its controller may rearrange their resources first, and so says which kind it is (1.7.4). */
function isHandedBackReady(game: Game, { controller: seat }: Card): boolean {
  const { ready, resources } = sideOf(game, seat);
  const term = 'a resource goes back to its owner: is it one of your exhausted ones, or a ready one?';
  return ready === resources.length || ask(game, { kind: 'option', seat, term, options: [EXHAUSTED, READY] }) === READY;
}

export function takeControl(scope: Scope, card: Card, seat: Seat): boolean {
  const { game } = scope;
  if (!isPresent(card) || card.controller === seat || (card.zone !== 'play' && card.zone !== 'resources')) return false;
  if (isOut(game, seat)) return false;
  // A token upgrade changes hands only by moving to another player's unit (1.5.2f).
  if (card.role === 'upgrade' && isToken(card)) return true;
  if (!propose(game, causedEvent(scope, EventKind.controlTaken, card))) return false;
  if (card.zone === 'play' && isLeader(card)) {
    defeatByRule(game, scope.seat, [card], '3.4.6');
    return false;
  }
  const [from, to] = [sideOf(game, card.controller), sideOf(game, seat)];
  game.log?.(`${does(seat, 'take')} control of ${card.zone === 'resources' ? 'a resource' : named(card)}.`, '8.27');
  if (card.zone === 'resources') {
    const readyBefore = from.ready;
    // Whoever takes a resource picks a ready one.
    if (from.ready > 0 && (seat !== card.owner || isHandedBackReady(game, card))) from.ready--;
    lift(game, card);
    to.ready += readyBefore - from.ready;
    to.resources.push(card);
    show(game, card, 1 << seat);
  } else if (card.role === 'marker') {
    lift(game, card);
    to.markers.push(card);
  } else if (card.role === 'unit') {
    lift(game, card);
    to.units.push(card);
    for (const token of card.upgrades.filter(isToken)) {
      token.owner = seat;
      token.controller = seat;
    }
  }
  card.controller = seat;
  game.changed |= Facet.cards;
  game.mayHaveDuplicates = true;
  return true;
}
