/**
 * Monte Carlo tree search over information sets. Each simulation deals the hidden cards afresh and walks down one tree,
 * whose edges are options by identity, so what is learned in one deal serves in all. The policy says where to look
 * (PUCT), and the network values the position where a simulation leaves the tree.
 */
import { type Decision, isLate } from '../../core/decision.ts';
import { mix } from '../../core/hash.ts';
import type { Random } from '../../core/random.ts';
import type { GameTypes, Seat } from '../../core/rules.ts';
import { chanceOf } from '../network/network.ts';
import { type Attempt, Determinization } from './determinization.ts';
import type { Choice, Evaluator } from './evaluator.ts';
import { Policy } from './policy.ts';

const EXPLORATION = 1.6;
/** The policy's logits are divided by this, so that an option which it dislikes is still tried. */
const SOFTNESS = 2;
/** An option not yet tried is taken to be this much worse than the others, in log-odds. */
const DOUBT = 0.1;
/** Tells apart outcomes that are all but won or lost. */
const MARGIN = 0.006;
const SUREST = 12;
/** A win is worth this much less for each move that it takes, so that a sure one is not put off. */
const HASTE = 0.001;
const MOST_MOVES = 40;

const worthOf = (logOdds: number): number => chanceOf(logOdds) + MARGIN * Math.max(-SUREST, Math.min(SUREST, logOdds));

export const sightOf = <G extends GameTypes>({ guide }: Evaluator<G>, state: G['state'], seat: Seat): number =>
  mix(1, guide.sight(state, seat));

/** An option, and the node that follows it. Its worth is always for the seat that searches. */
export class Node {
  visits = 0;
  total = 0;
  /** The policy's odds for the option. */
  readonly odds: number;
  children: Map<number, Node> | undefined;

  constructor(odds = 1) {
    this.odds = odds;
  }

  get worth(): number {
    return this.total / this.visits;
  }

  /** The node for what the seat has seen on the way here. */
  seeing(sight: number): Node {
    this.children ??= new Map();
    let child = this.children.get(sight);
    if (!child) {
      child = new Node();
      this.children.set(sight, child);
    }
    return child;
  }
}

class Tree<G extends GameTypes> {
  private readonly evaluator: Evaluator<G>;
  private readonly seat: Seat;
  private readonly root: Node;
  private readonly path: Node[] = [];
  private readonly edges: Node[] = [];
  private readonly policy: Policy<G>;
  private hasLeft = false;
  /** How much worth there is in one unit of log-odds, near the root's value. */
  private slope = 0.25;

  constructor(evaluator: Evaluator<G>, seat: Seat, root: Node) {
    this.evaluator = evaluator;
    this.seat = seat;
    this.root = root;
    this.policy = new Policy(evaluator);
  }

  simulate(decision: Decision<G>, random: Random): void {
    const { evaluator, path, seat, root } = this;
    const { guide, rules } = evaluator;
    path.length = 0;
    path.push(root);
    this.policy.forget();
    this.hasLeft = false;
    const attempt = Determinization.of(evaluator, decision, random).playOnce(this.choose);
    const { state } = attempt;
    let moves = 1;
    for (; !this.hasLeft && !rules.result(state) && !guide.isHorizon(state) && moves < MOST_MOVES; moves++) {
      this.policy.forget();
      attempt.metLuck = false;
      attempt.move();
    }
    const value = evaluator.value(state, seat);
    const worth = worthOf(value) - (rules.result(state) ? Math.sign(value) * HASTE * moves : 0);
    for (let i = 0; i < path.length; i++) {
      (path[i] as Node).visits++;
      (path[i] as Node).total += worth;
    }
    const chance = Math.max(0, Math.min(1, root.worth));
    this.slope = chance * (1 - chance) + 2 * MARGIN;
  }

  private readonly choose = (question: G['question'], state: G['state'], attempt: Attempt<G>): number => {
    const { evaluator, path, edges } = this;
    const choices = evaluator.choices(state, question);
    if (choices.length === 1) return (choices[0] as Choice).option;
    let node = path[path.length - 1] as Node;
    // A pick made after seeing a card is another decision for each card that could be seen.
    if (attempt.metLuck && question.seat === this.seat) {
      node = node.seeing(sightOf(evaluator, state, this.seat));
      this.policy.forget();
      path.push(node);
    }
    node.children ??= new Map();
    edges.length = 0;
    for (let i = 0; i < choices.length; i++) {
      const { identity, option } = choices[i] as Choice;
      let edge = node.children.get(identity);
      if (!edge) {
        edge = new Node(Math.exp(this.policy.logit(question, state, option) / SOFTNESS));
        node.children.set(identity, edge);
      }
      edges.push(edge);
    }
    const best = this.mostUrgent(evaluator.guide.areAllies(state, question.seat, this.seat) ? 1 : -1);
    const edge = edges[best] as Node;
    if (edge.visits === 0) this.hasLeft = true;
    path.push(edge);
    return (choices[best] as Choice).option;
  };

  /** Among the edges that this deal offers. `sign` is -1 where an enemy chooses. */
  private mostUrgent(sign: number): number {
    const { edges, slope } = this;
    let visits = 0;
    let total = 0;
    let odds = 0;
    for (let i = 0; i < edges.length; i++) {
      const edge = edges[i] as Node;
      visits += edge.visits;
      total += edge.total;
      odds += edge.odds;
    }
    const untried = visits === 0 ? 0 : (sign * total) / visits - DOUBT * slope;
    const pull = (EXPLORATION * slope * Math.sqrt(visits + 0.01)) / odds;
    let best = 0;
    let most = -Infinity;
    for (let i = 0; i < edges.length; i++) {
      const edge = edges[i] as Node;
      const urgency = (edge.visits === 0 ? untried : sign * edge.worth) + (pull * edge.odds) / (1 + edge.visits);
      if (urgency <= most) continue;
      best = i;
      most = urgency;
    }
    return best;
  }
}

/** Searches until the work is done or no other choice could catch up, and returns the one that was tried most. */
export function searchTree<G extends GameTypes>(
  evaluator: Evaluator<G>,
  decision: Decision<G>,
  choices: readonly Choice[],
  root: Node,
  random: Random,
  work: number,
): Choice {
  const tree = new Tree(evaluator, decision.question.seat, root);
  const began = evaluator.work;
  const visitsOf = ({ identity }: Choice): number => root.children?.get(identity)?.visits ?? 0;
  const worthOfChoice = ({ identity }: Choice): number => root.children?.get(identity)?.worth || 0;
  for (let simulations = 1; ; simulations++) {
    tree.simulate(decision, random);
    const spent = isLate(decision) ? Math.max(work, 1) : evaluator.work - began;
    if (spent < work && simulations % 8 !== 0) continue;
    const [first, second] = choices.toSorted(
      (a, b) => visitsOf(b) - visitsOf(a) || worthOfChoice(b) - worthOfChoice(a),
    ) as [Choice, Choice];
    const toCome = (simulations * (work - spent)) / spent;
    if (visitsOf(first) - visitsOf(second) >= (worthOfChoice(first) >= worthOfChoice(second) ? 0.5 : 1) * toCome)
      return first;
  }
}
