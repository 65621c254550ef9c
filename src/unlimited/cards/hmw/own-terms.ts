/** Terms that only one card of this set needs. */

import type { Ability, Modifier, PlayRule } from '../../rules/ability.ts';
import { loseTrait } from '../../rules/attributes.ts';
import { type Card, isInPlay, without } from '../../rules/card.ts';
import { createTokens } from '../../rules/entering-play.ts';
import { Flag } from '../../rules/flags.ts';
import { Keyword } from '../../rules/keywords.ts';
import { simultaneously } from '../../rules/maintenance.ts';
import { named } from '../../rules/naming.ts';
import { askCard, askDivision } from '../../rules/questions.ts';
import { bind, bound, NOTHING, type Scope } from '../../rules/scope.ts';
import { sum } from '../../terms/amounts.ts';
import { deal } from '../../terms/damage.ts';
import { effect, onCards } from '../../terms/effect.ts';
import { inSequence, sentence } from '../../terms/english.ts';
import { possessing } from '../../terms/filters.ts';
import { choose, otherThan, thatCard, thisCard } from '../../terms/index.ts';
import { altering, flagging } from '../../terms/modifiers.ts';
import { lambda, type Reference } from '../../terms/references.ts';
import type { Amount, Description, Effect, Target } from '../../terms/shapes.ts';
import { given } from '../../terms/targets.ts';
import { term } from '../../terms/tree.ts';
import type { Trait } from '../../traits.ts';

export const ambushesBases = term('ambushesBases', flagging(Flag.ambushesBases, 'can attack bases when using Ambush'));

export const withNoAbilities = term(
  'withNoAbilities',
  possessing('no abilities', (one) => one.now.abilities.length === 0),
);

/** It reaches what the unit gains later, too. */
export const hasInPlaceOf = term(
  'hasInPlaceOf',
  (keyword: (amount: number) => Ability, replaced: 'Raid' | 'Restore'): Modifier => {
    const recast = (ability: Ability): Ability =>
      ability.keyword === Keyword[replaced] ? keyword(ability.amount ?? 0) : ability;
    return altering(
      `have **${replaced === 'Raid' ? 'Restore' : 'Raid'}** in place of any **${replaced}**`,
      (worksheet) => {
        worksheet.recast = recast;
      },
    );
  },
);

export const losesChosenTrait = term(
  'losesChosenTrait',
  (choice: Reference): Modifier =>
    altering('lose that trait', (worksheet, scope) => loseTrait(worksheet, bound(scope, choice.slot).word ?? '')),
);

export const gainsTraitsOf = term(
  'gainsTraitsOf',
  (sources: Target, except: Trait): Modifier =>
    altering(
      (voice) => `gain the traits of ${sources.say(voice)} except ${except}`,
      (worksheet, scope) => {
        const offered = sources.all(scope).flatMap(({ now }) => now.traits.filter((trait) => trait !== except));
        worksheet.traits = [...new Set([...worksheet.traits, ...offered])];
      },
    ),
);

/** Read from the last known information of a unit that damage has just defeated (1.9.11). */
export const excessOn = term(
  'excessOn',
  (victim: Target): Amount => ({
    form: 'amount',
    say: () => 'the excess',
    value: (scope) => sum(victim.all(scope), (one) => (isInPlay(one) ? 0 : Math.max(0, one.damage - one.hp))),
  }),
);

export const duplicate = term(
  'duplicate',
  (tokens: Target): Effect =>
    onCards(tokens, {
      intent: 0,
      say: (voice) => `choose ${tokens.say(voice)} and give that unit another token of the same kind`,
      act: (cards, scope) => cards.flatMap(({ definition, host }) => createTokens(scope, definition, [[host, 1]])),
    }),
);

const just = (one: Card): Target => given('unit', 'that unit', () => [one]);

/** Blows that are aimed at one unit land as one instance (8.34.1a). */
export const blowsForEvery = term(
  'blowsForEvery',
  (price: number, paid: Amount, size: Amount, victims: Description): Effect => {
    const whole: Effect = effect({
      intent: -1,
      say: (voice) => `for every ${price} paid, deal damage equal to ${size.say(voice)} to ${victims.say(voice)}`,
      act(scope) {
        const [blows, points] = [Math.floor(paid.value(scope) / price), size.value(scope)];
        const shares = askDivision(scope, whole, -1, victims.all(scope), { least: blows, most: blows });
        simultaneously(scope.game, () => [...shares].map(([one, share]) => deal(share * points, just(one)).run(scope)));
        return shares.size > 0;
      },
    });
    return whole;
  },
);

/** With too few victims to go round, you say which units deal their damage. */
export const eachDealsToDifferent = term(
  'eachDealsToDifferent',
  (dealers: Description, amount: number, victims: Description): Effect => {
    return effect({
      intent: -1,
      say: (voice) =>
        `each ${dealers.phrase(voice, false)} deals ${amount} damage to a different ${victims.phrase(voice, false)}`,
      act(scope) {
        const blows: Effect[] = [];
        let [idle, open] = [dealers.all(scope), victims.all(scope)];
        for (let [first] = idle; first && open.length > 0; [first] = idle) {
          const dealer =
            idle.length > open.length ? askCard(scope, 'choose the next unit to deal damage', idle, 1) : first;
          const victim = askCard(scope, `choose the unit that ${named(dealer)} deals ${amount} damage to`, open, -1);
          blows.push(deal(amount, just(victim), { from: just(dealer) }));
          [idle, open] = [without(idle, dealer), without(open, victim)];
        }
        simultaneously(scope.game, () => blows.map((blow) => blow.run(scope)));
        return blows.length > 0;
      },
    });
  },
);

/** An additional cost that picking nothing pays too. The reward comes as the card arrives, before anything triggers. */
export const afterOptionalCost = term(
  'afterOptionalCost',
  (picks: Target, price: (picked: Target) => Effect, reward: (picked: Reference) => Effect): PlayRule => {
    const paying = choose(picks, price);
    const { it, body } = lambda(reward, picks);
    const rule = thisCard({
      say: () => '',
      plan(planned, scope) {
        let paid = NOTHING;
        const run = (payer: Scope): typeof paid => {
          paid = paying.run(payer);
          return paid;
        };
        const arrive = (_: Card, arriving: Scope): void => void body.run(bind(arriving, it.slot, paid));
        planned.extras = [...planned.extras, { cost: { ...paying, can: () => true, run }, scope }];
        planned.applied = [...planned.applied, { change: { say: body.say, arrive }, scope }];
      },
    });
    return {
      ...rule,
      say: (voice) =>
        sentence(
          inSequence([`as an additional cost to play ${voice.self}, ${price(picks).say(voice)}`, body.say(voice)]),
        ),
    };
  },
);

export const differentFromThatCard = term('differentFromThatCard', { ...otherThan(thatCard), adjective: 'different' });
