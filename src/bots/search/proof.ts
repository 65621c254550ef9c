/**
 * Looks for a way to win before the horizon against any answer, in one deal: a depth-first search of whole sequences,
 * with a table of the states already seen and without the orderings of a division. It goes over the tree in passes,
 * each of which strays further from the policy, so a natural win is found early and an odd one in the end.
 */
import type { GameTypes } from '../../core/rules.ts';
import type { Determinization } from './determinization.ts';
import type { Choice } from './evaluator.ts';
import { keyAfter } from './lines.ts';
import { Policy } from './policy.ts';

/** The picks of every seat, for each move in turn. Where an enemy chooses, it shows one answer of those that all lose. */
export type Proof = readonly (readonly Choice[])[];

export interface Verdict {
  readonly proof: Proof | undefined;
  /** Without a proof: whether everything was tried, so that there is none. */
  readonly isComplete: boolean;
  /** Whether some move drew on chance. */
  readonly metChance: boolean;
  /** How many moves were tried. */
  readonly tries: number;
}

export interface Limits {
  readonly work: number;
  /** Stops it before the work is done. */
  readonly isLate?: (() => boolean) | undefined;
  /** Whether a move that draws on chance counts as it falls out, rather than as a failure. */
  readonly trustsChance: boolean;
  /** How many moves a proof may have; by default any number. */
  readonly moves?: number | undefined;
  /** A proof from another deal. Its picks are tried first, and no other first pick is tried at all. */
  readonly guess?: Proof;
}

/** How far the first pass may stray, and how many times further each next one. */
const FIRST_LEEWAY = 2;
const GROWTH = 1.35;
/** A pick other than the favourite strays by at least and at most so much, and between those by its logit. */
const [LEAST_STRAY, MOST_STRAY, STRAY_A_LOGIT] = [0.4, 1.5, 0.25];
/** A state that looks short of lethal waits for a pass with that much leeway left, up to this much. */
const MOST_DOUBT = 12;
const WORK_A_FINGERPRINT = 100;
/** Keeps the stack within bounds; no real sequence is as long. */
const MOST_MOVES = 60;

interface Fork {
  readonly depth: number;
  readonly isOwn: boolean;
  readonly choices: readonly Choice[];
  readonly key: number;
  readonly isUnordered: boolean;
}

/** How far a pick strays from the favourite. */
const strayOf = (choice: Choice, favourite: Choice): number =>
  Math.min(MOST_STRAY, LEAST_STRAY + STRAY_A_LOGIT * (favourite.logit - choice.logit));

class Prover<G extends GameTypes> {
  tries = 0;
  /** How often something was left untried. */
  cuts = 0;
  isSpent = false;
  metChance = false;
  /** It looks at the position once, which is enough to put moves in order. */
  private readonly policy: Policy<G>;
  private readonly deal: Determinization<G>;
  private readonly limits: Limits;
  private readonly until: number;
  /** For a state: its proof, or the leeway with which none was found. */
  private readonly seen = new Map<number, Proof | number>();

  constructor(deal: Determinization<G>, limits: Limits) {
    this.deal = deal;
    this.policy = new Policy(deal.evaluator);
    this.limits = limits;
    this.until = deal.evaluator.work + limits.work;
  }

  /** Tries every move that begins with `given`. `runs` has the leeway with which each run of picks has been tried. */
  winWith(
    deal: Determinization<G>,
    given: readonly Choice[],
    key: number,
    leeway: number,
    moves: number,
    runs: Map<number, number>,
  ): Proof | undefined {
    const { evaluator, seat } = deal;
    this.isSpent ||= evaluator.work > this.until || this.limits.isLate?.() === true;
    if (this.isSpent) return undefined;
    const picks = given.slice();
    const forks: Fork[] = [];
    let asked = 0;
    this.tries++;
    const { state, drewChance } = deal.play((question, now) => {
      if (asked++ < given.length) return (given[asked - 1] as Choice).option;
      const isOwn = evaluator.guide.areAllies(now, question.seat, seat);
      const choices = this.choicesOf(question, now, moves, picks.length);
      const isUnordered = evaluator.guide.isUnordered(question);
      if (choices.length > 1) forks.push({ depth: picks.length, isOwn, choices, key, isUnordered });
      const favourite = choices[0] as Choice;
      key = keyAfter(key, favourite.identity, isUnordered);
      picks.push(favourite);
      return favourite.option;
    });
    this.metChance ||= drewChance;
    const isTrusted = !drewChance || this.limits.trustsChance;
    const rest = isTrusted ? this.winFrom(state, leeway, moves + 1) : undefined;
    let proof: Proof | undefined = rest && [picks, ...rest];
    for (const { depth, isOwn, choices, key: before, isUnordered } of forks.reverse()) {
      for (let rank = 1; rank < choices.length && isOwn === !proof && !this.isSpent; rank++) {
        const choice = choices[rank] as Choice;
        const left = isOwn ? leeway - strayOf(choice, choices[0] as Choice) : leeway;
        const next = keyAfter(before, choice.identity, isUnordered);
        if (left < 0) this.cuts++;
        if (left < 0 || (isUnordered && (runs.get(next) ?? -1) >= left)) continue;
        if (isUnordered) runs.set(next, left);
        const other = this.winWith(
          deal,
          [...picks.slice(0, depth), choice],
          next,
          left,
          moves,
          isOwn ? runs : new Map(),
        );
        // Of an enemy's answers, the one that holds out longest is shown.
        if (isOwn || !other || other.length > (proof?.length ?? 0)) proof = other;
      }
    }
    return this.isSpent ? undefined : proof;
  }

  private choicesOf(question: G['question'], state: G['state'], move: number, pick: number): Choice[] {
    const { evaluator } = this.deal;
    const choices = evaluator.choices(state, question, Infinity);
    if (choices.length === 1) return choices;
    this.policy.rank(question, state, choices);
    const guess = this.limits.guess?.[move]?.[pick];
    const guessed = choices.find(({ identity }) => identity === guess?.identity);
    if (!guessed) return choices;
    guessed.logit = (choices[0] as Choice).logit;
    return move + pick === 0 ? [guessed] : [guessed, ...choices.filter((other) => other !== guessed)];
  }

  private winFrom(state: G['state'], leeway: number, moves: number): Proof | undefined {
    const { evaluator, seat } = this.deal;
    const result = evaluator.rules.result(state);
    if (result) return result.winners.includes(seat) ? [] : undefined;
    if (evaluator.guide.isHorizon(state) || moves === this.limits.moves) return undefined;
    evaluator.work += WORK_A_FINGERPRINT;
    const print = evaluator.guide.fingerprint(state);
    const known = this.seen.get(print) ?? -1;
    if (typeof known !== 'number') return known;
    const isFaint = leeway < Math.min(MOST_DOUBT, evaluator.guide.shortOfLethal(state, seat));
    if (known >= leeway || isFaint || moves >= MOST_MOVES) {
      if (known !== Infinity) this.cuts++;
      return undefined;
    }
    const { cuts } = this;
    const proof = this.winWith(this.deal.after(state), [], 0, leeway, moves, new Map());
    this.seen.set(print, proof ?? (this.cuts === cuts ? Infinity : leeway));
    return proof;
  }
}

export function prove<G extends GameTypes>(deal: Determinization<G>, limits: Limits): Verdict {
  const prover = new Prover(deal, limits);
  for (let leeway = FIRST_LEEWAY; ; leeway *= GROWTH) {
    prover.cuts = 0;
    const proof = prover.winWith(deal, [], 0, leeway, 0, new Map());
    if (proof || prover.isSpent || prover.cuts === 0)
      return { proof, isComplete: !prover.isSpent, metChance: prover.metChance, tries: prover.tries };
  }
}
