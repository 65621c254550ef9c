/** The keywords (7.5). Those that trigger are ordinary triggered abilities with the keyword's bit. */

import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import type { Aspect } from '../facts.ts';
import type { Ability, Constant, Modifier, Triggered, Way } from '../rules/ability.ts';
import { type AttackPlan, canAttack, performAttack, reachWith } from '../rules/attack.ts';
import { gain } from '../rules/attributes.ts';
import { type Card, costOf } from '../rules/card.ts';
import { EventKind } from '../rules/events.ts';
import { Facet } from '../rules/facets.ts';
import { Keyword, type KeywordName } from '../rules/keywords.ts';
import { addLasting } from '../rules/lasting.ts';
import { type Scope, scopeOf } from '../rules/scope.ts';
import type { Game } from '../rules/state.ts';
import { whenever } from './abilities.ts';
import { atLeast } from './amounts.ts';
import { defeat } from './board-effects.ts';
import { youControl } from './conditions.ts';
import { asLongAs } from './constants.ts';
import { heal } from './damage.ts';
import { token, unit } from './descriptions.ts';
import { effect, onCards } from './effect.ts';
import { sentence } from './english.ts';
import { another, friendly } from './filters.ts';
import { inOrder, may } from './flow.ts';
import { Attack, happening, isCaptured, isDefeated, ownEvent } from './happenings.ts';
import { altering, type Change, sayModifiers, toModifiers } from './modifiers.ts';
import { a, each } from './picks.ts';
import { attachedTo } from './places.ts';
import { anOpponent, seatsOf } from './players.ts';
import { readsOf } from './reads.ts';
import type { Amount, Effect, Happening } from './shapes.ts';
import { defender, self, yourBase } from './targets.ts';
import { give, ofKind, Shield } from './tokens.ts';

function plain(name: KeywordName, amount = 0): Ability {
  return { kind: 'keyword', keyword: Keyword[name], amount, say: () => `**${name}${amount ? ` ${amount}` : ''}**` };
}

/** It resolves like a When Played or On Attack ability, but is not one (7.5.1). */
function triggered(name: KeywordName, when: Happening, does: Effect, amount = 0): Triggered {
  return { ...whenever(when, does), timings: [], keyword: Keyword[name], amount, say: plain(name, amount).say };
}

const arrives = ownEvent(
  happening(
    EventKind.played | EventKind.deployed | EventKind.created,
    () => '',
    ({ card }, scope) => card === scope.self && card.role === 'unit',
  ),
);

export const Grit = plain('Grit');
export const Overwhelm = plain('Overwhelm');
export const Sentinel = plain('Sentinel');
export const Hidden = plain('Hidden');
export const Plot = plain('Plot');
export const Fortify = plain('Fortify');
export const Raid = (amount: number): Ability => plain('Raid', amount);
export const Exploit = (amount: number): Ability => plain('Exploit', amount);

export const Shielded = triggered('Shielded', arrives, give(1, Shield, self));

const shieldsOnDefender = token(ofKind(Shield), attachedTo(defender));
export const Saboteur = triggered('Saboteur', Attack, defeat(each(shieldsOnDefender)));

const restored: Amount = { form: 'amount', value: (scope) => scope.self.now.restore, say: () => 'its Restore' };
const restoring = heal(restored, yourBase);
export const Restore = (amount: number): Ability => triggered('Restore', Attack, restoring, amount);

const AMBUSH: AttackPlan = { evenIfExhausted: true, unitsOnly: true, ambush: true };

export const Ambush = triggered(
  'Ambush',
  arrives,
  may(
    effect({
      intent: 1,
      say: () => 'attack an enemy unit with it (Ambush)',
      can: (scope) => scope.self.controller === scope.seat && canAttack(scope.game, scope.self, AMBUSH),
      act: (scope) => performAttack(scope.game, scope.self, AMBUSH) !== undefined,
    }),
  ),
);

/** Nothing would come of these abilities but their keywords, so they need not be tried out. */
const isPlainLoan = ({ reads, lasting }: Game, lent: readonly Ability[]): boolean =>
  (reads & Facet.abilities) === 0 &&
  lasting.length === 0 &&
  lent.every(({ kind, keyword }) => kind !== 'constant' && keyword !== Keyword.Grit);

const plainReach = ({ now }: Card, lent: readonly Ability[]): AttackPlan => ({
  keywords: lent.reduce((bits, { keyword = 0 }) => bits | keyword, now.keywords),
  flags: now.flags,
});

/** What a Support unit lends is fixed as the attack starts. */
function lending(scope: Scope, unit: Card): AttackPlan {
  const lent = scope.self.now.abilities.filter(({ keyword }) => keyword !== Keyword.Support);
  const loan: Modifier = altering('gain the abilities of the supporting unit', (worksheet) => gain(worksheet, lent));
  const { keywords = 0, flags = 0 } = isPlainLoan(scope.game, lent)
    ? plainReach(unit, lent)
    : reachWith(scope, unit, [loan]);
  return {
    keywords,
    flags,
    begin: (game, attacker) => addLasting(scopeOf(game, attacker), loan, 'attack', attacker),
  };
}

const supported = a(unit(another, friendly));

export const Support = triggered(
  'Support',
  arrives,
  may(
    onCards(supported, {
      intent: 1,
      say: () => "attack with another unit, which gains this unit's other abilities for the attack (Support)",
      allows: (card, scope) => !card.exhausted && canAttack(scope.game, card, lending(scope, card)),
      act: (cards, scope) => [performAttack(scope.game, at(cards, 0), lending(scope, at(cards, 0))).attacker],
    }),
  ),
);

const WHO_COLLECTS = { say: () => 'choose the opponent who may collect its Bounty' };

/** Whoever defeated or captured it. If no opponent did, its controller chooses one (7.5.13f-g). */
function collectorOf(responsible: Seat, scope: Scope): Seat {
  if (anOpponent.all(scope).includes(responsible)) return responsible;
  return seatsOf(anOpponent, scope, WHO_COLLECTS, 1)[0] ?? scope.seat;
}

/** An opponent of the unit's controller may collect it, and is "you" in its text. */
export function Bounty(...effects: Effect[]): Triggered {
  const reward = inOrder(effects);
  const collect: Effect = {
    form: 'effect',
    intent: 1,
    can: () => true,
    run: (scope) => ({ ...reward.run(scope) }),
    say: (voice) => `collect the Bounty: ${reward.say(voice)}`,
  };
  return {
    ...whenever([isDefeated(self), isCaptured(self)], may(collect)),
    keyword: Keyword.Bounty,
    resolver: ({ seat }, scope) => collectorOf(seat, scope),
    say: (voice) => `**Bounty** — ${sentence(reward.say(voice))}`,
  };
}

const threeUnits = youControl(unit(), atLeast(3));

/** Takes abilities, or changes to the card itself. */
export function Coordinate(...changes: Change[]): Constant {
  const [first] = changes;
  const whole = asLongAs(threeUnits, self, ...changes);
  return {
    ...whole,
    reads: readsOf(...toModifiers(changes)),
    keyword: Keyword.Coordinate,
    say: (voice) =>
      `**Coordinate** — ${first && first.kind !== 'modifier' ? changes.map((ability) => ability.say(voice)).join(', ') : sentence(`${voice.self} ${sayModifiers(toModifiers(changes), voice, false)}`)}`,
  };
}

function bracketed(name: 'Smuggle' | 'Piloting', cost: number, parts: readonly (Aspect | Effect)[]): Way {
  const aspects = parts.filter((part) => typeof part === 'string');
  const extras = parts.filter((part) => typeof part !== 'string');
  return {
    kind: 'way',
    name: name === 'Smuggle' ? 'smuggle' : 'piloting',
    keyword: Keyword[name],
    cost: () => cost,
    aspects: () => aspects,
    extras,
    say: (voice) =>
      `**${name}** [${[`${cost}`, aspects.join(' '), ...extras.map((one) => one.say(voice))].filter(Boolean).join(', ')}]`,
  };
}

export const Smuggle = (cost: number, ...parts: (Aspect | Effect)[]): Way => bracketed('Smuggle', cost, parts);

/** Smuggle for a card's own cost and icons, plus a surcharge. */
export function SmuggleAtCostPlus(extra: number): Way {
  return {
    ...Smuggle(0),
    cost: (card) => costOf(card) + extra,
    aspects: (card) => card.face.identity.aspects,
    say: () => `**Smuggle** [its own cost plus ${extra}, with its own aspect icons]`,
  };
}

export const Piloting = (cost: number, ...aspects: Aspect[]): Way => bracketed('Piloting', cost, aspects);
