/** Where an upgrade may go, and attaching it (3.6). */
import type { Seat } from '../../core/rules.ts';
import type { Attachment } from './ability.ts';
import { type Card, hasKeyword, isInPlay, isToken } from './card.ts';
import { EventKind, eventOf } from './events.ts';
import { Keyword } from './keywords.ts';
import { type Lasting, lastingScope } from './lasting.ts';
import { scopeOf } from './scope.ts';
import { allUnits, type Game, sideOf } from './state.ts';
import { emit } from './triggers.ts';

const isPilot = (card: Card): boolean => card.now.traits.includes('Pilot');

/** A friendly Vehicle with room for the pilot (7.5.17a). The extra seats are for pilots played or deployed (3.6.3c). */
function canPilot(pilot: Card, host: Card, seat: Seat, arriving: boolean): boolean {
  if (host.controller !== seat || !host.now.traits.includes('Vehicle')) return false;
  const ownSeat = pilot.definition.pilot.printed.attachment !== undefined;
  const seats = arriving ? 1 + host.now.extraPilots + Number(ownSeat) : 1;
  return host.upgrades.length < seats || host.upgrades.filter(isPilot).length < seats;
}

/** That of another card's ability which made it an upgrade (3.6.3b). */
export const isRestrictionOf = (card: Card, { term, target }: Lasting): boolean =>
  term.kind === 'attachment' && target === card;

/** Where a card could be attached by `seat`, by its own restriction (3.6.3). */
export function eligibleHosts(game: Game, upgrade: Card, seat: Seat): Card[] {
  const { facts, front } = upgrade.definition;
  const restriction = upgrade.now.attachment;
  const kept = game.lasting.find((effect) => isRestrictionOf(upgrade, effect));
  if (kept) return allUnits(game).filter((host) => (kept.term as Attachment).allows(host, lastingScope(game, kept)));
  // A unit that attaches only by its own text keeps that text's conditions (3.6.3b).
  if (facts.type !== 'upgrade' && (!restriction || front.printed.keywords & Keyword.Piloting))
    return sideOf(game, seat).units.filter(
      (host) => host !== upgrade && canPilot(upgrade, host, seat, !isInPlay(upgrade) || upgrade.role === 'leader'),
    );
  if (hasKeyword(upgrade, Keyword.Fortify)) return [sideOf(game, seat).base];
  if (!restriction) return allUnits(game);
  const scope = scopeOf(game, upgrade, seat);
  return allUnits(game).filter((host) => restriction.allows(host, scope));
}

/** Puts a card that is in no list on a host. */
export function fasten(upgrade: Card, host: Card): void {
  upgrade.role = 'upgrade';
  upgrade.face = upgrade.definition.pilot;
  upgrade.exhausted = false;
  upgrade.host = host;
  host.upgrades = [...host.upgrades, upgrade];
  if (isToken(upgrade)) {
    upgrade.owner = host.controller;
    upgrade.controller = host.controller;
  }
}

function emitAbout(game: Game, kind: number, upgrade: Card, host: Card, tags: number): void {
  const event = eventOf(game, kind, upgrade.controller, upgrade, 1, tags);
  event.others = [host];
  emit(game, event);
}

export const emitAttached = (game: Game, upgrade: Card, host: Card, tags: number): void =>
  emitAbout(game, EventKind.attached, upgrade, host, tags);
export const emitDetached = (game: Game, upgrade: Card, host: Card): void =>
  emitAbout(game, EventKind.detached, upgrade, host, 0);
