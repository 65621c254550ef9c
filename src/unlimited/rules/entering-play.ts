/** The ways into play other than being played or deployed: rescue and tokens. Callers settle the game afterwards. */
import type { Seat } from '../../core/rules.ts';
import { cardLink, counted, does } from '../../core/text.ts';
import { type Card, isInPlay, isPresent, isUnique } from './card.ts';
import type { Definition } from './definition.ts';
import { causedEvent, EventKind, eventOf, Tag } from './events.ts';
import { named } from './naming.ts';
import { refresh } from './refresh.ts';
import { propose } from './replacements.ts';
import type { Scope } from './scope.ts';
import { createCard, type Game, sideOf } from './state.ts';
import { emit } from './triggers.ts';
import { emitAttached, fasten } from './upgrades.ts';
import { renew } from './zones.ts';

export function placeUnit(game: Game, unit: Card, exhausted: boolean): void {
  unit.role = 'unit';
  unit.exhausted = exhausted;
  sideOf(game, unit.controller).units.push(unit);
  game.mayHaveDuplicates ||= isUnique(unit);
}

/** Takes stock of cards that have been put in place. A unit's entry is proposed, so that an effect can change how it enters. */
export function admit(game: Game, cards: readonly Card[], tags = 0): void {
  refresh(game);
  if ((game.replaces & EventKind.entered) === 0) return;
  for (const card of cards)
    if (card.role === 'unit') propose(game, eventOf(game, EventKind.entered, card.controller, card, 1, tags));
  refresh(game);
}

export function announceEntry(game: Game, cards: readonly Card[], tags = 0): void {
  let first: number = Tag.first;
  for (const card of cards) {
    emit(game, eventOf(game, EventKind.entered, card.controller, card, 1, first | tags));
    const { host } = card;
    if (host) emitAttached(game, card, host, cards.find((other) => other.host === host) === card ? Tag.first : 0);
    first = 0;
  }
}

/** Back into play under its owner's control, exhausted (8.33.3). */
export function rescue(game: Game, captive: Card): Card | undefined {
  if (!isPresent(captive) || captive.zone !== 'captured') return undefined;
  const unit = renew(game, captive, 'play', captive.owner);
  placeUnit(game, unit, true);
  game.log?.(`${named(unit)} is rescued.`, '8.33.3');
  admit(game, [unit], Tag.rescued);
  announceEntry(game, [unit], Tag.rescued);
  return unit;
}

type Share = readonly [host: Card | undefined, count: number];

const isDue = ([host, count]: Share): boolean => count > 0 && (!host || isInPlay(host));

/** Token units and markers for `scope.seat`, or token upgrades on each host, all arriving at once (3.7.2). */
export function createTokens(scope: Scope, token: Definition, shares: readonly Share[]): Card[] {
  const { game, seat } = scope;
  const made: Card[] = [];
  if (!shares.some(isDue)) return made;
  const proposal = causedEvent(scope, EventKind.creating, sideOf(game, seat).base);
  propose(game, proposal);
  for (const [host, count] of shares.filter(isDue))
    made.push(...placeTokens(game, seat, token, host, count * proposal.amount));
  admit(game, made);
  for (const card of made) emit(game, causedEvent(scope, EventKind.created, card, 1, card === made[0] ? Tag.first : 0));
  announceEntry(game, made);
  return made;
}

function placeTokens(game: Game, seat: Seat, token: Definition, host: Card | undefined, count: number): Card[] {
  const { id, title, type } = token.facts;
  if (host) game.log?.(`${named(host)} gets ${counted(count, `${cardLink(id, title)} token`)}.`);
  else game.log?.(`${does(seat, 'create')} ${counted(count, `${cardLink(id, title)} token`)}.`);
  const tokens: Card[] = [];
  while (tokens.length < count) {
    const card = createCard(game, token, host?.controller ?? seat, 'play');
    if (host) fasten(card, host);
    else if (type === 'unit') placeUnit(game, card, true);
    else sideOf(game, seat).markers.push(card);
    tokens.push(card);
  }
  return tokens;
}
