/** Kinds of card: a noun and its filters. A trait or an aspect is written as a string. */

import { gather } from '../../core/lists.ts';
import { listed } from '../../core/text.ts';
import { ASPECTS, type Aspect, type CardType } from '../facts.ts';
import type { Card } from '../rules/card.ts';
import { openPile } from '../rules/inert-cards.ts';
import type { Scope } from '../rules/scope.ts';
import { allUnits, cardsInPlay, sidesInGame } from '../rules/state.ts';
import type { Voice } from '../rules/voice.ts';
import type { Trait } from '../traits.ts';
import { agreeing, asAlternatives, sayAll, withArticle } from './english.ts';
import type { Description, Filter } from './shapes.ts';

export type FilterLike = Filter | Trait | Aspect;

const isAspect = (word: string): word is Aspect => (ASPECTS as readonly string[]).includes(word);

/** A description as a test reads "it is a Force unit". */
export function toFilter(filter: FilterLike | Description): Filter {
  if (typeof filter !== 'string')
    return filter.form === 'filter'
      ? filter
      : { form: 'filter', verb: (voice) => `are ${filter.say(voice)}`, test: filter.matches };
  return {
    form: 'filter',
    adjective: filter,
    verb: () => `have the ${filter} ${isAspect(filter) ? 'aspect' : 'trait'}`,
    test: isAspect(filter)
      ? (card) => card.face.identity.aspects.includes(filter)
      : (card) => card.now.traits.includes(filter),
  };
}

export function passesAll(filters: readonly Filter[], card: Card, scope: Scope): boolean {
  for (let i = 0; i < filters.length; i++) if (!(filters[i] as Filter).test(card, scope)) return false;
  return true;
}

/** A state comes before the side: "another exhausted friendly unit". */
const ORDER = [
  'other',
  'damaged',
  'undamaged',
  'exhausted',
  'ready',
  'upgraded',
  'eligible',
  'attacking',
  'defending',
  'friendly',
  'enemy',
];
const rank = (adjective: string): number =>
  ORDER.includes(adjective) ? ORDER.indexOf(adjective) : ORDER.length + Number(adjective === 'leader');
/** A tail so short that it goes before the place: "a card with Plot in your hand". */
const BRIEF = /^(named |with (that \w+|[A-Z]\w+)$)/;
/** After a pile, a number could be taken for the pile's: "your hand with 3 or less power". */
const NUMBER_BEFORE_PILE = /^(that costs?|with) \d+ or .* in /;

export const tailOf = (filter: Filter, voice: Voice, plural: boolean): string =>
  filter.tail?.(voice, plural) ?? `that ${agreeing(filter.verb(voice), plural)}`;

function phraseOf(noun: string, filters: readonly Filter[], voice: Voice, plural: boolean): string {
  const adjectives: string[] = [];
  const tails: string[] = [];
  const places: string[] = [];
  for (const filter of filters) {
    // Inside a noun phrase "it" could be the noun itself, though a place can only be something said before.
    if (!filter.adjective && !filter.pool) voice.last = undefined;
    if (filter.excludes && !/unit|upgrade/.test(voice.self)) adjectives.push('other');
    else if (filter.adjective === 'friendly' && voice.you === 'they') tails.unshift('they control');
    else if (filter.adjective) adjectives.push(filter.adjective);
    else (filter.pool ? places : tails).push(tailOf(filter, voice, plural));
  }
  const head = plural ? noun.replace(/(unit|base|card|upgrade|event|leader|resource|token)\b/g, '$1s') : noun;
  const clauses = tails.map((tail, i) =>
    i > 0 && /^(that|with) /.test(tail) && tails[i - 1]?.startsWith(tail.slice(0, 5)) ? `and ${tail.slice(5)}` : tail,
  );
  const brief = clauses.length === 1 && (BRIEF.test(`${clauses}`) || NUMBER_BEFORE_PILE.test(`${clauses} ${places}`));
  const after = brief ? [...clauses, ...places] : [...places, ...clauses];
  return [...adjectives.sort((a, b) => rank(a) - rank(b)), head, ...after]
    .join(' ')
    .replace(/(non-\S+) (?=non-)/g, '$1, ');
}

const indefinite = (phrase: string): string => (phrase.startsWith('other ') ? `an${phrase}` : withArticle(phrase));

/** A resource is blank, so a defeated or returned one is not a unit, whatever its face. */
const hasRole = (card: Card, role: CardType): boolean =>
  card.role === role && !(card.zone === 'resources' && card.next);

function describing(
  noun: string,
  inPlay: (scope: Scope) => readonly Card[],
  sort?: CardType | ((card: Card) => boolean),
  faceless = false,
): (...filters: FilterLike[]) => Description {
  return (...written) => {
    const filters = written.map(toFilter);
    const places = filters.filter((filter) => filter.pool);
    const tests = filters.filter((filter) => !filter.pool);
    const side = tests.find(({ adjective }) => adjective === 'friendly' || adjective === 'enemy');
    const matches = (card: Card, scope: Scope): boolean =>
      (typeof sort === 'string' ? hasRole(card, sort) : !sort || sort(card)) && passesAll(tests, card, scope);
    const pool = places[0]?.pool ?? inPlay;
    const description: Description = {
      form: 'description',
      noun: side ? `${side.adjective} ${noun}` : noun,
      plural: false,
      selective: !faceless && (sort !== undefined || tests.some((filter) => !filter.faceless)),
      pool,
      matches,
      includes: (card, scope) => matches(card, scope) && passesAll(places, card, scope),
      all(scope) {
        const found: Card[] = [];
        const cards = pool(scope);
        for (let i = 0; i < cards.length; i++) if (matches(cards[i] as Card, scope)) found.push(cards[i] as Card);
        return found;
      },
      phrase: (voice, plural) => phraseOf(noun, filters, voice, plural),
      say: (voice) => voice.mention(description, indefinite(description.phrase(voice, false))),
    };
    return description;
  };
}

const everything = ({ game }: Scope): Card[] => cardsInPlay(game);

/** In play, unless a place such as `inHand` is among the filters. */
export const unit = describing('unit', ({ game }) => allUnits(game), 'unit');
export const upgrade = describing('upgrade', everything, 'upgrade');
export const event = describing('event', everything, 'event');
export const card = describing('card', everything);
export const base = describing('base', ({ game }) => sidesInGame(game).map((side) => side.base), 'base');
export const unitOrBase = describing(
  'unit or base',
  ({ game }) => [...allUnits(game), ...sidesInGame(game).map((side) => side.base)],
  (one) => one.role === 'unit' || one.role === 'base',
);
/** A player's leader, wherever and whatever it is now. For leader units write `unit(isLeader)`. */
export const leaderCard = describing(
  'leader',
  ({ game }) => gather(sidesInGame(game), (side) => side.leaders),
  (one) => one.definition.facts.type === 'leader',
);
export const token = describing('token', everything, (one) => one.definition.facts.token);
/** As a face-down card. To look at its face write `card(inResources)`. */
export const resource = describing(
  'resource',
  ({ game }) => gather(game.sides, (side) => openPile(side, 'resources')),
  (one) => one.zone === 'resources',
  true,
);

/** Any of several kinds: "a ground unit or a base". */
export function anyKind(kinds: readonly Description[]): Description {
  const description: Description = {
    form: 'description',
    noun: kinds.every(({ noun }) => noun.endsWith('unit')) ? 'unit' : 'card',
    plural: false,
    selective: true,
    pool: (scope) => [...new Set(gather(kinds, (kind) => kind.pool(scope)))],
    matches: (one, scope) => kinds.some((kind) => kind.matches(one, scope)),
    includes: (one, scope) => kinds.some((kind) => kind.includes(one, scope)),
    all: (scope) => [...new Set(gather(kinds, (kind) => kind.all(scope)))],
    phrase(voice, plural) {
      const phrases = kinds.map((kind) => kind.phrase(voice, plural));
      return asAlternatives(phrases) ?? listed(phrases, 'or');
    },
    say: (voice) => voice.mention(description, sayAll(kinds, voice, 'or')),
  };
  return description;
}
