/** What a network gives a game: two bots, and an opinion of any position. */
import type { Bot, Decision } from '../core/decision.ts';
import type { Guide } from '../core/guide.ts';
import type { Random } from '../core/random.ts';
import type { GameTypes, Rules, Seat } from '../core/rules.ts';
import { hardBot } from './hard.ts';
import { chanceOf, Network } from './network/network.ts';
import type { Weights } from './network/weights.ts';
import { normalBot } from './normal.ts';
import { Determinization } from './search/determinization.ts';
import { Evaluator } from './search/evaluator.ts';
import { linesIn } from './search/lines.ts';
import { byOption, optionOf } from './search/one-move.ts';

/** Both answers rest only on what the seat knows. */
export interface Judge<G extends GameTypes> {
  /** The seat's chance of winning, from 0 to 1, in a state between steps. */
  chance(state: G['state'], seat: Seat): number;
  /** That chance after each option, followed up as well as the bot can. */
  weigh(decision: Decision<G>, random: Random): number[];
}

export interface Learned<G extends GameTypes> {
  readonly normal: Bot<G>;
  readonly hard: Bot<G>;
  readonly judge: Judge<G>;
  evaluator(): Evaluator<G>;
}

const DEALS_TO_JUDGE = 4;
const EVERY_OPTION = { lines: 40, shortfall: 8, insists: (): boolean => true };

/** An option that the bots do not think of, such as one more order of playing a hand, counts as their favourite. */
function weigh<G extends GameTypes>(evaluator: Evaluator<G>, decision: Decision<G>, random: Random): number[] {
  const { question, state } = decision;
  const identities = evaluator.guide.identities(state, question);
  const values = question.options.map(() => 0);
  for (let deal = 0; deal < DEALS_TO_JUDGE; deal++) {
    const lines = byOption(linesIn(Determinization.of(evaluator, decision, random), EVERY_OPTION));
    const byIdentity = new Map(lines.map((line) => [identities[optionOf(line)], line.value]));
    for (const [option, identity] of identities.entries())
      (values[option] as number) += (byIdentity.get(identity) ?? lines[0]?.value ?? 0) / DEALS_TO_JUDGE;
  }
  return values.map(chanceOf);
}

/** `weights` is called when they are first needed. */
export function learned<G extends GameTypes>(rules: Rules<G>, guide: Guide<G>, weights: () => Weights): Learned<G> {
  let made: Evaluator<G> | undefined;
  const evaluator = (): Evaluator<G> => {
    made ??= new Evaluator(rules, guide, Network.of(guide.vocabulary, weights()));
    return made;
  };
  return {
    normal: normalBot(evaluator),
    hard: hardBot(evaluator),
    judge: {
      chance: (state, seat) => chanceOf(evaluator().value(state, seat)),
      weigh: (decision, random) => weigh(evaluator(), decision, random),
    },
    evaluator,
  };
}
