/** Filters that make a description look somewhere other than in play. */

import { gather } from '../../core/lists.ts';
import type { Card } from '../rules/card.ts';
import { openDecks } from '../rules/deck-cards.ts';
import { openPile } from '../rules/inert-cards.ts';
import type { Scope } from '../rules/scope.ts';
import { allCards, sideOf } from '../rules/state.ts';
import type { Pile } from '../rules/zones.ts';
import { aPlayer, whose, you } from './players.ts';
import type { Filter, OnePlayer, Player, Subject, Target } from './shapes.ts';

function place(tail: NonNullable<Filter['tail']>, pool: (scope: Scope) => readonly Card[]): Filter {
  return {
    form: 'filter',
    verb: (voice) => `are ${tail(voice, true)}`,
    tail,
    pool,
    test: (card, scope) => pool(scope).includes(card),
  };
}

const PILE_NAMES: Record<Pile, string> = {
  hand: 'hand',
  discard: 'discard pile',
  resources: 'resources',
  deck: 'deck',
};

function inPile(pile: Pile, who: Player): Filter {
  return place(
    (voice) =>
      `${pile === 'resources' ? 'among' : 'in'} ${who === aPlayer ? 'any' : whose(who, voice)} ${PILE_NAMES[pile]}`,
    (scope) => gather(who.all(scope), (seat) => openPile(sideOf(scope.game, seat), pile)),
  );
}

export const inHandOf = (who: OnePlayer): Filter => inPile('hand', who);
const inDiscardOf = (who: OnePlayer): Filter => inPile('discard', who);
export const inResourcesOf = (who: OnePlayer): Filter => inPile('resources', who);
export const inHand = inHandOf(you);
export const inDiscard = inDiscardOf(you);
export const inResources = inResourcesOf(you);
/** For a pick among all of them. */
export const inAnyDiscard = inPile('discard', aPlayer);

function everyCard({ game }: Scope): Card[] {
  openDecks(game);
  for (const side of game.sides) for (const pile of ['discard', 'resources'] as const) openPile(side, pile);
  return allCards(game);
}

/** In play or not. */
export const anywhere = place(() => 'in any zone', everyCard);

export const outOfPlay = place(
  () => 'out of play',
  (scope) => everyCard(scope).filter((card) => card.zone !== 'play'),
);

/** Among a target's cards, even those that have moved on since. */
export function among(target: Target): Filter {
  return place(
    (voice) => (target.isHand ? 'in that hand' : `among ${target.say(voice)}`),
    (scope) => target.all(scope),
  );
}

/** The upgrades on a card, or those that were on it when it left play. */
export function attachedTo(host: Target): Filter {
  return place(
    (voice) => `on ${host.say(voice)}`,
    (scope) => gather(host.all(scope), (card) => card.upgrades),
  );
}

export function capturedBy(guard: Subject): Filter {
  return place(
    (voice) => `captured by ${guard.say(voice)}`,
    (scope) => gather(guard.all(scope), (card) => card.captured),
  );
}

/** The upgrades that were on a card when it left play, if they are still where they went. */
export function formerlyOn(host: Target): Filter {
  return place(
    (voice) => `that was an upgrade on ${host.say(voice)}`,
    (scope) =>
      host.all(scope).flatMap((card) => card.upgrades.flatMap(({ next }) => (next?.zone === 'discard' ? [next] : []))),
  );
}
