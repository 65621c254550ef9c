/** Narrowing a happening: by how it came about, by what holds at the time, or by how often it has come. */
import { eventsThisPhase, type GameEvent, Tag } from '../rules/events.ts';
import { during } from '../rules/scope.ts';
import type { Voice } from '../rules/voice.ts';
import { ordinal } from './english.ts';
import type { Condition, Happening } from './shapes.ts';

/** `words` follow what `inner` says, or rewrite it, to add the further test. */
export function narrowed(
  inner: Happening,
  words: string | ((said: string, voice: Voice) => string),
  test: Happening['matches'],
): Happening {
  const { label, timing, counted, byOneOf } = inner;
  const extend = typeof words === 'string' ? (said: string) => `${said} ${words}` : words;
  return {
    form: 'happening',
    events: inner.events,
    say: (voice, tense) => extend(inner.say(voice, tense), voice),
    matches: (event, scope) => inner.matches(event, scope) && test(event, scope),
    counted: counted && ((voice, plural) => extend(counted(voice, plural), voice)),
    byOneOf,
    ...(timing && label && { timing }),
  };
}

const CIRCUMSTANCES = {
  'from hand': Tag.fromHand,
  'from the deck': Tag.fromDeck,
  'from hand or deck': Tag.fromHand | Tag.fromDeck,
  'from the resources': Tag.fromResources,
  'using Smuggle': Tag.smuggled,
  'using Plot': Tag.plotted,
  'by defeating a Credit': Tag.withCredit,
  'by combat damage': Tag.combat,
  'by being rescued': Tag.rescued,
  /** "1 or more": only the first of several simultaneous events counts. */
  '(one or more at a time)': Tag.first,
};

export type Circumstance = keyof typeof CIRCUMSTANCES;

export const hasCircumstance = (event: GameEvent | undefined, circumstance: Circumstance): boolean =>
  event !== undefined && (event.tags & CIRCUMSTANCES[circumstance]) !== 0;

/** `so(plays(you, card()), 'using Smuggle')`. */
export const so = (inner: Happening, circumstance: Circumstance): Happening =>
  narrowed(
    inner,
    (said) =>
      `${said} ${/\byou /.test(said) ? circumstance.replace(/^from (the )?(hand|deck)/, 'from your $2') : circumstance}`,
    (event) => hasCircumstance(event, circumstance),
  );

export function oneOrMore(inner: Happening): Happening {
  const whole = so(inner, '(one or more at a time)');
  const say: Happening['say'] = (voice, tense) =>
    whole
      .say(voice, tense)
      .replace(/ an? card( from (?:your )?hand)? \(one or more at a time\)$/, ' 1 or more cards$1')
      .replace(/^an? (upgrade) attaches (.*) \(one or more at a time\)$/, '1 or more $1s attach $2')
      .replace(/ damage \(one or more at a time\)$/, ' damage');
  return { ...whole, say };
}

/** Tested as the event happens, where `when` inside the effect is tested as it resolves. */
export function provided(inner: Happening, condition: Condition): Happening {
  const extend = (said: string, voice: Voice): string =>
    `${said} while ${condition.say(voice)}`
      .replace('while it is the ', 'during the ')
      .replace(/^(this unit .* while) this unit is /, '$1 ');
  return narrowed(inner, extend, (event, scope) =>
    condition.holds(scope.event === event ? scope : during(event, scope)),
  );
}

/** Counted from the start of the phase, the event at hand included (8.8). */
export function nthThisPhase(n: number, inner: Happening): Happening {
  return narrowed(inner, `for the ${ordinal(n)} time in a phase`, (event, scope) => {
    const isEarlier = (one: GameEvent) =>
      one !== event &&
      one.kind & inner.events &&
      (!inner.byOneOf || one.seat === event.seat) &&
      inner.matches(one, scope);
    return eventsThisPhase(scope.game).filter(isEarlier).length === n - 1;
  });
}
