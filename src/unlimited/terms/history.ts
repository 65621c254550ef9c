/** Questions about what has happened this phase, or this round. */
import type { Card } from '../rules/card.ts';
import { asItWas, EventKind, type GameEvent } from '../rules/events.ts';
import type { Scope } from '../rules/scope.ts';
import type { Voice } from '../rules/voice.ts';
import { type Comparison, tally } from './amounts.ts';
import { type Circumstance, hasCircumstance } from './circumstances.ts';
import { condition, is } from './conditions.ts';
import { agreeing } from './english.ts';
import { damageDealt } from './happenings.ts';
import { lambda } from './references.ts';
import type { Amount, Condition, Filter, Happening, OnePlayer, Subject, Target } from './shapes.ts';
import { defender } from './targets.ts';
import { noted } from './tree.ts';

/** In a triggered ability, `attack` is the one in which it triggered. */
export type Period = 'attack' | 'phase' | 'round';

export function pastEvents(kind: Happening, scope: Scope, period: Period): GameEvent[] {
  const { history, phaseStart } = scope.game;
  const from = period === 'phase' ? phaseStart : 0;
  const events: GameEvent[] = [];
  const kinds = kind.events;
  for (let i = from; i < history.length; i++) {
    const event = history[i] as GameEvent;
    if (event.kind & kinds && asItWas(event, () => kind.matches(event, scope))) events.push(event);
  }
  if (period !== 'attack') return events;
  return events.filter(({ attack }) => attack !== undefined && attack === (scope.event?.attack ?? scope.game.attack));
}

/** "2 or more friendly units were defeated", "you drew 3 or more cards". */
function sayRepeated(kind: Happening, howMany: string, voice: Voice): string {
  if (!kind.counted) return `${kind.say(voice, 'past')} ${howMany} times`.replace(/ 1 times$/, ' once');
  return kind
    .counted(voice, true)
    .replace(
      /^(.*) that (?:((?:you|an? \w+) \w+(?: with)?)\b ?)?/,
      (_, cards, doer = '') => `${doer} ${howMany} ${cards} `,
    )
    .trim();
}

const never = (said: string): string =>
  /^(another|an?) /.test(said) ? said.replace(/^another /, 'no other ').replace(/^an? /, 'no ') : `at no point ${said}`;

/** The greatest total of any one group of events. */
function mostOfOne(
  events: readonly GameEvent[],
  groupOf: (event: GameEvent) => unknown,
  size: (event: GameEvent) => number,
): number {
  const totals = new Map<unknown, number>();
  for (const event of events) totals.set(groupOf(event), (totals.get(groupOf(event)) ?? 0) + size(event));
  return Math.max(0, ...totals.values());
}

function timesThisPhase(kind: Happening, scope: Scope): number {
  const events = pastEvents(kind, scope, 'phase');
  return kind.byOneOf
    ? mostOfOne(
        events,
        ({ seat }) => seat,
        () => 1,
      )
    : events.length;
}

export function happened(kind: Happening, times?: Comparison): Condition {
  return condition(
    (voice) => `${times ? sayRepeated(kind, times.say(voice, true), voice) : kind.say(voice, 'past')} this phase`,
    (scope) => (times ? times.test(timesThisPhase(kind, scope), scope) : pastEvents(kind, scope, 'phase').length > 0),
    times ? {} : { denial: (voice) => `${never(kind.say(voice, 'past'))} this phase` },
  );
}

export function timesHappened(kind: Happening): Amount {
  return tally(
    (voice, plural) =>
      `${kind.counted?.(voice, plural) ?? `time${plural ? 's' : ''} ${kind.say(voice, 'past')}`} this phase`,
    (scope) => timesThisPhase(kind, scope),
  );
}

/** To any one such card. */
export function damageThisPhase(by: OnePlayer, to: Subject): Amount {
  const kind = damageDealt({ by, to });
  return {
    form: 'amount',
    value: (scope) =>
      mostOfOne(
        pastEvents(kind, scope, 'phase'),
        ({ card }) => card,
        ({ amount }) => amount,
      ),
    say: (voice) => `the damage that ${by.say(voice)} dealt to ${to.say(voice)} this phase`,
    stated: (voice, howMuch) => `${by.say(voice)} dealt ${howMuch} damage to ${to.say(voice)} this phase`,
  };
}

/** For a card that was in play when it was chosen, or when the attack began. */
export const wasDefeated: Filter = {
  form: 'filter',
  verb: () => 'were defeated',
  test: (card, { game }) =>
    card.role === 'unit' && game.history.some((event) => event.kind === EventKind.defeated && event.card === card),
};

export const defenderFell = is(defender, wasDefeated);

/** A pilot that was an upgrade, or a card that was a resource, was no unit then (3.5.6, 1.7.1). */
const wasOtherwise = ({ card: then, role }: GameEvent, card: Card): boolean =>
  (then === card || then.next === card) && (role !== card.role || then.zone === 'resources');

/** "A unit that attacked this phase": `which(attacks)`, `which((it) => plays(you, it))`. It also finds a card where the event left it. */
export function which(write: (it: Subject) => Happening, period: Period = 'phase'): Filter {
  const { body, on } = lambda((it) => {
    const includes: Subject['includes'] = (card, scope) =>
      it.includes(card, scope) ||
      (card.next !== undefined && card.next.zone !== 'play' && it.includes(card.next, scope));
    return write(noted({ ...it, say: () => '', includes }, 'it', [it.slot]));
  });
  const clause: Filter['verb'] = (voice) => {
    const { about } = voice;
    const text = `${body.say(voice, 'past')} ${period === 'attack' ? 'in ' : ''}this ${period}`.replace(/ +/g, ' ');
    voice.about = about;
    return text;
  };
  return {
    form: 'filter',
    verb: clause,
    tail: (voice, plural) => `that ${clause(voice).replace(/^were\b/, (were) => agreeing(were, plural))}`,
    test: (card, scope) => pastEvents(body, on(scope, card), period).some((event) => !wasOtherwise(event, card)),
  };
}

function playOf(card: Card, { game }: Scope): GameEvent | undefined {
  return game.history.findLast((event) => event.kind === EventKind.played && event.card === card);
}

/** How a card came into play this round. */
export function wasPlayed(target: Target, circumstance: Circumstance): Condition {
  return condition(
    (voice) => `${target.say(voice)} was played ${circumstance}`,
    (scope) => target.all(scope).some((card) => hasCircumstance(playOf(card, scope), circumstance)),
  );
}

export function paidFor(target: Target): Amount {
  return {
    form: 'amount',
    value: (scope) => target.all(scope).reduce((total, card) => total + (playOf(card, scope)?.amount ?? 0), 0),
    say: (voice) => `the number of resources paid to play ${target.say(voice)}`,
    stated: (voice, howMany) => `${howMany} resources were paid to play ${target.say(voice)}`,
  };
}

/** The event that triggered the ability is of that kind too. */
export function itHappened(kind: Happening): Condition {
  return condition(
    (voice) => kind.say(voice, 'past'),
    (scope) => scope.event !== undefined && (scope.event.kind & kind.events) !== 0 && kind.matches(scope.event, scope),
  );
}
