/** Lasting and delayed effects (7.7.3-4). */
import type { Ability, Triggered } from '../rules/ability.ts';
import { isInPlay } from '../rules/card.ts';
import { addLasting, type Until } from '../rules/lasting.ts';
import { allNamed } from '../rules/naming.ts';
import { NOTHING, type Scope } from '../rules/scope.ts';
import { whenever } from './abilities.ts';
import { giveBack, takeControl } from './board-effects.ts';
import { asStatement, type Changes, changesFor, sayChanges } from './constants.ts';
import { effect, onCards } from './effect.ts';
import { agreeing, clauseOf, inSequence } from './english.ts';
import { ifYouDo } from './flow.ts';
import { leavesPlay } from './happenings.ts';
import { durationText, sayFixed } from './lasting-text.ts';
import { skipsRegroupReady } from './modifiers.ts';
import { lambda } from './references.ts';
import type { Effect, Happening, Target } from './shapes.ts';
import { self } from './targets.ts';
import { nodeOf, noted } from './tree.ts';

/** Stats and keywords, which can be said with "give". */
const GIFT = /^(?:gets?|gains?) ([-+*][^ ]*(?: \d\*\*)?(?:,? (?:and )?(?:gains? )?\*\*[\w ]+\*\*)*)$/;

function withDuration(subject: string, changes: string, duration: string): string {
  const text = asStatement([subject, changes]);
  if (/"$| for (each|every) |\)$/.test(text)) return `${duration}, ${text}`;
  return `${text} ${changes.startsWith("can't") ? duration.replace(/^for (this (phase|round))/, '$1') : duration}`;
}

/** Where the card is picked it is said as a command, which makes plain who picks. */
function sayLasting(target: Target, [subject, changes]: readonly [string, string], duration: string): string {
  if (!target.from) return withDuration(subject, changes, duration);
  const [, gift] = GIFT.exec(changes) ?? [];
  if (gift && !/\b(that|with) /.test(subject))
    return `give ${target.plural ? 'each of ' : ''}${subject} ${gift.replace(/gains? /, '')} ${duration}`;
  return inSequence([`choose ${subject}`, withDuration(target.plural ? 'they each' : 'it', changes, duration)]);
}

function lastingFor(until: Until): (target: Target, ...changes: Changes) => Effect {
  return (target, ...changes) => {
    const over = changesFor(target, changes);
    const whole = onCards(target, {
      intent: over.body[0]?.harms ? -1 : 1,
      works: isInPlay,
      say: (voice) => sayLasting(target, sayChanges(target, over, voice), durationText(until, voice.self)),
      act(cards, scope) {
        const present = cards.filter((card) => !card.next);
        for (const card of present)
          for (const modifier of over.body) addLasting(over.on(scope, card), modifier, until, card);
        const [first] = present;
        if (first && scope.game.log) {
          const phrases = over.body.map((modifier) =>
            agreeing(sayFixed(modifier, modifier.fix?.(over.on(scope, first))), present.length > 1),
          );
          const names = present.every((card) => card.zone === 'play') ? allNamed(present) : 'Cards in every zone';
          scope.game.log(`${names} ${phrases.join(' and ')} ${durationText(until, 'its source')}.`);
        }
        return present;
      },
    });
    return { ...whole, lasting: over.body };
  };
}

/** These bind the cards that are there now, and fix their amounts (7.7.3d). */
export const forAttack = lastingFor('attack');
export const forPhase = lastingFor('phase');
export const forRound = lastingFor('round');
export const whileInPlay = lastingFor('source');
const throughNextRegroup = lastingFor('readyStep');
export const forItsNextAction = lastingFor('action');

export function putting(
  ability: Ability,
  until: Until,
  times: number | undefined,
  words: Pick<Effect, 'intent' | 'say'>,
): Effect {
  const act = (scope: Scope): boolean => {
    addLasting(scope, ability, until, undefined, times);
    return true;
  };
  return { ...effect({ ...words, act }), lasting: [ability] };
}

/** Puts a whole ability in force for a time: a constant ability, a play rule, a replacement or a trigger. It can use the references around it. */
export function inForce(until: Until, ability: Ability, times?: number): Effect {
  const say: Effect['say'] = (voice) => {
    const [text, duration] = [clauseOf(ability.say(voice)), durationText(until, voice.self)];
    if (times !== 1) return `${duration}, ${text}`;
    return text.replace(
      /^(?:if|when) (.*?)[,:] (.)/,
      (_, event, next) => `the next time ${event} ${duration.replace(/^for /, '')}, ${next.toLowerCase()}`,
    );
  };
  return putting(ability, until, times, { intent: 1, say });
}

/** Once, if it comes this phase: a replacement or a trigger. */
export const nextTime = (ability: Ability): Effect => inForce('phase', ability, 1);

/** A delayed effect: it fires once, even if its card is gone by then. */
export function later(when: Happening, ...effects: Effect[]): Effect {
  const ability: Triggered = { ...whenever(when, ...effects), delayed: true };
  const say: Effect['say'] = (voice) =>
    `${when.moment ?? `when ${when.say(voice, 'present')}`}, ${ability.effect.say(voice)}`;
  return putting(ability, 'game', 1, { intent: ability.effect.intent, say });
}

/** Nothing happens if this card has left already (7.7.4f). */
export function takeControlWhileInPlay(target: Target): Effect {
  const { it, body: giving } = lambda((taken) => later(leavesPlay(self), giveBack(taken)), target);
  const taking = takeControl(target);
  const whole = ifYouDo(taking, () => giving);
  const parts: Partial<Effect> = {
    lasting: giving.lasting,
    can: (scope) => isInPlay(scope.self) && whole.can(scope),
    run: (scope) => (isInPlay(scope.self) ? whole.run(scope) : NOTHING),
    say: (voice) => `${taking.say(voice)}. Its owner takes it back when ${voice.self} leaves play`,
  };
  // The reference is among its args because a checkpoint stores what is bound to that slot.
  return noted({ ...whole, ...parts }, 'takeControlWhileInPlay', [nodeOf(target), nodeOf(it)]);
}

export function missesNextReadying(target: Target): Effect {
  const lasting = throughNextRegroup(target, skipsRegroupReady);
  return { ...lasting, say: (voice) => lasting.say(voice).replace(/the regroup phase .*/, 'the next regroup phase') };
}
