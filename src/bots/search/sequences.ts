/** Plans a run of moves for a seat that acts alone, so that it sees a combination and gets the order right. */

import { WON } from '../../core/guide.ts';
import type { GameTypes } from '../../core/rules.ts';
import type { Determinization } from './determinization.ts';
import { type Breadth, type Line, linesIn } from './lines.ts';

/** Of two sequences that end alike, the one that looked better sooner has lost less if the plan must change. */
const IMPATIENCE = 0.02;

interface Sequence<G extends GameTypes> {
  readonly first: Line<G>;
  readonly last: Line<G>;
}

const worthOf = <G extends GameTypes>({ first, last }: Sequence<G>): number =>
  // A first move that met luck is known better from its other deals than from this one.
  last.value + IMPATIENCE * first.value + (first.value - first.firstValue);

/**
 * A beam search from the given first moves, which were made in `deal`. Orders that reach the same state are followed
 * once. Returns the first move of the sequence that ends best, or of the one that looks best when the work runs out.
 */
export function bestSequence<G extends GameTypes>(
  deal: Determinization<G>,
  firsts: readonly Line<G>[],
  breadth: Breadth,
  width: number,
  work: number,
): Line<G> {
  const { evaluator, seat } = deal;
  const { guide, rules } = evaluator;
  const until = evaluator.work + work;
  const seen = new Set<number>();
  const ended: Sequence<G>[] = [];
  let beam = firsts.map((first): Sequence<G> => ({ first, last: first }));
  for (;;) {
    const open: Sequence<G>[] = [];
    for (const sequence of beam.sort((a, b) => worthOf(b) - worthOf(a))) {
      const { state, value } = sequence.last;
      if (value === WON && !sequence.first.metLuck) return sequence.first;
      if (rules.result(state) || guide.isHorizon(state) || !guide.actsAlone(state, seat)) ended.push(sequence);
      else if (open.length < width && seen.size < seen.add(guide.fingerprint(state)).size) open.push(sequence);
    }
    if (open.length === 0 || evaluator.work > until)
      return [...ended, ...open].reduce((best, other) => (worthOf(other) > worthOf(best) ? other : best)).first;
    beam = open.flatMap(({ first, last }) =>
      linesIn(deal.after(last.state), breadth).map((line) => ({ first, last: line })),
    );
  }
}
