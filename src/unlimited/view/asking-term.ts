/** What the term that asks a question says beyond the question itself: what follows, and what yes and no would do. */
import { onceEach } from '../../core/once-each.ts';
import { capitalized, type Text } from '../../core/text.ts';
import { remembering } from '../card-text.ts';
import type { Ability } from '../rules/ability.ts';
import type { Card } from '../rules/card.ts';
import type { Sayable } from '../rules/voice.ts';
import { inSequence, sentence } from '../terms/english.ts';
import type { Effect } from '../terms/shapes.ts';
import { isNode, type Node, nodeOf, walk } from '../terms/tree.ts';

/** The `say` of each term within. A term that is a copy of another with some part replaced still shares it. */
const saysIn = onceEach((whole: object) =>
  [...walk(nodeOf(whole))].map(([{ term }]) => (term as Partial<Sayable> | undefined)?.say),
);

const sequelsOf = onceEach((ability: Ability) =>
  remembering((voice) => {
    ability.say(voice);
    return voice.sequels;
  }),
);

/** The rest of the ability, whole sentences with their conditions, and never a branch that was not taken. */
export function whatFollows(source: Card, { say }: Sayable): Text | undefined {
  const { abilities } = source.now;
  const says = saysIn(abilities);
  // Where a card uses one term twice, there is no telling which is asking.
  if (says.indexOf(say) !== says.lastIndexOf(say)) return undefined;
  const rest = abilities
    .flatMap((ability) => sequelsOf(ability)(source))
    .flatMap(([part, said]) => (part.say === say || saysIn(part).includes(say) ? said : []));
  return rest.some(Boolean) ? sentence(inSequence(rest)) : undefined;
}

const ANSWERS: Readonly<Record<string, readonly [yes: string, no: string]>> = {
  attackWith: ['attack', "don't attack"],
  create: ['create', "don't create"],
  deal: ['deal the damage', 'deal none'],
  defeat: ['defeat it', 'leave it'],
  deploy: ['deploy', "don't deploy"],
  discard: ['discard', "don't discard"],
  divide: ['deal the damage', 'deal none'],
  draw: ['draw', "don't draw"],
  exhaust: ['exhaust it', "don't exhaust it"],
  give: ['give', "don't give"],
  heal: ['heal', "don't heal"],
  pay: ['pay', "don't pay"],
  putInResources: ['make it a resource', 'leave it'],
  'putOn bottom': ['put on the bottom', 'leave it'],
  'putOn top': ['put on top', 'leave it'],
  ready: ['ready it', "don't ready it"],
  readyResources: ['ready', "don't ready"],
  returnToHand: ['return to hand', 'leave it'],
  reveal: ['reveal', "don't reveal"],
  takeControl: ['take control', 'leave it'],
  useAgain: ['use it again', "don't use it again"],
  useTheForce: ['use the Force', 'keep the Force'],
};

function answersTo({ op, args: [first] }: Node): readonly string[] | undefined {
  if (['using', 'ifYouDo'].includes(op) && isNode(first)) return answersTo(first);
  return ANSWERS[op] ?? ANSWERS[`${op} ${first}`];
}

/** For a "you may": what this answer does, in a few words. */
export function deedOf(term: Sayable, key: string): Text | undefined {
  const { optional } = term as Partial<Effect>;
  const deed = optional && answersTo(nodeOf(optional))?.[key === 'yes' ? 0 : 1];
  return deed && capitalized(deed);
}

const DONE_TO_HAND: Readonly<Record<string, string>> = {
  discard: 'Discard',
  discardFromHand: 'Discard',
  reveal: 'Reveal',
};

/** What picking a card of a hand does to it, where one verb says so. */
export function verbForHand(term: Sayable): string | undefined {
  const { optional = term } = term as Partial<Effect>;
  return DONE_TO_HAND[nodeOf(optional).op];
}
