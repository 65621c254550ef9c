/** The gate before an event: immunities, then replacement effects in the order of the affected player (7.7.5). */

import { at } from '../../core/at.ts';
import type { Replacement } from './ability.ts';
import { type Card, idOf, isToken } from './card.ts';
import { type GameEvent, NOBODY, Tag } from './events.ts';
import { type Lasting, lastingScope, spendLasting } from './lasting.ts';
import { spendUse, withinLimit } from './limits.ts';
import { named } from './naming.ts';
import { askIndex } from './questions.ts';
import { worksNow } from './refresh.ts';
import { type Scope, scopeOf } from './scope.ts';
import type { Game } from './state.ts';
import { isHiddenZone } from './zones.ts';

interface Candidate {
  readonly ability: Replacement;
  readonly scope: Scope;
  readonly lasting?: Lasting;
}

export function isImmune(event: GameEvent): boolean {
  const { card, by } = event;
  return (
    (card.now.immunities & event.kind) !== 0 &&
    by !== NOBODY &&
    by !== card.controller &&
    (event.tags & Tag.unpreventable) === 0
  );
}

/** Whether the event still happens, perhaps changed. */
export function propose(game: Game, event: GameEvent): boolean {
  if (isImmune(event)) {
    game.log?.(`${named(event.card)} is not affected.`, '1.3.3');
    return false;
  }
  if ((game.replaces & event.kind) === 0) return true;
  const tried: Candidate[] = [];
  const atFirst = candidatesFor(game, event, tried);
  for (let found = atFirst; event.amount > 0; found = candidatesFor(game, event, tried)) {
    const open = event.tags & Tag.unpreventable ? found.filter(({ ability }) => !ability.prevents) : found;
    if (open.length === 0) break;
    const next = at(open, open.length > 1 ? askOrder(game, event, open) : 0);
    tried.push(next);
    next.ability.replace(event, next.scope);
  }
  // "The next time" and "the first time" are used up even if another effect got there first, or nothing could prevent it.
  for (const { ability, scope, lasting } of atFirst) {
    if (lasting) spendLasting(game, lasting);
    if (ability.limit) spendUse(game, ability, scope.self, ability.limit);
  }
  return event.amount > 0;
}

const isAwaited = (game: Game, token: Card): boolean =>
  game.lasting.some(({ term, bindings }) => term.kind === 'triggered' && bindings?.outcome.cards.includes(token));

function candidatesFor(game: Game, event: GameEvent, tried: readonly Candidate[]): Candidate[] {
  const found: Candidate[] = [];
  const consider = (candidate: Candidate): void => {
    const { ability, scope, lasting } = candidate;
    if ((ability.events & event.kind) === 0) return;
    if (
      tried.some((other) => other.ability === ability && other.scope.self === scope.self && other.lasting === lasting)
    )
      return;
    if (!withinLimit(game, ability, scope.self, ability.limit) || !ability.matches(event, scope)) return;
    // Equal tokens on one host leave nothing to choose, except that one which will be taken away is best spent first.
    const twin = isToken(scope.self) ? found.findIndex((other) => other.ability === ability) : -1;
    if (twin < 0) found.push(candidate);
    else if (isAwaited(game, scope.self)) found[twin] = candidate;
  };
  for (let i = 0; i < game.live.length; i++) {
    const card = game.live[i] as Card;
    if ((card.now.replaces & event.kind) === 0 || card.next) continue;
    const scope = scopeOf(game, card, card.controller, event);
    for (const ability of card.now.replacements) if (worksNow(ability, card)) consider({ ability, scope });
  }
  for (const lasting of game.lasting) {
    if (lasting.term.kind === 'replacement')
      consider({ ability: lasting.term, scope: lastingScope(game, lasting, event), lasting });
  }
  return found;
}

function askOrder(game: Game, event: GameEvent, open: readonly Candidate[]): number {
  // One on a face-down card goes first, as listing it would show its card to the other player.
  const hidden = open.findIndex(({ scope, lasting }) => !lasting && isHiddenZone(scope.self.zone));
  if (hidden >= 0) return hidden;
  const options = open.map(({ ability, scope }) => ({ key: idOf(scope.self), label: ability, card: scope.self }));
  const term = 'several effects would change what happens to it: choose the first to apply';
  return askIndex(game, { kind: 'option', seat: event.card.controller, source: event.card, term, options });
}
