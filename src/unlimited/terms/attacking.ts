/** Abilities that attack (7.1.6). */
import type { Modifier } from '../rules/ability.ts';
import { type AttackPlan, canAttack, performAttack, reachWith } from '../rules/attack.ts';
import type { Card } from '../rules/card.ts';
import { Keyword } from '../rules/keywords.ts';
import { addLasting } from '../rules/lasting.ts';
import { affected, bind, NOTHING, type Scope } from '../rules/scope.ts';
import { inOwnWindow } from '../rules/triggers.ts';
import { onCards } from './effect.ts';
import { inSequence } from './english.ts';
import { may } from './flow.ts';
import { type Change, sayModifiers, toModifiers } from './modifiers.ts';
import { a } from './picks.ts';
import { lambda } from './references.ts';
import type { Description, Effect, Target } from './shapes.ts';
import { attacker } from './targets.ts';

export const evenIfExhausted = 'even if it is exhausted';

/**
 * Attack with a unit of yours. Changes hold for the attack; effects run once the defender is known, before anything
 * triggers. The outcome is the attacker, and the combat damage that it dealt to bases.
 */
export function attackWith(target: Target, ...parts: (Change | Effect | typeof evenIfExhausted)[]): Effect {
  const effects = parts.filter((part) => typeof part !== 'string' && 'form' in part);
  const modifiers: Modifier[] = toModifiers(parts.filter((part) => typeof part !== 'string' && 'kind' in part));
  const reach: AttackPlan = {
    evenIfExhausted: parts.includes(evenIfExhausted),
    keywords: modifiers.reduce((bits, { keywords = 0 }) => bits | keywords, 0),
    flags: modifiers.reduce((bits, { flags = 0 }) => bits | flags, 0),
  };
  // A unit that has lost Saboteur can't gain it (8.14).
  const uncertain = modifiers.some(({ borrows, keywords }) => borrows || keywords === Keyword.Saboteur);
  const reachOf = (unit: Card, scope: Scope): AttackPlan =>
    uncertain ? { ...reach, ...reachWith(scope, unit, modifiers) } : reach;
  const planFor = (chosen: Card, outer: Scope): AttackPlan => ({
    ...reachOf(chosen, outer),
    // The game is a parameter because a preview begins the attack on a copy.
    begin(game, unit) {
      const scope = { ...outer, game, event: undefined, insist: false };
      for (const modifier of modifiers) addLasting(scope, modifier, 'attack', unit);
      for (const effect of effects) effect.run(scope);
    },
  });
  return onCards(target, {
    intent: 1,
    allows: (card, scope) => card.controller === scope.seat && canAttack(scope.game, card, reachOf(card, scope)),
    say(voice) {
      const opening = `attack with ${target.say(voice)}${reach.evenIfExhausted ? `, ${evenIfExhausted}` : ''}`;
      voice.last = attacker;
      const changed = modifiers.length > 0 ? `for this attack, it ${sayModifiers(modifiers, voice, false)}` : '';
      const text = inSequence([opening, changed, ...effects.map((effect) => effect.say(voice))]);
      voice.last = target;
      return text;
    },
    act([unit], scope) {
      return unit ? affected([unit], performAttack(scope.game, unit, planFor(unit, scope)).baseDamage) : NOTHING;
    },
  });
}

/** One attack after another, each optional and each by a different unit. */
export function attackWithSeveral(
  most: number | 'any number of',
  kind: Description,
  ...parts: (Change | Effect | typeof evenIfExhausted)[]
): Effect {
  const earlier = lambda((it) => it).it;
  const unused: Description = {
    ...kind,
    all: (scope) => kind.all(scope).filter((card) => !earlier.includes(card, scope)),
  };
  const attack = attackWith(a(unused), ...parts);
  const offered = may(attack);
  const limit = most === 'any number of' ? Number.POSITIVE_INFINITY : most;
  return {
    form: 'effect',
    intent: 1,
    about: { noun: kind.noun, plural: true },
    can: (scope) => attack.can(bind(scope, earlier.slot, NOTHING)),
    say(voice) {
      const units = `${most === 'any number of' ? most : `up to ${most}`} ${kind.phrase(voice, true)}`;
      return attack
        .say(voice)
        .replace(/^attack with [^,.]*/, `attack with ${units}, one at a time`)
        .replace(evenIfExhausted, 'even if they are exhausted')
        .replace(/For this attack, (if )?it /, 'For each of these attacks, $1the attacker ');
    },
    run(scope) {
      const attackers: Card[] = [];
      while (attackers.length < limit) {
        const next = bind(scope, earlier.slot, affected([...attackers]));
        const { done, cards } = inOwnWindow(scope.game, () => offered.run(next));
        if (!done) break;
        attackers.push(...cards);
      }
      return affected(attackers);
    },
  };
}
