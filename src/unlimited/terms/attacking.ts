/** Abilities that attack (7.1.6). */
import type { Modifier } from '../rules/ability.ts';
import { type AttackPlan, canAttack, performAttack, reachWith } from '../rules/attack.ts';
import type { Card } from '../rules/card.ts';
import { Keyword } from '../rules/keywords.ts';
import { addLasting } from '../rules/lasting.ts';
import { affected, bind, NOTHING, type Scope } from '../rules/scope.ts';
import type { Sayable } from '../rules/voice.ts';
import { onCards } from './effect.ts';
import { inSequence } from './english.ts';
import { may } from './flow.ts';
import { type Change, sayModifiers, toModifiers } from './modifiers.ts';
import { a } from './picks.ts';
import { type Most, sayUpTo } from './quantities.ts';
import { lambda } from './references.ts';
import { oneByOne } from './repeating.ts';
import type { Description, Effect, Target } from './shapes.ts';
import { attacker } from './targets.ts';

export const evenIfExhausted = 'even if it is exhausted';

type Part = Change | Effect | typeof evenIfExhausted;

/**
 * Attack with a unit of yours. Changes hold for the attack; effects run once the defender is known, before anything
 * triggers. The outcome is the attacker, and the combat damage that it dealt to bases.
 */
export const attackWith = (target: Target, ...parts: Part[]): Effect => attacking(target, parts);

/** `several` says the attackers, where this is one of several attacks. */
function attacking(target: Target, parts: readonly Part[], several?: Sayable): Effect {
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
      const even = reach.evenIfExhausted ? `, even if ${several ? 'they are' : 'it is'} exhausted` : '';
      const opening = `attack with ${(several ?? target).say(voice)}${even}`;
      const each = several ? 'for each of these attacks, the attacker' : 'for this attack, it';
      voice.last = attacker;
      const changed = modifiers.length > 0 ? `${each} ${sayModifiers(modifiers, voice, false)}` : '';
      return voice.mention(target, inSequence([opening, changed, ...effects.map((effect) => effect.say(voice))]));
    },
    act([unit], scope) {
      return unit ? affected([unit], performAttack(scope.game, unit, planFor(unit, scope)).baseDamage) : NOTHING;
    },
  });
}

/** One attack after another, each optional and each by a different unit. */
export function attackWithSeveral(most: Most, kind: Description, ...parts: Part[]): Effect {
  const earlier = lambda((it) => it).it;
  const unused: Description = {
    ...kind,
    all: (scope) => kind.all(scope).filter((card) => !earlier.includes(card, scope)),
  };
  const attack = attacking(a(unused), parts, {
    say: (voice) => `${sayUpTo(most)} ${kind.phrase(voice, true)}, one at a time`,
  });
  const offered = may(attack);

  return {
    form: 'effect',
    intent: 1,
    about: { noun: kind.noun, plural: true },
    can: (scope) => attack.can(bind(scope, earlier.slot, NOTHING)),
    say: (voice) => attack.say(voice).replace('For this attack, if it ', 'For each of these attacks, if the attacker '),
    run: (scope) => oneByOne(most, scope, (attackers) => offered.run(bind(scope, earlier.slot, affected(attackers)))),
  };
}
