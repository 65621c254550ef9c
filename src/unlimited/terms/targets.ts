/** Targets that need no pick: this card, the cards of the attack or event at hand, bases, the top of a deck. */

import { gather } from '../../core/lists.ts';
import { type Card, NO_CARDS } from '../rules/card.ts';
import { topOfDeck } from '../rules/deck-cards.ts';
import { EventKind } from '../rules/events.ts';
import type { Scope } from '../rules/scope.ts';
import { sideOf } from '../rules/state.ts';
import type { Voice } from '../rules/voice.ts';
import { type AmountLike, toAmount } from './amounts.ts';
import { possessiveOf, sayAll, saying, type Wording } from './english.ts';
import { aPlayer, eachPlayer, seatsOf, whose, you } from './players.ts';
import { numberOf } from './quantities.ts';
import type { Player, Target } from './shapes.ts';
import { term } from './tree.ts';

export function given(noun: string, wording: Wording, all: Target['all'], plural = false): Target {
  const say = saying(wording);
  const target: Target = {
    form: 'target',
    noun,
    plural,
    all,
    needs: () => 1,
    includes: (card, scope) => all(scope).includes(card),
    pick: (scope, { only }) => (only ? all(scope).filter(only) : all(scope)),
    say: (voice) => voice.mention(target, say(voice)),
  };
  return target;
}

/** One that is "it" straight after it has been mentioned. */
function familiar(noun: string, wording: Wording, all: Target['all']): Target {
  const say = saying(wording);
  const target: Target = given(noun, (voice) => (voice.last === target ? 'it' : say(voice)), all);
  return target;
}

const maybe = (card: Card | undefined): readonly Card[] => (card ? [card] : NO_CARDS);

export const self: Target = familiar(
  'unit',
  (voice) => voice.self,
  (scope) => [scope.self],
);
// Named here, since tokens are written with it before the index names the rest.
term('self', self);
self.includes = (card, scope) => card === scope.self;

/** What this upgrade is on. */
export const attached = familiar('unit', 'attached unit', (scope) => maybe(scope.self.host));
export const attachedBase = given('base', 'attached base', (scope) => maybe(scope.self.host));

/** In a triggered ability, of the attack in which it triggered, even once that is over. */
export const attacker = familiar('unit', 'the attacker', ({ game, event }) =>
  maybe((event?.attack ?? game.attack)?.attacker),
);
/** The defending unit, or both of them; nothing when a base is attacked. */
export const defender = familiar(
  'unit',
  'the defender',
  ({ game, event }) => (event?.attack ?? game.attack)?.defenders.filter((card) => card.role !== 'base') ?? NO_CARDS,
);

/** The card that the triggering event happened to: the one played, damaged, defeated, attacking. */
export const thatCard = familiar(
  'card',
  (voice) => `that ${voice.about}`,
  ({ event }) => maybe(event?.card),
);
/** The unit that an upgrade attached to, or detached from. */
export const thatHost = given('unit', 'that unit', ({ event }) => event?.others ?? NO_CARDS);
/** The units defeated for Exploit, in a When Played ability. */
export const exploited = given(
  'unit',
  'each unit exploited to play this card',
  ({ event }) => event?.others ?? NO_CARDS,
  true,
);

/** Follows cards one move on, as from play to the discard pile. A card that has moved again is lost. */
export function moved(target: Target): Target {
  const onward = ({ next }: Card): Card[] => (next && next.zone !== 'aside' && next.role !== 'leader' ? [next] : []);
  const there = given(target.noun, target.say, (scope) => target.all(scope).flatMap(onward), target.plural);
  // To a reader it is the same card, so one pronoun serves for both.
  return { ...there, say: target.say };
}

const formerHost = (upgrade: Card, { game }: Scope): readonly Card[] =>
  game.history.findLast((event) => event.kind === EventKind.detached && event.card === upgrade)?.others ?? NO_CARDS;

export function hostOf(upgrade: Target): Target {
  return given(
    'unit',
    (voice) => (upgrade === self ? `${possessiveOf(upgrade.say(voice))} host` : 'that unit'),
    (scope) => upgrade.all(scope).flatMap((card) => card.host ?? formerHost(card, scope)),
  );
}

/** Several targets as one, each picked in turn: "this unit and an enemy unit". */
export function allOf(...targets: Target[]): Target {
  const target = given(
    targets[0]?.noun.replace(/^(friendly|enemy) /, '') ?? 'card',
    (voice) => sayAll(targets, voice),
    (scope) => [...new Set(targets.flatMap((one) => one.all(scope)))],
    true,
  );
  target.needs = (scope) => targets.reduce((total, one) => total + one.needs(scope), 0);
  target.pick = (scope, purpose) => {
    const picked: Card[] = [];
    for (const one of targets)
      picked.push(
        ...one.pick(scope, { ...purpose, only: (card) => !picked.includes(card) && purpose.only?.(card) !== false }),
      );
    return picked;
  };
  return target;
}

/** Cards that belong to a player, who is chosen first if that is a choice. */
function belonging(
  who: Player,
  noun: string,
  say: (voice: Voice) => string,
  cardsOf: (scope: Scope, seat: number) => readonly Card[],
  plural: boolean,
): Target {
  const target = given(noun, say, (scope) => gather(who.all(scope), (seat) => cardsOf(scope, seat)), plural);
  target.pick = (scope, { term, intent }) => gather(seatsOf(who, scope, term, intent), (seat) => cardsOf(scope, seat));
  return target;
}

export const baseOf = (who: Player): Target =>
  belonging(
    who,
    'base',
    (voice) => `${whose(who, voice)} base`,
    ({ game }, seat) => [sideOf(game, seat).base],
    false,
  );
export const yourBase = baseOf(you);

/** A whole hand. An empty one counts as done, as "discard your hand" does (1.14.6). */
export function handOf(who: Player): Target {
  const target = belonging(
    who,
    'card',
    (voice) => `${whose(who, voice)} hand`,
    ({ game }, seat) => [...sideOf(game, seat).hand],
    true,
  );
  return Object.assign(target, { needs: () => 0, isHand: true });
}

export function topCards(written: AmountLike, who: Player = you): Target {
  const amount = toAmount(written);
  const say = (voice: Voice): string => {
    const deck = `${who === aPlayer ? 'any' : whose(who, voice)} deck`;
    voice.deck = who === you ? deck : 'that deck';
    if (amount.fixed === undefined) return numberOf(amount, voice, `cards from the top of ${deck}`);
    return `the top ${amount.fixed === 1 ? 'card' : `${amount.fixed} cards`} of ${deck}`;
  };
  return belonging(
    who,
    'card',
    say,
    (scope, seat) => topOfDeck(scope.game, seat, amount.value(scope)),
    amount.fixed !== 1 || who === eachPlayer,
  );
}

export const topCard = topCards(1);
