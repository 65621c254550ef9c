/** Dealing and healing damage. An outcome's amount is what was really dealt or healed. */

import { gather } from '../../core/lists.ts';
import { listed } from '../../core/text.ts';
import { adjusters, adjustmentBy } from '../rules/adjustments.ts';
import type { Card } from '../rules/card.ts';
import * as rules from '../rules/damage.ts';
import { causedEvent, EventKind, type GameEvent, Tag } from '../rules/events.ts';
import { named } from '../rules/naming.ts';
import { askCard, askDivision, askNumber, askYesNo } from '../rules/questions.ts';
import { affected, NOTHING, type Outcome, type Scope, scopeOf } from '../rules/scope.ts';
import type { Voice } from '../rules/voice.ts';
import { type Allowance, type AmountLike, ceilingOf, counting, isAllowance, sum, toAmount } from './amounts.ts';
import { effect, onCards } from './effect.ts';
import { ordinal, stating, toEach } from './english.ts';
import { choose } from './flow.ts';
import { its, type Measure } from './measures.ts';
import { seatsOf } from './players.ts';
import { quantity, sayHandedTo, withQuantity } from './quantities.ts';
import type { Reference } from './references.ts';
import type { Amount, Description, Effect, Player, Target } from './shapes.ts';

export interface DamageRules {
  /** The unit that deals it, if not the card with the ability. */
  readonly from?: Target;
  readonly unpreventable?: boolean;
}

const total = (hits: readonly GameEvent[]): number => hits.reduce((all, hit) => all + hit.amount, 0);

/** What an ability is about to deal, with what its controller chooses to add. It is added before any division. */
function boosted(scope: Scope, points: number): number {
  const { game, controller } = scope;
  let total = points;
  for (const booster of points > 0 ? adjusters(game, 'abilityDamage', controller) : []) {
    const more = total + adjustmentBy(booster, 'abilityDamage');
    if (askYesNo(scopeOf(game, booster), `have ${named(scope.self)} deal ${more} damage instead of ${total}`, 1))
      total = more;
  }
  return total;
}

function strike(
  scope: Scope,
  shares: Iterable<readonly [Card, number]>,
  { from, unpreventable }: DamageRules,
): Outcome {
  const source = from ? from.all(scope)[0] : scope.self;
  if (!source) return NOTHING;
  const hits: GameEvent[] = [];
  for (const [card, amount] of shares) {
    const hit = causedEvent(scope, EventKind.damaged, card, amount, unpreventable ? Tag.unpreventable : 0);
    hit.source = source;
    hits.push(hit);
  }
  const cards = hits.map(({ card }) => card);
  // Damage that a Shield stops still counts as done (8.9.2).
  const done = hits.some(({ card, amount }) => amount > 0 && rules.canTakeDamage(card));
  return { done, cards, amount: total(rules.dealDamage(scope.game, hits)) };
}

export function deal(written: AmountLike | Allowance, target: Target, how: DamageRules = {}): Effect {
  const amount = ceilingOf(written);
  return onCards(target, {
    intent: -1,
    works: rules.canTakeDamage,
    say(voice) {
      const noun = how.unpreventable ? 'unpreventable damage' : 'damage';
      if (!how.from) return sayHandedTo(target, amount, voice, 'deal', noun);
      const verb = stating(how.from.say(voice), 'deal');
      return withQuantity(amount, voice, noun, (damage) => `${verb} ${damage} to ${toEach(target.say(voice))}`);
    },
    measure: amount.value,
    act(cards, scope, most) {
      const chosen = isAllowance(written) ? askNumber(scope, 'how much damage do you deal?', 0, most, 0) : most;
      const points = cards.some(rules.canTakeDamage) ? boosted(scope, chosen) : chosen;
      return strike(
        scope,
        cards.map((card) => [card, points]),
        how,
      );
    },
  });
}

/** An outcome's damage, for text that counts it: "for every 2 damage dealt this way". */
export const damageFrom = ({ amount }: Reference): Amount => ({
  form: 'amount',
  value: amount.value,
  say: () => 'the damage dealt this way',
  ...counting(() => 'damage dealt this way'),
});

/** The first amount to one such card, the next to another, and so on, all at once. */
export function dealToDifferent(kind: Description, ...amounts: number[]): Effect {
  const noun = (voice: Voice, i: number): string => (i === 0 ? kind.say(voice) : `a ${ordinal(i + 1)} ${kind.noun}`);
  return effect({
    intent: -1,
    can: (scope) => kind.all(scope).length > 0,
    say: (voice) => `deal ${listed(amounts.map((amount, i) => `${amount} damage to ${noun(voice, i)}`))}`,
    act(scope) {
      const shares = new Map<Card, number>();
      for (const [i, amount] of amounts.entries()) {
        const open = kind.all(scope).filter((card) => !shares.has(card));
        if (open.length > 0)
          shares.set(
            askCard(scope, { say: (voice) => `deal ${amount} damage to ${noun(voice, i)}` }, open, -1),
            boosted(scope, amount),
          );
      }
      return strike(scope, shares, {});
    },
  });
}

/** "A friendly unit deals damage equal to its power to ...". The lambda's reference is the dealer. */
export function deals(
  dealer: Target,
  measure: Measure | number,
  target: Target | ((dealer: Target) => Target),
): Effect {
  const blow = (from: Target): Effect =>
    deal(
      typeof measure === 'number' ? measure : its(measure, from),
      typeof target === 'function' ? target(from) : target,
      { from },
    );
  return dealer.from ? choose(dealer, (it) => ({ ...blow(it), intent: 1 })) : blow(dealer);
}

/** "Divided as you choose" (8.4.5): all of it, unless it is an allowance. Among `anyNumber` it may go to nobody. */
export function divide(
  written: AmountLike | Allowance,
  among: Description,
  how: DamageRules & { readonly anyNumber?: boolean } = {},
): Effect {
  const amount = ceilingOf(written);
  return effect({
    intent: -1,
    about: { noun: among.noun, plural: true },
    can: (scope) => among.all(scope).length > 0,
    say: (voice) =>
      `${how.from ? stating(how.from.say(voice), 'deal') : 'deal'} ${quantity(amount, voice, 'damage')}, divided as ${voice.you} choose among ${how.anyNumber ? 'any number of ' : ''}${among.phrase(voice, true)}`,
    act(scope, whole) {
      const most = boosted(scope, amount.value(scope));
      const least = isAllowance(written) ? 0 : most;
      const shares = askDivision(scope, whole, -1, among.all(scope), { least, most, mayRefuse: how.anyNumber });
      return strike(scope, shares, how);
    },
  });
}

/** The outcome's cards are those that were damaged. */
export function indirect(written: AmountLike, who: Player): Effect {
  const amount = toAmount(written);
  return effect({
    intent: -1,
    about: { noun: 'damaged card', plural: true },
    say: (voice) => withQuantity(amount, voice, 'indirect damage', (damage) => `deal ${damage} to ${who.say(voice)}`),
    act(scope, whole) {
      const points = boosted(scope, amount.value(scope));
      const hits =
        points > 0
          ? gather(seatsOf(who, scope, whole, -1), (seat) => rules.dealIndirectDamage(scope, seat, points))
          : [];
      return affected(
        hits.map(({ card }) => card),
        total(hits),
      );
    },
  });
}

export function heal(written: AmountLike | Allowance | 'all', target: Target): Effect {
  const amount = written === 'all' ? undefined : ceilingOf(written);
  const asked = written !== 'all' && isAllowance(written);
  const pointsFor = (card: Card, scope: Scope): number => {
    const most = amount?.value(scope) ?? card.damage;
    return asked ? askNumber(scope, 'how much damage do you heal?', 0, Math.min(most, card.damage)) : most;
  };
  return onCards(target, {
    intent: 1,
    works: rules.canBeHealed,
    say(voice) {
      const healing = (damage: string): string => `heal ${damage} from ${toEach(target.say(voice))}`;
      return amount ? withQuantity(amount, voice, 'damage', healing) : healing('all damage');
    },
    act(cards, scope) {
      const healed = sum(cards, (card) => rules.heal(scope, card, pointsFor(card, scope)));
      return { done: healed > 0, cards, amount: healed };
    },
  });
}

/** Up to `most` in all. */
export function healAmong(most: number, among: Description): Effect {
  return effect({
    intent: 1,
    can: (scope) => among.all(scope).some(rules.canBeHealed),
    say: (voice) => `heal up to ${most} total damage from any number of ${among.phrase(voice, true)}`,
    act(scope, whole) {
      const shares = askDivision(scope, whole, 1, among.all(scope), { least: 0, most, room: (card) => card.damage });
      const cards = [...shares.keys()];
      return affected(
        cards,
        sum(cards, (card) => rules.heal(scope, card, shares.get(card) ?? 0)),
      );
    },
  });
}
