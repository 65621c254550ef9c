/** The tokens (3.7), and the effects that make them. */
import { facts } from '../cards/tokens/facts.ts';
import { readFacts } from '../facts.ts';
import type { Ability } from '../rules/ability.ts';
import { isInPlay } from '../rules/card.ts';
import { type Definition, define } from '../rules/definition.ts';
import { createTokens } from '../rules/entering-play.ts';
import { askDivision } from '../rules/questions.ts';
import { affected } from '../rules/scope.ts';
import { type Allowance, type AmountLike, ceilingOf, isAllowance, toAmount } from './amounts.ts';
import { defeat } from './board-effects.ts';
import { effect, onCards } from './effect.ts';
import { adjective } from './filters.ts';
import { damageDealt } from './happenings.ts';
import { quantity, sayHandedTo, withQuantity } from './quantities.ts';
import { andThen, instead, prevent } from './replacing.ts';
import type { Description, Effect, Filter, Target } from './shapes.ts';
import { attached, self } from './targets.ts';
import { term } from './tree.ts';

export const defineToken = (id: keyof typeof facts, ...abilities: Ability[]): Definition =>
  define(readFacts(id, facts[id]), abilities);

export const Experience = defineToken('experience');
export const Shield = defineToken(
  'shield',
  term('absorbsDamage', instead(damageDealt({ to: attached }), andThen(prevent(), defeat(self)))),
);

const nounOf = (token: Definition): string => `${token.facts.title} token`;

/** A filter for one kind of token: `token(ofKind(Shield))`, `carrying(token(ofKind(Weakness)))`. */
export const ofKind = (token: Definition): Filter =>
  adjective(token.facts.title, (card) => card.definition === token, `are a ${nounOf(token)}`);

const intentOf = ({ facts: { upgradePower } }: Definition): 1 | -1 => (upgradePower < 0 ? -1 : 1);

/** Token upgrades. The outcome is the units that got them, or if asked the tokens themselves. */
export function give(
  written: AmountLike,
  token: Definition,
  target: Target,
  outcome: 'hosts' | 'tokens' = 'hosts',
): Effect {
  const amount = toAmount(written);
  const whole = onCards(target, {
    intent: intentOf(token),
    works: isInPlay,
    say: (voice) => sayHandedTo(target, amount, voice, 'give', nounOf(token)),
    act(hosts, scope) {
      const tokens = createTokens(
        scope,
        token,
        hosts.map((host) => [host, amount.value(scope)]),
      );
      return { done: tokens.length > 0, cards: outcome === 'hosts' ? hosts : tokens, amount: tokens.length };
    },
  });
  return outcome === 'hosts' ? whole : { ...whole, about: { noun: 'token', plural: amount.fixed !== 1 } };
}

export function distribute(written: AmountLike | Allowance, token: Definition, among: Description): Effect {
  const amount = ceilingOf(written);
  return effect({
    intent: intentOf(token),
    can: (scope) => among.all(scope).length > 0,
    say: (voice) => `distribute ${quantity(amount, voice, nounOf(token))} among ${among.phrase(voice, true)}`,
    act(scope, whole) {
      const most = amount.value(scope);
      const least = isAllowance(written) ? 0 : most;
      const shares = askDivision(scope, whole, whole.intent, among.all(scope), { least, most });
      return affected([...shares.keys()], createTokens(scope, token, [...shares]).length);
    },
  });
}

/** Token units and Credits. The outcome is the tokens. */
export function create(written: AmountLike, token: Definition): Effect {
  const amount = toAmount(written);
  const about = { noun: 'token', plural: amount.fixed !== 1 };
  return effect({
    intent: 1,
    about,
    say: (voice) =>
      voice.mention(
        about,
        withQuantity(amount, voice, nounOf(token), (tokens) => `create ${tokens}`),
      ),
    act: (scope) => affected(createTokens(scope, token, [[undefined, amount.value(scope)]])),
  });
}
