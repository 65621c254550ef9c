/** Choices that are not among cards: modes, numbers, players, and saying no. */
import { does } from '../../core/text.ts';
import { simultaneously } from '../rules/maintenance.ts';
import { ask, askNumber, askYesNo, NO, type Word, YES } from '../rules/questions.ts';
import { actingAs, DONE, NOTHING, type Outcome, type Scope } from '../rules/scope.ts';
import { seatsFrom } from '../rules/state.ts';
import type { Sayable, Voice } from '../rules/voice.ts';
import { type AmountLike, toAmount } from './amounts.ts';
import { effect } from './effect.ts';
import { inOneSentence, sayAsThey, sentence, stating } from './english.ts';
import { type Effects, inOrder, intentOf } from './flow.ts';
import { seatsOf, you } from './players.ts';
import { sayCount } from './quantities.ts';
import type { Effect, Player } from './shapes.ts';

export interface ModeRules {
  /** How many are chosen, each resolved before the next is (8.4.4). */
  readonly count?: AmountLike;
  readonly chooser?: Player;
  readonly mayRepeat?: boolean;
}

export function chooseModes({ count = 1, chooser = you, mayRepeat = false }: ModeRules, ...written: Effects[]): Effect {
  const modes = written.map(inOrder);
  const amount = toAmount(count);
  const words = modes.map((mode, i) => ({ key: `mode:${i + 1}`, label: mode, mode }));
  const heading = (voice: Voice): string => {
    const number = ['one', 'two', 'three'][(amount.fixed ?? 0) - 1] ?? sayCount(amount, voice);
    const verb = `choose ${number}${amount.fixed === 1 ? '' : mayRepeat ? ' (the same one more than once, if you like)' : ', in any order'}`;
    return chooser === you ? verb : stating(chooser.say(voice), verb);
  };
  const whole: Effect = {
    form: 'effect',
    intent: intentOf(modes),
    can: (scope) => modes.some((mode) => mode.can(scope)),
    say: (voice) =>
      `${heading(voice)}:${modes.map((mode) => `\n• ${sentence(mode.say(Object.assign(voice, { last: undefined })))}`).join('')}`,
    run(scope) {
      let outcome: Outcome = NOTHING;
      for (const seat of seatsOf(chooser, scope, whole, 0)) {
        // A cost must be paid in full, so there only a mode that can be is offered.
        let options = scope.insist ? words.filter(({ mode }) => mode.can(scope)) : words;
        for (let left = amount.value(scope); left > 0 && options.length > 0; left--) {
          const { game, self: source, bindings } = scope;
          const chosen = ask(game, { kind: 'option', seat, source, term: 'choose one', options, bindings });
          if (!mayRepeat) options = options.filter((word) => word !== chosen);
          outcome = chosen.mode.run(scope);
        }
      }
      return outcome;
    },
  };
  return whole;
}

export const chooseOne = (...modes: Effects[]): Effect => chooseModes({}, ...modes);

/** A choice of one, said within a sentence. */
export function anyMode(modes: readonly Effect[]): Effect {
  return {
    ...chooseOne(...modes),
    say: (voice) =>
      `either ${inOneSentence(
        modes.map((mode) => mode.say(voice)),
        'or',
      )}`,
  };
}

/** Higher than any card's cost. */
const HIGHEST_NUMBER = 20;

/** Read the answer as the reference's `amount`. */
export const chooseANumber = effect({
  say: () => 'choose a number',
  act(scope) {
    const amount = askNumber(scope, 'choose a number', 0, HIGHEST_NUMBER, 0);
    scope.game.log?.(`${does(scope.seat, 'choose')} the number ${amount}.`);
    return { done: true, cards: [], amount };
  },
});

/** Read the answer as the reference's `player`. */
export function choosePlayer(who: Player): Effect {
  return effect({
    say: (voice) => `choose ${who.say(voice)}`,
    act(scope, whole) {
      const [seat] = seatsOf(who, scope, whole, 0);
      return seat !== undefined && { ...DONE, seat };
    },
  });
}

/** The effect happens unless the player objects, in which case `instead` does. */
export function unlessRefusedBy(who: Player, effects: Effects, instead: Effects): Effect {
  const [threat, price] = [inOrder(effects), inOrder(instead)];
  const options: Word[] = [
    { ...YES, label: 'Let it happen' },
    { ...NO, label: 'Refuse' },
  ];
  const whole: Effect = {
    form: 'effect',
    intent: threat.intent,
    can: threat.can,
    say: (voice) => `${threat.say(voice)} unless ${stating(who.say(voice), 'refuse')}. If they do, ${price.say(voice)}`,
    run(scope: Scope) {
      const [seat] = who.all(scope);
      if (seat === undefined) return NOTHING;
      const { key } = ask(scope.game, { kind: 'option', seat, source: scope.self, term: whole, options });
      if (key === NO.key) scope.game.log?.(`${does(seat, 'refuse')}.`);
      return (key === NO.key ? price : threat).run(scope);
    },
  };
  return whole;
}

/** You decide for each player whether they do it. */
export function forAnyPlayers(inner: Effect): Effect {
  return effect({
    say: (voice) => `choose any number of players. They each ${sayAsThey(voice, inner)}`,
    act(scope) {
      const asked = (seat: number): Sayable => ({
        say: (voice) => `choose {${seat}}? If so, they ${sayAsThey(voice, inner)}`,
      });
      const seats = seatsFrom(scope.game, scope.seat).filter((seat) =>
        askYesNo(scope, asked(seat), seat === scope.seat ? inner.intent : 0),
      );
      simultaneously(scope.game, () => seats.map((seat) => inner.run(actingAs(scope, seat))));
      return seats.length > 0;
    },
  });
}
