/** Putting effects together: in order, at once, optionally, conditionally, or as another player's doing. */
import { at } from '../../core/at.ts';
import { gather } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Intent } from '../rules/ability.ts';
import { simultaneously } from '../rules/maintenance.ts';
import { askYesNo } from '../rules/questions.ts';
import { actingAs, bind, NOTHING, type Outcome, relaxed, type Scope, SKIPPED, withDone } from '../rules/scope.ts';
import { isOverBudget } from '../rules/triggers.ts';
import type { Voice } from '../rules/voice.ts';
import { onCards } from './effect.ts';
import { asCommand, inOneSentence, inSequence, sayAsThey, sayWith, stating } from './english.ts';
import { aPlayer, eachPlayer, seatsOf } from './players.ts';
import { type Lambda, lambda, type Open } from './references.ts';
import type { Condition, Effect, Player, Target } from './shapes.ts';

/** One effect, or several in order. */
export type Effects = Effect | readonly Effect[];

export const intentOf = (effects: readonly Effect[]): Intent => effects.find(({ intent }) => intent !== 0)?.intent ?? 0;

/** `first`, then whatever `rest` makes of its outcome. Declining an offer of the first declines it all. */
function chain(
  first: Effect,
  rest: (outcome: Outcome, scope: Scope) => Outcome,
  parts: Pick<Effect, 'say'> & Partial<Effect>,
): Effect {
  const { offer, secret, intent, can, theirs, about } = first;
  const whole: Effect = {
    form: 'effect',
    intent,
    can,
    theirs,
    about,
    ...(secret && { secret }),
    run: (scope) => rest(first.run(scope), relaxed(scope)),
    ...parts,
  };
  if (offer) {
    whole.offer = (scope, term) => {
      if (!first.can(scope) && !secret?.(scope))
        return askYesNo(scope, term, whole.intent) ? whole.run(scope) : SKIPPED;
      const outcome = offer(scope, term);
      return outcome === SKIPPED ? outcome : rest(outcome, scope);
    };
  }
  return whole;
}

/** While another player acts, a later clause cannot be a bare command. */
const continued = (clause: string, voice: Voice): string =>
  voice.you === 'they' && !/^(they|if|for) /.test(clause) ? `they ${clause}` : clause;

/** The clauses of effects that happen one after another. Later clauses may be left without an effect. */
function inTurn(effects: readonly Effect[], voice: Voice, clauses: string[]): string[] {
  for (const [i, one] of effects.entries()) voice.sequels.push([one, clauses.slice(i + 1)]);
  return clauses;
}

const sayEach = (effects: readonly Effect[], voice: Voice): string[] =>
  inTurn(
    effects,
    voice,
    effects.map((one, i) => (i > 0 ? continued(one.say(voice), voice) : one.say(voice))),
  );

/** Under an "if", a command after a full stop would read as certain. */
function oneAfterAnother(clauses: readonly string[], voice: Voice): string {
  const fitsOneSentence = clauses.every((clause) => !/[.:]|\bmay |^(at|if|it|its|they) /.test(clause));
  return voice.isConditional && fitsOneSentence ? clauses.join(', then ') : inSequence(clauses);
}

const sayBranch = (branch: Effect, voice: Voice): string => sayWith(voice, { isConditional: true }, branch);

/** In the order written (7.1.5). The outcome is that of the first effect, done only if all were. */
export function inOrder(written: Effects): Effect {
  if ('form' in written) return written;
  const first = at(written, 0);
  if (written.length === 1) return first;
  const later = written.slice(1);
  return chain(
    first,
    (outcome, scope) => {
      let { done } = outcome;
      let skipped = outcome === SKIPPED;
      for (const next of later) {
        const result = next.run(scope);
        done &&= result.done;
        skipped &&= result === SKIPPED;
      }
      return skipped ? SKIPPED : withDone(outcome, done);
    },
    {
      intent: intentOf(written),
      can: (scope) => (scope.insist ? written.every((one) => one.can(scope)) : written.some((one) => one.can(scope))),
      say: (voice) => oneAfterAnother(sayEach(written, voice), voice),
    },
  );
}

/** In order, but said as one sentence with "and". Use it under `may`, so that the text shows what is optional. */
export function and(...effects: Effect[]): Effect {
  return {
    ...inOrder(effects),
    say: (voice) => inOneSentence(sayEach(effects, voice)),
  };
}

/** Changes only the text, where a reader might take the effect for part of the attack or play before it. */
export const afterwards = (inner: Effect): Effect => ({ ...inner, say: (voice) => `afterwards, ${inner.say(voice)}` });

const runPrepared = ({ game }: Scope, prepared: readonly (() => Outcome)[]): Outcome =>
  combinedOutcome(simultaneously(game, () => prepared.map((finish) => finish())));

function combinedOutcome(outcomes: readonly Outcome[]): Outcome {
  const { seat } = outcomes[0] ?? NOTHING;
  return {
    done: outcomes.length > 0 && outcomes.every(({ done }) => done),
    cards: gather(outcomes, ({ cards }) => cards),
    amount: outcomes.reduce((total, { amount }) => total + amount, 0),
    ...(seat !== undefined && { seat }),
  };
}

const prepared = (one: Effect, scope: Scope): (() => Outcome) => one.prepare?.(scope) ?? (() => one.run(scope));

/** The body in each of several scopes: all the picks first, and then all the effects at once. */
export function runInEach(scope: Scope, body: Effect, scopes: readonly Scope[]): Outcome {
  const parts = scopes.map((one) => prepared(body, one));
  return runPrepared(scope, parts);
}

/** Offered only if every part can be done. */
export const allOrNothing = (...parts: Effect[]): Effect => ({
  ...and(...parts),
  can: (scope) => parts.every((part) => part.can(scope)),
});

/** All picks first, then everything at once, as damage to several units is dealt (1.9.8). */
export function together(...effects: Effect[]): Effect {
  const { say, can, intent } = and(...effects);
  const isShared = !effects[0]?.theirs && effects.some(({ theirs }) => theirs);
  const prepare = (scope: Scope): (() => Outcome) => {
    const parts = effects.map((one) => prepared(one, scope));
    return () => runPrepared(scope, parts);
  };
  return {
    form: 'effect',
    intent,
    about: { noun: 'unit', plural: true },
    say: isShared ? (voice) => `${voice.you} ${say(voice)}` : say,
    can,
    prepare,
    run: (scope) => prepare(scope)(),
  };
}

export function may(...effects: Effect[]): Effect {
  const inner = inOrder(effects);
  const whole: Effect = {
    form: 'effect',
    intent: inner.intent,
    about: inner.about,
    can: inner.can,
    optional: effects[0],
    say: (voice) => `${voice.you} may ${asCommand(inner.say(voice))}`,
    askInVain(scope) {
      if (!isOverBudget(scope.game)) askYesNo(scope, whole, inner.intent, false);
    },
    run(given) {
      const scope = relaxed(given);
      if (scope.game.result || isOverBudget(scope.game)) return SKIPPED;
      const possible = inner.can(scope);
      if (!possible && !inner.secret?.(scope)) return SKIPPED;
      if (inner.offer) return inner.offer(scope, whole);
      return askYesNo(scope, whole, inner.intent, possible) ? inner.run(scope) : SKIPPED;
    },
  };
  return whole;
}

const open = (write: Open<Effects>, about: Effect['about']): Lambda<Effect> => {
  const inner = lambda(write, about);
  return { ...inner, body: inOrder(inner.body) };
};

const sayNext = (next: Lambda<Effect>, voice: Voice): string =>
  next.saying(voice, () => continued(next.body.say(voice), voice));

/** Does `first`, then `then` whatever came of it. The lambda's reference is the first effect's outcome. */
export function using(first: Effect, then: Open<Effects>): Effect {
  const next = open(then, first.about);
  return chain(
    first,
    (outcome, scope) => {
      const after = next.body.run(bind(scope, next.it.slot, outcome));
      return outcome === SKIPPED && after !== SKIPPED ? NOTHING : outcome;
    },
    {
      intent: first.intent || next.body.intent,
      say: (voice) => oneAfterAnother(inTurn([first], voice, [first.say(voice), sayNext(next, voice)]), voice),
    },
  );
}

const NESTED_IF = /^(if \w+ do(?:n't)?), if (?!.*Otherwise)/;

/** "If you do" (8.9), and with `otherwise`, "if you don't". Give `[]` as `then` for only the latter. */
export function ifYouDo(first: Effect, then: Open<Effects>, otherwise?: Effects): Effect {
  const next = Array.isArray(then) && then.length === 0 ? undefined : open(then, first.about);
  const fallback = otherwise && inOrder(otherwise);
  return chain(
    first,
    (outcome, scope) => {
      if (outcome.done) next?.body.run(bind(scope, next.it.slot, outcome));
      else fallback?.run(scope);
      return outcome === SKIPPED && fallback ? NOTHING : outcome;
    },
    {
      can: (scope) => first.can(scope) || fallback?.can(scope) === true,
      say(voice) {
        const who = first.theirs ? 'they' : voice.you;
        const clauses = [
          first.say(voice),
          next
            ? `if ${who} do, ${next.saying(voice, () => sayBranch(next.body, voice))}`.replace(NESTED_IF, '$1 and ')
            : '',
          fallback ? `if ${who} don't, ${sayBranch(fallback, voice)}`.replace(NESTED_IF, '$1 and ') : '',
        ];
        return inSequence(inTurn([first], voice, clauses));
      },
    },
  );
}

/** Only picks cards, for later text to refer to. */
export function select(target: Target, intent: Intent = 0): Effect {
  return {
    ...onCards(target, { intent, say: (voice) => `choose ${target.say(voice)}`, act: (cards) => cards }),
    intent: 0,
  };
}

/** Two choices in a row are said as one, unless a pronoun follows that needs them apart. */
const TWO_CHOICES = /^(choose [^.]*)\. Choose ([^.]*\.)(?!.*\b[Ii]ts?\b)/;

/** "Choose a unit. ..." The prompt for the pick shows all that will be done. */
export function choose(target: Target, then: Open<Effects>): Effect {
  const next = open(then, target);
  const say = (voice: Voice): string =>
    inSequence([`choose ${target.say(voice)}`, sayNext(next, voice)]).replace(TWO_CHOICES, '$1 and $2');
  const { intent } = next.body;
  const picks = onCards(target, { intent, say, act: (cards) => cards });
  return chain(
    picks,
    (outcome, scope) => withDone(outcome, next.body.run(bind(scope, next.it.slot, outcome)).done && outcome.done),
    { say },
  );
}

/** "If ..., ... Otherwise, ...", tested as it resolves. */
export function when(condition: Condition, then: Effects, otherwise?: Effects): Effect {
  const [yes, no] = [inOrder(then), otherwise && inOrder(otherwise)];
  const branch = (scope: Scope): Effect | undefined => (condition.holds(scope) ? yes : no);
  return {
    form: 'effect',
    intent: yes.intent,
    about: yes.about,
    can: (scope) => branch(scope)?.can(scope) === true,
    run(scope) {
      const chosen = branch(scope);
      if (!chosen && yes.askInVain && condition.secret?.(scope)) yes.askInVain(scope);
      return chosen?.run(scope) ?? SKIPPED;
    },
    prepare(scope) {
      const chosen = branch(scope);
      return chosen ? prepared(chosen, scope) : () => SKIPPED;
    },
    say(voice) {
      const test = condition.say(voice);
      const { last } = voice;
      const first = `if ${test}, ${sayBranch(yes, voice)}`;
      if (!no) return first;
      voice.last = last;
      return inSequence([first, `otherwise, ${sayBranch(no, voice)}`]);
    },
  };
}

function sayDoneBy(who: Player, effect: Effect, voice: Voice): string {
  const subject = who.say(voice);
  const deed = sayAsThey(voice, effect).replace(/^they /, '');
  if (who === aPlayer) return `choose a player. They ${deed}`;
  return stating(subject, deed).replace(/^([^.]*? and) they (\w+)/, (_, start, verb) =>
    stating(start, verb, subject === 'you'),
  );
}

/** What is friendly to them is not to you, and where each player picks a card there are several. */
function seenFromOutside(about: Effect['about'], who: Player): Effect['about'] {
  if (!about?.noun.startsWith('friendly ')) return about;
  return { noun: about.noun.slice('friendly '.length), plural: about.plural || who === eachPlayer };
}

/** Another player carries out the effect, and is "you" within it. Several players pick in turn and then act at once. */
export function by(who: Player, written: Effects): Effect {
  const inner = inOrder(written);
  const runBy = (seats: readonly Seat[], scope: Scope): Outcome => {
    const [seat] = seats;
    if (seat === undefined) return NOTHING;
    if (seats.length === 1) return { ...inner.run(actingAs(scope, seat)), seat };
    const scopes = seats.map((one) => actingAs(scope, one));
    if (who.inTurn && scope.game.sides.length > 2) return combinedOutcome(scopes.map((one) => inner.run(one)));
    return runInEach(scope, inner, scopes);
  };
  const whole: Effect = {
    form: 'effect',
    intent: inner.intent,
    about: seenFromOutside(inner.about, who),
    theirs: true,
    can: (scope) => who.all(scope).some((seat) => inner.can(actingAs(scope, seat))),
    say: (voice) => sayDoneBy(who, inner, voice),
    run: (scope) => runBy(seatsOf(who, scope, whole, inner.intent), scope),
  };
  // Naming the player is one of the picks, so it comes before whatever happens at the same time.
  if (who.chosen)
    whole.prepare = (scope) => {
      const seats = seatsOf(who, scope, whole, inner.intent);
      return () => runBy(seats, scope);
    };
  return whole;
}
