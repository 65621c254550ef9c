/** Paying, readying and exhausting resources, where only their number matters. */
import { counted, does, possessive } from '../../core/text.ts';
import { type Card, costOf, hasKeyword, isPresent } from '../rules/card.ts';
import { Keyword } from '../rules/keywords.ts';
import { defeatBy } from '../rules/leaving-play.ts';
import { means, pay as payResources } from '../rules/payment.ts';
import { askNumber } from '../rules/questions.ts';
import { type Outcome, relaxed, type Scope } from '../rules/scope.ts';
import { sideOf } from '../rules/state.ts';
import type { Voice } from '../rules/voice.ts';
import { type Allowance, type AmountLike, ceilingOf, isAllowance, toAmount } from './amounts.ts';
import { effect, onCards } from './effect.ts';
import { anOpponent, seatsOf, you } from './players.ts';
import { quantity, withQuantity } from './quantities.ts';
import type { Effect, Player, Target } from './shapes.ts';

function spend(scope: Scope, amount: number): Outcome {
  // Only what an action's brackets ask for is a cost (1.8.1).
  const { resources } = payResources(scope.game, scope.seat, amount, scope.self, scope.insist);
  if (!scope.insist && amount > 0) scope.game.log?.(`${does(scope.seat, 'pay')} ${amount}.`);
  // A Credit lowers the payment, so it is not a resource paid (3.7.13).
  return { done: true, cards: [], amount: resources };
}

/** All of it or nothing. */
export function pay(written: AmountLike | Allowance): Effect {
  if (isAllowance(written)) return payAllowance(written);
  const amount = toAmount(written);
  const can = (scope: Scope): boolean => amount.value(scope) <= means(scope.game, scope.seat, scope.insist);
  return effect({
    can,
    say: (voice) =>
      `pay ${amount.fixed === undefined ? `resources equal to ${amount.say(voice)}` : counted(amount.fixed, 'resource')}`,
    act: (scope) => can(scope) && spend(scope, amount.value(scope)),
  });
}

/** Only a card whose cost can be paid is offered. The outcome is that card. */
export function payCostOf(target: Target): Effect {
  return onCards(target, {
    intent: -1,
    allows: (card, { game, seat }) => costOf(card) <= means(game, seat, false),
    say: (voice) => `pay the cost of ${target.say(voice)}`,
    act(cards, scope) {
      for (const card of cards) spend(relaxed(scope), costOf(card));
      return cards;
    },
  });
}

function payAllowance(allowance: Allowance): Effect {
  const say = (voice: Voice): string => `pay ${quantity(ceilingOf(allowance), voice, 'resource')}`;
  return effect({
    can: ({ game, seat }) => means(game, seat, false) > 0,
    say,
    act: (scope) =>
      spend(
        relaxed(scope),
        askNumber(scope, { say }, 0, Math.min(allowance.most, means(scope.game, scope.seat, false))),
      ),
  });
}

function turning(verb: 'ready' | 'exhaust', written: AmountLike | Allowance, who: Player): Effect {
  const amount = ceilingOf(written);
  const upTo = isAllowance(written);
  const room = (scope: Scope, seat: number): number => {
    const { resources, ready } = sideOf(scope.game, seat);
    return verb === 'ready' ? resources.length - ready : ready;
  };
  return effect({
    intent: verb === 'ready' ? 1 : -1,
    can: (scope) => who.all(scope).some((seat) => room(scope, seat) > 0),
    say(voice) {
      const side = voice.you === 'you' && (who === you ? 'friendly ' : who === anOpponent && 'enemy ');
      const held = side ? '' : who === you ? ' they control' : ` controlled by ${who.say(voice)}`;
      return withQuantity(amount, voice, `${side || ''}resource`, (resources) => `${verb} ${resources}${held}`);
    },
    act(scope, whole) {
      const wanted = amount.value(scope);
      let total = 0;
      // "2 enemy resources" need not be one opponent's.
      const [shares, share] = who === anOpponent && who.all(scope).length > 1 ? [wanted, 1] : [1, wanted];
      for (const seat of Array.from({ length: shares }, () => seatsOf(who, scope, whole, whole.intent)).flat()) {
        const most = Math.min(share, room(scope, seat));
        const number = upTo ? askNumber(scope, whole, 0, most) : most;
        sideOf(scope.game, seat).ready += verb === 'ready' ? number : -number;
        if (number > 0)
          scope.game.log?.(
            `${number} of ${possessive(seat)} resources ${number === 1 ? 'is' : 'are'} ${verb === 'ready' ? 'readied' : 'exhausted'}.`,
          );
        total += number;
      }
      return { done: total > 0 && (upTo || total >= wanted), cards: [], amount: total };
    },
  });
}

export const readyResources = (amount: AmountLike | Allowance = 1, who: Player = you): Effect =>
  turning('ready', amount, who);
export const exhaustResources = (amount: AmountLike, who: Player): Effect => turning('exhaust', amount, who);

const isPlayable = (card: Card): boolean => hasKeyword(card, Keyword.Smuggle | Keyword.Plot);

/**
 * For resources that an opponent has picked, when it is too late to rearrange them (1.7.4). Their controller is taken
 * to have exhausted first those that could be played; among equals, chance says which were ready.
 */
export function defeatAsTheyLie(target: Target): Effect {
  return onCards(target, {
    intent: -1,
    works: isPresent,
    say: (voice) => `defeat ${target.say(voice)}`,
    act(cards, scope) {
      const lost: Card[] = [];
      for (const card of cards) {
        const side = sideOf(scope.game, card.controller);
        const left = side.resources.filter((one) => !lost.includes(one));
        const equals = left.filter((one) => isPlayable(one) === isPlayable(card)).length;
        const ready = isPlayable(card) ? side.ready - (left.length - equals) : side.ready;
        if (ready >= equals || (ready > 0 && scope.game.host.chance.below(equals) < ready)) side.ready--;
        lost.push(card);
      }
      return defeatBy(scope, cards);
    },
  });
}
