/** Picks as a strict check reads them: they bind where we offer the same choice, and they alone allow a refusal. */
import type { Card } from '../rules/card.ts';
import type { Question } from '../rules/questions.ts';
import type { Hint } from './case.ts';
import { cardsOffered, fits, Hints, isRefusal, type Option, pickedSoFar, sameCards, type Unused } from './hints.ts';

/** A bare button answered some question, and a recording does not say how. */
const mayHaveRefused = ({ hint }: Unused): boolean =>
  hint.declined === true || hint.button === true || hint.number === 0;

export class StrictHints extends Hints {
  /** Picks that were met already, in part or where there was no choice. They bind no more. */
  private readonly met = new Set<Hint>();
  /** The card for which the last button was pressed. One button may stand for several of our questions. */
  private pressedFor: Card | undefined;
  private readonly hasButtons = this.unused.some(({ hint }) => hint.button === true);

  /** Which of the options keep to the picks. */
  allowed(question: Question): boolean[] {
    const options: readonly Option[] = question.options;
    const own = this.ownOf(question);
    if (options.length === 1) return [true];
    if (pickedSoFar(question).length > 0) return this.allowedInRun(options, own);
    const bound = this.bindingAmong(own, question);
    // A card and then a refusal is also how a recording shows a player backing out.
    const backedOut = bound >= 0 && own[bound + 1]?.hint.declined === true;
    const open = bound < 0 || backedOut ? own : own.slice(0, bound + 1);
    // Every engine asks whether to resource a card, so a refusal there hides nothing.
    const isAlwaysAsked = question.kind === 'resource' && bound < 0;
    const mayRefuse = isAlwaysAsked || open.some(mayHaveRefused) || backedOut || this.isPressedFor(question);
    return options.map((option) => (isRefusal(option) ? mayRefuse : bound < 0 || open.some((it) => fits(it, option))));
  }

  override follow(question: Question, option: Option): Hint | undefined {
    const refuses = isRefusal(option) && pickedSoFar(question).length === 0;
    const hint = refuses ? this.refuse(question) : super.follow(question, option);
    if (!hint) return undefined;
    this.met.add(hint);
    this.pressedFor = hint.button === true ? question.source : undefined;
    return hint;
  }

  private ownOf({ seat }: Question): Unused[] {
    return this.unused.filter(({ hint }) => hint.player === seat);
  }

  private isPressedFor({ source }: Question): boolean {
    return source !== undefined && source === this.pressedFor;
  }

  private allowedInRun(options: readonly Option[], own: readonly Unused[]): boolean[] {
    const { current } = this;
    if (!current || current.hint.button) return options.map(() => true);
    const named = options.map((option) => fits(current, option));
    if (named.includes(true)) return named;
    // What another engine takes as several picks may be one run of ours.
    return options.map(
      (option) => option === 'done' || !options.includes('done') || own.some((it) => fits(it, option)),
    );
  }

  /** The place of the pick that answered this question, and not one that we never ask; or -1. */
  private bindingAmong(own: readonly Unused[], question: Question): number {
    const offered = cardsOffered(question);
    const mayBind = ({ hint }: Unused): boolean => hint.button !== true && !this.met.has(hint);
    const answers = (unused: Unused): boolean => mayBind(unused) && question.options.some((it) => fits(unused, it));
    const alike = own.flatMap((unused, place) =>
      unused.hint.from && sameCards(offered, unused.hint.from) && answers(unused) ? place : [],
    );
    // Where we ask "who next?" until the player stops, another engine may let them pass and ask again.
    const cameToNothing = (place: number): boolean => own.slice(place, place + 2).some(({ hint }) => hint.declined);
    const same = alike.find((place) => !cameToNothing(place)) ?? alike.at(-1);
    if (same !== undefined) return same;
    const next = own.findIndex(mayBind);
    return own.findIndex((unused, place) => {
      const { from, declined, number } = unused.hint;
      if (!answers(unused)) return false;
      if (from) return place === next && !cameToNothing(place) && new Set(from).size > 1;
      // Nothing says what was declined, so it binds only if no pick could have accepted.
      if (declined) return question.kind === 'yes-no' && !this.hasButtons && own.every(({ hint }) => hint.declined);
      return place === next || number !== undefined;
    });
  }

  /** Uses up the pick that allows a refusal, so that it allows no other. */
  private refuse(question: Question): Hint | undefined {
    const own = this.ownOf(question);
    const used = own.find(mayHaveRefused);
    this.current = undefined;
    if (!used || question.options.length === 1) return used?.hint.declined ? used.hint : undefined;
    if (this.isPressedFor(question)) {
      if (used.hint.declined) this.met.add(used.hint);
      return undefined;
    }
    const backedOutOf = own[own.indexOf(used) - 1];
    if (backedOutOf && question.options.some((option) => fits(backedOutOf, option))) this.met.add(backedOutOf.hint);
    this.unused = this.unused.filter((other) => other !== used);
    return used.hint;
  }
}
