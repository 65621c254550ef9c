/** What a game tells `easy`. None of it may read what the seat in question does not know. */
import type { Guide } from './guide.ts';
import type { GameTypes, Seat } from './rules.ts';

export interface Strategy<G extends GameTypes> extends Pick<Guide<G>, 'opensStep' | 'goesOn'> {
  /** How good a state is for `seat`; higher is better. */
  evaluate(state: G['state'], seat: Seat): number;
  /** An answer given without thought, for any seat. It also wins ties. */
  ruleOfThumb(question: G['question'], state: G['state']): number;
  /** Whether the option counts as standing still, because what it gains can be had later just as well. */
  canWait?(question: G['question'], option: number): boolean;
  /** Whether the question is worth a search. If not, `ruleOfThumb` answers it. */
  weighs(question: G['question'], state: G['state']): boolean;
}
