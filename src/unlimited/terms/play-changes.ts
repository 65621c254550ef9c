/** Alterations of a play, for `play`, `nextPlayed`, `cardsPlayed` and `thisCard`. Each is said of the card: "costs 1 less". */
import { listed } from '../../core/text.ts';
import type { Aspect } from '../facts.ts';
import type { PlayChange } from '../rules/ability.ts';
import type { Card } from '../rules/card.ts';
import { adjust, applyChanges, type Play } from '../rules/pricing.ts';
import { actingAs, affected, bind, relaxed, type Scope } from '../rules/scope.ts';
import { sideOf } from '../rules/state.ts';
import type { Voice } from '../rules/voice.ts';
import { type AmountLike, toAmount } from './amounts.ts';
import { forPhase } from './durations.ts';
import { inSequence, sayAsThey } from './english.ts';
import { type Effects, inOrder } from './flow.ts';
import { type Change, sayModifiers, toModifiers } from './modifiers.ts';
import { lambda, lambdaOver, type Reference } from './references.ts';
import type { Condition, Description, Effect } from './shapes.ts';

export interface PlayTerm extends PlayChange {
  /** It is a sentence of its own, not a verb phrase. */
  readonly standsAlone?: boolean;
  readonly lasting?: Effect['lasting'];
}

/** "<subject> costs 1 less and enters play ready. Give it a Shield token". */
export function sayPlayChanges(subject: string, changes: readonly PlayTerm[], voice: Voice): string {
  const phrases = changes.filter((change) => !change.standsAlone).map((change) => change.say(voice));
  const sentences = changes.filter((change) => change.standsAlone).map((change) => change.say(voice));
  const [, test, rest] = (sentences.length === 1 && /^if ([^,.]*), it ([^.]*)$/.exec(sentences[0] ?? '')) || [];
  const isPronoun = subject === 'it' || subject === 'each';
  if (phrases.length === 0 && !isPronoun && test) return `${subject} ${rest} if ${test}`;
  if (phrases.length > 0) return inSequence([`${subject} ${listed(phrases)}`, ...sentences]);
  return isPronoun ? inSequence(sentences) : `for ${subject}: ${inSequence(sentences)}`;
}

const planning = (text: string, plan: (play: Play, scope: Scope) => void): PlayTerm => ({ say: () => text, plan });

function changingCost(sign: 1 | -1, written: AmountLike): PlayTerm {
  const amount = toAmount(written);
  const word = sign > 0 ? 'more' : 'less';
  return {
    plan: (play, scope) => adjust(play, scope.self, sign * amount.value(scope)),
    say: (voice) =>
      amount.forEach
        ? `costs ${amount.factor} ${word} ${amount.forEach(voice)}`
        : amount.fixed
          ? `costs ${amount.fixed} ${word}`
          : `costs ${word} by ${amount.say(voice)}`,
  };
}

export const costsLess = (amount: AmountLike): PlayTerm => changingCost(-1, amount);
export const costsMore = (amount: AmountLike): PlayTerm => changingCost(1, amount);

export const forFree = planning('is free', (play) => {
  play.free = true;
});
export const mayBeFree = planning('may be played for free', (play) => {
  play.free ||= 'optional';
});
export const entersReady = planning('enters play ready', (play) => {
  play.ready = true;
});
export const cantBePlayed = planning("can't be played", (play, scope) => {
  play.barredBy = scope.self;
});
export const blanked = planning('loses all abilities', (play) => {
  play.blank = true;
});

export function withExploit(amount: number): PlayTerm {
  return planning(`gains **Exploit ${amount}**`, (play) => {
    play.exploit += amount;
  });
}

/** All aspect penalties, or those of the given aspects. */
export function ignoringPenalty(...aspects: Aspect[]): PlayTerm {
  return planning(`has no ${aspects.length > 0 ? `${listed(aspects, 'or')} ` : ''}aspect penalty`, (play) => {
    play.penalties = play.penalties.filter((icon) => aspects.length > 0 && !aspects.includes(icon));
  });
}

export function ignoringOnePenalty(...aspects: Aspect[]): PlayTerm {
  return planning(`ignores 1 of its ${listed(aspects, 'or')} aspect penalties`, (play) => {
    const first = play.penalties.findIndex((icon) => aspects.includes(icon));
    play.penalties = play.penalties.filter((_, i) => i !== first);
  });
}

/** For a permission that named a unit (7.5.17c). */
export const onlyAsAUnit: PlayTerm = {
  say: () => 'can be played only as a unit',
  plan: (play, scope) => play.as.role === 'unit' || cantBePlayed.plan?.(play, scope),
};

/** Paid by whoever plays the card. */
export function additionalCost(cost: Effect, payer: 'you' | 'they' = 'you'): PlayTerm {
  return {
    say: (voice) => `has an additional cost: ${payer === 'they' ? `they ${sayAsThey(voice, cost)}` : cost.say(voice)}`,
    plan(play, scope) {
      play.extras = [...play.extras, { cost, scope: actingAs(scope, play.seat) }];
    },
  };
}

/** Like Exploit: while playing it, pick any number of such cards and do `price` to them, for `each` less apiece. */
export function cheaperBy(each: number, kind: Description, price: (picked: Reference) => Effect): PlayTerm {
  const paid = lambda(price, { noun: kind.noun, plural: true });
  const say = (voice: Voice): string => {
    const picks = kind.phrase(voice, false);
    voice.last = paid.it;
    return `costs ${each} less for each ${picks} that you choose while playing it; ${paid.body.say(voice)}`;
  };
  return {
    say,
    plan(play, scope) {
      const candidates = kind.all(scope);
      const most = candidates.some((card) => card.zone === 'resources')
        ? sideOf(scope.game, play.seat).ready
        : candidates.length;
      const giveUp = (cards: readonly Card[]): void => {
        sideOf(scope.game, play.seat).ready -= cards.filter((card) => card.zone === 'resources').length;
        paid.body.run(bind(scope, paid.it.slot, affected(cards)));
      };
      play.discounts = [
        ...play.discounts,
        { prompt: `each card that you choose takes ${each} off the price`, candidates, most, each, giveUp },
      ];
    },
  };
}

/** Done to the card as it arrives, before anything triggers or is defeated (6.2.5e). */
export function onArrival(write: (it: Reference) => Effects): PlayTerm {
  const over = lambdaOver(write, { noun: 'unit', plural: false });
  const body = inOrder(over.body);
  return {
    standsAlone: true,
    say: (voice) => over.saying(voice, () => body.say(voice)),
    arrive: (card, scope) => void body.run(over.on(relaxed(scope), card)),
  };
}

/** For this phase, from the moment it arrives: `gaining(Ambush)`. */
export function gaining(...changes: Change[]): PlayTerm {
  const modifiers = toModifiers(changes);
  const { arrive } = onArrival((it) => forPhase(it, ...modifiers));
  const keywords = modifiers.reduce((bits, modifier) => bits | (modifier.keywords ?? 0), 0);
  const change: PlayTerm = {
    ...(arrive && { arrive }),
    lasting: modifiers,
    say: (voice) => `${sayModifiers(modifiers, voice, false)} for this phase`,
    // What the instruction itself grants is there already while the card is priced (6.2.1b).
    plan(play) {
      const { now } = play.as;
      if (play.instruction.changes?.includes(change))
        play.as = { ...play.as, now: { ...now, keywords: now.keywords | keywords } };
    },
  };
  return change;
}

/** The changes apply only if the condition holds. The lambda's reference is the card as it would be played. */
export function onlyIf(write: Condition | ((it: Reference) => Condition), ...changes: PlayTerm[]): PlayTerm {
  const over = lambdaOver(write, { noun: 'card', plural: false });
  return {
    standsAlone: true,
    say: (voice) => `if ${over.saying(voice, () => over.body.say(voice))}, ${sayPlayChanges('it', changes, voice)}`,
    plan(play, scope) {
      if (over.body.holds(over.on(scope, play.as))) applyChanges(play, changes, scope);
    },
  };
}
