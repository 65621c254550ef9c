/** Replacement effects (7.7.5): `instead(happening, ...alterations)`. Within one, `thatCard` is the card affected. */

import { listed } from '../../core/text.ts';
import type { Replacement } from '../rules/ability.ts';
import type { GameEvent } from '../rules/events.ts';
import { named } from '../rules/naming.ts';
import { setExhausted } from '../rules/readiness.ts';
import { type Scope, SKIPPED } from '../rules/scope.ts';
import type { Voice } from '../rules/voice.ts';
import { nthThisPhase, provided, so } from './circumstances.ts';
import { inSequence, sentence } from './english.ts';
import { type Effects, inOrder } from './flow.ts';
import { entersPlay } from './happenings.ts';
import type { Condition, Description, Effect, Happening, Subject, Target } from './shapes.ts';
import { self } from './targets.ts';

/** What becomes of the proposed event. */
export interface Alteration {
  readonly prevents?: boolean;
  /** Whether it can be carried out; if not, the original happens. */
  can?(scope: Scope): boolean;
  alter(event: GameEvent, scope: Scope): void;
  say(voice: Voice): string;
}

function preventing(text: string, left: (amount: number) => number): Alteration {
  return {
    prevents: true,
    say: () => text,
    alter(event, { game, self }) {
      const before = event.amount;
      event.amount = Math.max(0, Math.min(before, left(before)));
      if (event.amount < before)
        game.log?.(`${named(self)} prevents ${before - event.amount} damage to ${named(event.card)}.`);
    },
  };
}

export const prevent = (most?: number): Alteration =>
  most === undefined
    ? preventing('prevent that damage', () => 0)
    : preventing(`prevent ${most} of that damage`, (amount) => amount - most);
export const preventAllBut = (most: number): Alteration =>
  preventing(`prevent all but ${most} of that damage`, () => most);

const raising = (text: string, raised: (amount: number) => number): Alteration => ({
  say: () => text,
  alter(event) {
    event.amount = raised(event.amount);
  },
});

export const increase = (extra: number): Alteration =>
  raising(`add ${extra} to that amount`, (amount) => amount + extra);
export const double = raising('double that amount', (amount) => amount * 2);

export function redirectTo(target: Target): Alteration {
  return {
    can: (scope) => target.all(scope).some((card) => !card.next),
    say: (voice) => `it is dealt to ${target.say(voice)} instead`,
    alter(event, scope) {
      event.card = target.all(scope)[0] ?? event.card;
    },
  };
}

/** The event does not happen, and these effects do. With `may`, declining lets it happen. */
export function replaceWith(effects: Effects): Alteration {
  const body = inOrder(effects);
  return {
    can: body.can,
    say: (voice) => `${body.say(voice)} instead`,
    alter(event, scope) {
      if (asPartOfEvent(body, scope) !== 'declined') event.amount = 0;
    },
  };
}

/** `first` must be done for the alteration to happen: "you may defeat this unit. If you do, ...". */
export function atThePriceOf(first: Effect, alteration: Alteration): Alteration {
  return {
    ...alteration,
    can: first.can,
    say: (voice) => inSequence([first.say(voice), `if ${voice.you} do, ${alteration.say(voice)}`]),
    alter(event, scope) {
      if (asPartOfEvent(first, scope) === 'done') alteration.alter(event, scope);
    },
  };
}

export function andThen(alteration: Alteration, effects: Effects): Alteration {
  const body = inOrder(effects);
  return {
    ...alteration,
    say: (voice) => listed([alteration.say(voice), body.say(voice)]).replace(/ and (?=.* and )/, ', '),
    alter(event, scope) {
      alteration.alter(event, scope);
      asPartOfEvent(body, scope);
    },
  };
}

/** The event that is being replaced is half done, so the game-state checks wait for whoever proposed it. */
function asPartOfEvent(body: Effect, scope: Scope): 'done' | 'failed' | 'declined' {
  scope.game.holding++;
  const outcome = body.run(scope);
  scope.game.holding--;
  return outcome === SKIPPED ? 'declined' : outcome.done ? 'done' : 'failed';
}

export function instead(happening: Happening, alteration: Alteration): Replacement {
  return {
    kind: 'replacement',
    events: happening.events,
    prevents: alteration.prevents === true,
    matches: (event, scope) => happening.matches(event, scope) && alteration.can?.(scope) !== false,
    replace: alteration.alter,
    say: (voice) => sentence(`if ${happening.say(voice, 'would')}, ${alteration.say(voice)}`),
  };
}

/** However they arrive (played, created or rescued), unless `only` narrows it. */
export function entersPlayReady(units: Subject, only?: Condition | 'by being rescued'): Replacement {
  const entering = entersPlay(units);
  const narrowed = typeof only === 'string' ? so(entering, only) : only && provided(entering, only);
  const replacement = instead(narrowed ?? entering, {
    say: () => 'it enters play ready',
    alter: ({ card }, { game }) => setExhausted(game, card, false),
  });
  const say = (voice: Voice): string => {
    const subject =
      units.form === 'description' ? `each ${(units as Description).phrase(voice, false)}` : units.say(voice);
    if (typeof only === 'string') return `${subject} that is rescued enters play ready`;
    return `${subject} enters play ready${only ? ` if ${only.say(voice)}` : ''}`;
  };
  return { ...replacement, say: (voice) => sentence(say(voice).replace('if it is the ', 'during the ')) };
}

/** Done as the unit itself enters play by any route, before anything sees it arrive. */
export function asItEnters(effects: Effects): Replacement {
  const body = inOrder(effects);
  const replacement = instead(entersPlay(self), {
    say: body.say,
    alter: (_, scope) => void asPartOfEvent(body, scope),
  });
  return { ...replacement, say: (voice) => sentence(`as ${voice.self} enters play, ${body.say(voice)}`) };
}

/** The first such event of a phase counts, whether it is replaced by this, by something else, or not at all. */
export function firstTimeEachPhase(happening: Happening, alteration: Alteration): Replacement {
  return { ...instead(nthThisPhase(1, happening), alteration), limit: { times: 1, period: 'phase' } };
}
