/** The frames of abilities: triggered, action and event. */

import { counted } from '../../core/text.ts';
import type {
  Ability,
  ActionAbility,
  Adjustment,
  EventAbility,
  Limit,
  SetupRule,
  Triggered,
} from '../rules/ability.ts';
import type { Zone } from '../rules/card.ts';
import type { Voice } from '../rules/voice.ts';
import { exhaust } from './board-effects.ts';
import { asAlternatives, sentence } from './english.ts';
import { inOrder } from './flow.ts';
import { Attack, AttackEnds, Defeated, Defense, Deployed, Played } from './happenings.ts';
import type { Description, Effect, Happening } from './shapes.ts';
import { self } from './targets.ts';

function conditionText(happenings: readonly Happening[], voice: Voice): string {
  if (happenings[0] === Deployed && voice.self === 'this upgrade') return 'When Deployed as an upgrade';
  const said = happenings.map((one) => one.label ?? `When ${one.say(voice, 'present')}`);
  return (happenings.every(({ label }) => !label) && asAlternatives(said)) || said.join('/');
}

/** A triggered ability, with one condition or several: `whenever([Played, Attack], ...)`. */
export function whenever(trigger: Happening | readonly Happening[], ...effects: Effect[]): Triggered {
  const happenings = 'form' in trigger ? [trigger] : trigger;
  const effect = inOrder(effects);
  return {
    kind: 'triggered',
    events: happenings.reduce((bits, one) => bits | one.events, 0),
    own: happenings.every((one) => one.own),
    timings: happenings.flatMap((one) => one.timing ?? []),
    heading: { say: (voice) => conditionText(happenings, voice) },
    matches(event, scope) {
      for (const one of happenings) if (one.events & event.kind && one.matches(event, scope)) return true;
      return false;
    },
    effect,
    say(voice) {
      const when = conditionText(happenings, voice);
      voice.last = undefined;
      voice.isGone = happenings.every(({ timing }) => timing === 'When Defeated');
      return `**${when}:** ${sentence(effect.say(voice))}`;
    },
  };
}

export const whenPlayed = (...effects: Effect[]): Triggered => whenever(Played, ...effects);
export const whenDefeated = (...effects: Effect[]): Triggered => whenever(Defeated, ...effects);
export const whenDeployed = (...effects: Effect[]): Triggered => whenever(Deployed, ...effects);
export const whenAttackEnds = (...effects: Effect[]): Triggered => whenever(AttackEnds, ...effects);
export const onAttack = (...effects: Effect[]): Triggered => whenever(Attack, ...effects);
export const onDefense = (...effects: Effect[]): Triggered => whenever(Defense, ...effects);

/** One paragraph of an event card. */
export function does(...effects: Effect[]): EventAbility {
  const effect = inOrder(effects);
  return { kind: 'event', effect, say: (voice) => sentence(effect.say(voice)) };
}

/** The cost of exhausting the card itself. */
export const Exhaust: Effect = { ...exhaust(self), say: () => 'exhaust', can: (scope) => !scope.self.exhausted };

function actionText(label: string, costs: readonly Effect[], effect: Effect, voice: Voice): string {
  const brackets = costs.length > 0 ? ` [${costs.map((cost) => cost.say(voice).replace(/^pay /, '')).join(', ')}]` : '';
  return `**${label}${brackets}:** ${sentence(effect.say(voice))}`;
}

/** Its costs are effects that must be done in full: `action([pay(1), Exhaust], ...)`. */
export function action(costs: readonly Effect[], ...effects: Effect[]): ActionAbility {
  const effect = inOrder(effects);
  return { kind: 'action', costs, effect, say: (voice) => actionText('Action', costs, effect, voice) };
}

export function epicAction(costs: readonly Effect[], ...effects: Effect[]): ActionAbility {
  const effect = inOrder(effects);
  return { kind: 'action', epic: true, costs, effect, say: (voice) => actionText('Epic Action', costs, effect, voice) };
}

export function limited<A extends Triggered | ActionAbility>(limit: Limit, ability: A): A {
  const times = limit.times === 1 ? 'once' : `${limit.times} times`;
  return {
    ...ability,
    limit,
    say: (voice) => `${ability.say(voice)} Use this ability only ${times} each ${limit.period}.`,
  };
}

export const onceEachRound = <A extends Triggered | ActionAbility>(ability: A): A =>
  limited({ times: 1, period: 'round' }, ability);
export const onceEachPhase = <A extends Triggered | ActionAbility>(ability: A): A =>
  limited({ times: 1, period: 'phase' }, ability);

export function usableBy(users: 'anyone' | 'opponents', ability: ActionAbility): ActionAbility {
  return {
    ...ability,
    users,
    say: (voice) =>
      `${ability.say(voice)} ${users === 'anyone' ? 'Any player' : 'Only opponents'} may use this ability.`,
  };
}

const ZONE_NAMES = {
  hand: 'from your hand',
  discard: 'from your discard pile',
  resources: 'from your resources',
  anywhere: 'in any zone',
};

/** An ability that works only while its card is there, or with 'anywhere' both in and out of play. */
export function worksFrom<A extends Ability>(zone: keyof typeof ZONE_NAMES & (Zone | 'anywhere'), ability: A): A {
  return { ...ability, zone, say: (voice) => `${ability.say(voice)} This ability works ${ZONE_NAMES[zone]}.` };
}

export function attachesTo(hosts: Description): Ability {
  return { kind: 'attachment', allows: hosts.matches, say: (voice) => `Attach to ${hosts.say(voice)}.` };
}

export function startingHand(extraCards: number, { mulligan = true } = {}): SetupRule {
  const cards = `${Math.abs(extraCards)} ${extraCards > 0 ? 'more' : 'fewer'} card${Math.abs(extraCards) === 1 ? '' : 's'}`;
  return {
    kind: 'setup',
    extraCards,
    mulligan,
    say: () => `You draw ${cards} at the start of the game.${mulligan ? '' : " You can't take a mulligan."}`,
  };
}

/** It does nothing during a game: decks/deck-rules.ts reads it when a deck is checked. */
const deckRule = (text: string): SetupRule => ({ ...startingHand(0), say: () => text });

export const deckMinimum = (change: number): SetupRule =>
  deckRule(`Your deck needs ${Math.abs(change)} ${change > 0 ? 'more' : 'fewer'} cards than the usual minimum.`);

export const copyLimit = (most: number): SetupRule => deckRule(`Your deck can hold up to ${most} copies of this card.`);

/** Replaces a clumsy sentence. It should be rare. */
export function reworded<T extends Ability | Effect>(text: string, term: T): T {
  return {
    ...term,
    say(voice) {
      // Still said, because later pronouns rest on what it mentions.
      term.say(voice);
      return text;
    },
  };
}

const ADJUSTMENTS: Readonly<Record<Adjustment['name'], (by: number) => string>> = {
  regroups: (by) =>
    `adds ${by === 1 ? 'a further regroup phase' : `${by} further regroup phases`} after the first one of each round`,
  regroupDraw: (by) => `makes you draw ${counted(by, 'more card')} in the regroup phase`,
  abilityDamage: (by) => `lets you add ${by} to the damage whenever a friendly ability deals some`,
  indirectDamage: (by) => `adds ${by} to the indirect damage that you deal to opponents`,
  assignsIndirect: () => 'lets you assign all the indirect damage that you deal to opponents',
  assignsOwnIndirect: () => 'lets you assign the indirect damage that it deals',
};

/** Raises a number in the rules while its card is in play: `adjusts('regroupDraw', 1)`. */
export function adjusts(name: Adjustment['name'], by = 1): Adjustment {
  return { kind: 'adjustment', name, by, say: (voice) => sentence(`${voice.self} ${ADJUSTMENTS[name](by)}`) };
}
