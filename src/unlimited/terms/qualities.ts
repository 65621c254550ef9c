/** What cards can share or differ in, and what a player can name: names, traits, aspects, keywords, arenas, costs. */
import { gather } from '../../core/lists.ts';
import { does } from '../../core/text.ts';
import { factsById } from '../cards/all-facts.ts';
import { ASPECTS, type Aspect, type Identity } from '../facts.ts';
import { type Card, costOf, titleOf } from '../rules/card.ts';
import { keywordNames } from '../rules/keywords.ts';
import { askWord, type Word } from '../rules/questions.ts';
import { bound, type Scope } from '../rules/scope.ts';
import { sum, tally } from './amounts.ts';
import { effect } from './effect.ts';
import { plurally, possessiveOf, withArticle } from './english.ts';
import { being, possessing } from './filters.ts';
import type { Reference } from './references.ts';
import type { Amount, Effect, Filter, Subject } from './shapes.ts';
import { thatCard } from './targets.ts';

export interface Quality {
  readonly noun: string;
  of(card: Card, scope: Scope): readonly string[];
  /** What a player may choose from. */
  readonly choices: () => readonly Word[];
}

function quality(noun: string, of: Quality['of'], all: () => readonly string[] = () => []): Quality {
  let words: readonly Word[] | undefined;
  const choices = (): readonly Word[] => {
    words ??= [...new Set(all())].map((word) => ({ key: word, label: word }));
    return words;
  };
  return { noun, of, choices };
}

/** What the cards' faces have of something, in alphabetical order. */
const printed = (of: (identity: Identity) => readonly string[]) => (): string[] =>
  [...factsById.values()].flatMap((facts) => (facts.back ? [...of(facts), ...of(facts.back)] : of(facts))).sort();

const allNames = printed(({ title }) => [title]);
const allTraits = printed((identity) => identity.traits);

export const names = quality('name', (card) => [titleOf(card)], allNames);
export const traits = quality('trait', (card) => card.now.traits, allTraits);
export const aspects = quality(
  'aspect',
  (card) => card.face.identity.aspects,
  () => ASPECTS,
);
export const costs = quality('cost', (card) => [`${costOf(card)}`]);
export const arenas = quality(
  'arena',
  (card) => {
    const arena = (card.role === 'upgrade' ? card.host : card)?.arena;
    return arena ? [arena] : [];
  },
  () => ['ground', 'space'],
);
export const keywords = quality('keyword', (card) => keywordNames(card.now.keywords));

export function sharing(kind: Quality, subject: Subject): Filter {
  const test: Filter['test'] = (card, scope) => {
    const own = kind.of(card, scope);
    return subject.all(scope).some((other) => kind.of(other, scope).some((word) => own.includes(word)));
  };
  const justChosen = 'slot' in subject || subject === thatCard;
  if (kind === arenas)
    return being((voice) => (justChosen ? 'in the same arena' : `in ${possessiveOf(subject.say(voice))} arena`), test);
  return { form: 'filter', verb: (voice) => `share ${withArticle(kind.noun)} with ${subject.say(voice)}`, test };
}

export const inArenaOf = (subject: Subject): Filter => sharing(arenas, subject);

export function different(kind: Quality, subject: Subject): Amount {
  return tally(
    (voice, plural) =>
      `different ${kind.noun}${plural ? 's' : ''} ${subject.form === 'target' && !subject.plural ? `that ${subject.say(voice)} has` : `among ${plurally(subject, voice)}`}`,
    (scope) => new Set(gather(subject.all(scope), (card) => kind.of(card, scope))).size,
  );
}

export function icons(aspect: Aspect, subject: Subject): Amount {
  return tally(
    (voice, plural) => `${aspect} icon${plural ? 's' : ''} among ${plurally(subject, voice)}`,
    (scope) => sum(subject.all(scope), (card) => card.face.identity.aspects.filter((icon) => icon === aspect).length),
  );
}

/** "Name a card", "choose an arena". Read the answer with `withChosen`. */
export function chooseA(kind: Quality): Effect {
  const text = kind === names ? 'name a card' : kind === traits ? 'name a trait' : `choose ${withArticle(kind.noun)}`;
  return effect({
    about: { noun: kind.noun, plural: false },
    say: () => text,
    act(scope) {
      const { key } = askWord(scope, kind === names || kind === traits ? 'name' : 'option', text, kind.choices());
      scope.game.log?.(`${does(scope.seat, 'choose')} ${kind === arenas ? `the ${key} arena` : `**${key}**`}.`);
      return { done: true, cards: [], amount: 0, word: key };
    },
  });
}

export function withChosen(kind: Quality, choice: Reference): Filter {
  const test: Filter['test'] = (card, scope) => kind.of(card, scope).includes(bound(scope, choice.slot).word ?? '');
  return kind === arenas ? being('in that arena', test) : possessing(`that ${kind.noun}`, test);
}
