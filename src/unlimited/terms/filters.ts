/** Tests of one card, for use inside a description or in `is(...)`. */

import { listed } from '../../core/text.ts';
import type { Arena } from '../facts.ts';
import type { Timing } from '../rules/ability.ts';
import type { Attack } from '../rules/attack.ts';
import * as cards from '../rules/card.ts';
import { Keyword, type KeywordName } from '../rules/keywords.ts';
import { isAttacking } from '../rules/state.ts';
import { eligibleHosts } from '../rules/upgrades.ts';
import type { Voice } from '../rules/voice.ts';
import { type FilterLike, tailOf, toFilter } from './descriptions.ts';
import { agreeing, plurally, saying, stating, type Wording } from './english.ts';
import type { Description, Filter, OnePlayer, Player, Subject, Target } from './shapes.ts';

export function adjective(word: string, test: Filter['test'], verb = `are ${word}`, { faceless = false } = {}): Filter {
  return { form: 'filter', adjective: word, verb: () => verb, test, faceless };
}

const FACELESS = { faceless: true };

/** A filter that follows the noun as "with ...". */
export function possessing(wording: Wording, test: Filter['test']): Filter {
  const thing = saying(wording);
  return { form: 'filter', verb: (voice) => `have ${thing(voice)}`, tail: (voice) => `with ${thing(voice)}`, test };
}

/** A filter that follows the noun as a bare phrase: "on a unit", "named Boga". */
export function being(wording: Wording, test: Filter['test']): Filter {
  const phrase = saying(wording);
  return { form: 'filter', verb: (voice) => `are ${phrase(voice)}`, tail: phrase, test };
}

const inArena = (arena: Arena): Filter =>
  adjective(arena, (card) => card.arena === arena && card.role === 'unit', `are in the ${arena} arena`);

export const friendly = adjective('friendly', (card, { seat }) => card.controller === seat, 'are friendly', FACELESS);
export const enemy = adjective('enemy', (card, { seat }) => card.controller !== seat, 'are an enemy', FACELESS);
/** Not the card with the ability. */
export const another = adjective('other', (card, { self }) => card !== self, 'are another card', FACELESS);
export const ground = inArena('ground');
export const space = inArena('space');
export const damaged = adjective('damaged', (card) => card.damage > 0);
export const undamaged = adjective('undamaged', (card) => card.damage === 0);
export const exhausted = adjective('exhausted', (card) => card.exhausted);
export const isReady = adjective('ready', (card) => !card.exhausted);
export const upgraded = adjective('upgraded', (card) => card.upgrades.length > 0);
export const unique = adjective('unique', cards.isUnique);
export const isLeader = adjective('leader', cards.isLeader, 'are a leader');
export const isToken = adjective('token', cards.isToken, 'are a token');
export const isUnit = adjective('unit', (card) => card.role === 'unit', 'are a unit');
export const isUpgrade = adjective('upgrade', (card) => card.role === 'upgrade', 'are an upgrade');
export const attacking = adjective(
  'attacking',
  (card, { game, event }) => isAttacking(game, card) || (card.next !== undefined && event?.attack?.attacker === card),
);
export const defending = adjective('defending', (card, { game }) => game.attack?.defenders.includes(card) === true);

/** It has not left play since it was chosen, or since the ability triggered. */
export const stillInPlay: Filter = { form: 'filter', verb: () => 'are still in play', test: cards.isInPlay };

function negated(verb: string): string {
  if (verb.startsWith('are ')) return `aren't${verb.slice(3)}`;
  if (verb.startsWith('were ')) return `weren't${verb.slice(4)}`;
  return /^\w+ed\b/.test(verb) ? `have not ${verb}` : `don't ${verb}`;
}

export function failing(filter: Filter): Filter {
  const tail: Filter['tail'] = (voice, plural) => {
    const said = filter.tail?.(voice, plural);
    if (said?.startsWith('with ')) return `without${said.slice(4)}`;
    return said && !said.startsWith('that ') ? `not ${said}` : `that ${agreeing(negated(filter.verb(voice)), plural)}`;
  };
  return {
    form: 'filter',
    ...(filter.adjective ? { adjective: `non-${filter.adjective}` } : { tail }),
    verb: (voice) => negated(filter.verb(voice)),
    test: (card, scope) => !filter.test(card, scope),
  };
}

export const nonLeader = failing(isLeader);

/** Any one of the filters: "Creature or Spectre". Places can be joined too. */
export function anyFilter(written: readonly FilterLike[]): Filter {
  const filters = written.map(toFilter);
  const adjectives = filters.flatMap((filter) => filter.adjective ?? []);
  const allAdjectives = adjectives.length === filters.length;
  const either = (say: (filter: Filter) => string): string => listed(filters.map(say), 'or');
  return {
    form: 'filter',
    ...(allAdjectives && { adjective: listed(adjectives, 'or') }),
    ...(filters.every((filter) => filter.pool) && {
      pool: (scope) => filters.flatMap((filter) => filter.pool?.(scope) ?? []),
    }),
    verb: (voice) => (allAdjectives ? `are ${listed(adjectives, 'or')}` : either((filter) => filter.verb(voice))),
    tail: (voice, plural) => either((filter) => tailOf(filter, voice, plural)),
    test: (card, scope) => filters.some((filter) => filter.test(card, scope)),
  };
}

/** By title, whatever its subtitle or type (8.17.2). */
export function named(...titles: string[]): Filter {
  return being(`named ${listed(titles, 'or')}`, (card) => titles.includes(cards.titleOf(card)));
}

export function otherThan(...targets: Target[]): Filter {
  const names = (voice: Voice): string[] =>
    targets.map((target) => target.say(Object.assign(voice, { last: undefined })));
  return {
    ...being(
      (voice) => `other than ${listed(names(voice))}`,
      (card, scope) => !targets.some((target) => target.includes(card, scope)),
    ),
    excludes: targets.every((target) => 'slot' in target),
  };
}

function heldBy(verb: 'control' | 'own', who: Player): Filter {
  const held = verb === 'own' ? 'owned' : 'controlled';
  return {
    form: 'filter',
    verb: (voice) => `are ${held} by ${who.say(voice)}`,
    tail(voice) {
      const said = who.say(voice);
      return /^that |'s /.test(said) ? `${held} by ${said}` : `that ${stating(said, verb)}`;
    },
    test: (card, scope) => who.all(scope).includes(verb === 'own' ? card.owner : card.controller),
  };
}

export const controlledBy = (who: OnePlayer): Filter => heldBy('control', who);
export const ownedBy = (who: Player): Filter => heldBy('own', who);

/** For an upgrade, also while it is being played. */
export function on(host: Subject): Filter {
  const filter = being(
    (voice) => `on ${host.say(voice)}`,
    (card, scope) => card.role === 'upgrade' && card.host !== undefined && host.includes(card.host, scope),
  );
  // Several upgrades "on a unit" would have to be on the same one.
  const tail: Filter['tail'] = (voice, plural) => `on ${plural ? plurally(host, voice) : host.say(voice)}`;
  return { ...filter, tail };
}

export function carrying(kind: Description): Filter {
  return possessing(
    (voice) => `${kind.say(voice)} on it`,
    (card, scope) => card.upgrades.some((upgrade) => kind.matches(upgrade, scope)),
  );
}

export const guarding: Filter = being('guarding a captured card', (card) => card.captured.length > 0);

/** For a unit: the upgrade's own restriction lets it be attached there. */
export function eligibleFor(upgrade: Target): Filter {
  return adjective('eligible', (card, scope) =>
    upgrade.all(scope).some((one) => eligibleHosts(scope.game, one, one.controller).includes(card)),
  );
}

/** With the keyword; with no name given, with any. */
export function withKeyword(name?: KeywordName): Filter {
  return possessing(name === 'Bounty' ? 'a Bounty' : (name ?? 'a keyword'), (card) =>
    cards.hasKeyword(card, name ? Keyword[name] : -1),
  );
}

export function withAbility(timing: Timing): Filter {
  return possessing(`a ${timing} ability`, (card) => card.now.triggers.some(({ timings }) => timings.includes(timing)));
}

/** Of the attacks under way, the innermost one by that card. */
export const attackBy = (card: cards.Card, attack: Attack | undefined): Attack | undefined =>
  attack?.attacker === card ? attack : attack && attackBy(card, attack.outer);

/** In an attack on such a unit or base, even one that another attack has interrupted. */
export function attackingA(defender: Subject): Filter {
  return {
    form: 'filter',
    verb: (voice) => `are attacking ${defender.say(voice)}`,
    test: (card, scope) =>
      attackBy(card, scope.game.attack)?.defenders.some((one) => defender.includes(one, scope)) === true,
  };
}

export const ambushing = being(
  'attacking using Ambush',
  (one, { game }) => attackBy(one, game.attack)?.ambush === true,
);
