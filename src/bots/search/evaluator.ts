/** A game as its network sees it: how good a state is, and which options deserve a look. */
import { type Guide, POINTLESS, WON } from '../../core/guide.ts';
import { type GameTypes, pointsFor, type Rules, type Seat } from '../../core/rules.ts';
import type { Network } from '../network/network.ts';

/** Of many options, only the first so many that differ are looked at. */
const MOST_CHOICES = 64;
const WORK_AN_OPTION = 30;

export interface Choice {
  readonly option: number;
  readonly identity: number;
  /** The policy's. Only differences between the choices of one question mean anything. */
  logit: number;
}

export class Evaluator<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly guide: Guide<G>;
  readonly network: Network;
  /**
   * Effort is counted here and not by the clock, so that a seed gives the same game on any machine. A position counts
   * for its size, so a wide board gets fewer tries in the same time.
   */
  work = 0;

  constructor(rules: Rules<G>, guide: Guide<G>, network: Network) {
    this.rules = rules;
    this.guide = guide;
    this.network = network;
  }

  /** The seat's log-odds of winning, in a state between moves. */
  value(state: G['state'], seat: Seat): number {
    const result = this.rules.result(state);
    if (result) return (2 * pointsFor(result, seat) - 1) * WON;
    return this.guide.evaluate(state, seat, this.network.position, this.read);
  }

  /** Looks the position over for a seat. Its later questions are read beside this, until it looks again. */
  survey(state: G['state'], seat: Seat): void {
    this.guide.describe(state, seat, this.network.position);
    this.read();
    this.network.keepContext(seat);
  }

  /** One of each kind of option that is worth trying, not yet rated. */
  choices(state: G['state'], question: G['question'], most = MOST_CHOICES): Choice[] {
    const choices: Choice[] = [];
    if (question.options.length > 1) {
      const identities = this.guide.identities(state, question);
      for (let option = 0; option < identities.length && choices.length < most; option++) {
        const identity = identities[option] as number;
        if (identity !== POINTLESS && identities.indexOf(identity) === option)
          choices.push({ option, identity, logit: 0 });
      }
    }
    if (choices.length === 0) choices.push({ option: 0, identity: POINTLESS, logit: 0 });
    return choices;
  }

  /** The seat must have surveyed the position. */
  logit(state: G['state'], question: G['question'], option: number): number {
    const item = this.network.option;
    item.clear();
    item.begin(0);
    this.guide.describeOption(state, question, option, item);
    this.work += WORK_AN_OPTION;
    return this.network.preference(question.seat);
  }

  private readonly read = (): number => {
    const { position } = this.network;
    position.finish();
    this.work += position.length;
    return this.network.value();
  };
}
