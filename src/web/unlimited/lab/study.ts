/** "Study these decks first": the training of `stardeck train`, in the page's workers. */
import { hashOfText } from '../../../core/hash.ts';
import { studyOf } from '../../../sim/study.ts';
import { roundsOf } from '../../../sim/training.ts';
import { weightsAsText, weightsFromText } from '../../../sim/weights-text.ts';
import type { Deck } from '../../../unlimited/setup.ts';
import { keep, recall } from './storage.ts';
import type { WorkerLanes } from './workers.ts';

export interface Syllabus {
  readonly decks: readonly Deck[];
  readonly opponents: readonly Deck[];
  readonly seconds: number;
}

interface Study {
  /** Its decks and opponents, and a hash of the shipped weights that it began from, as JSON. */
  readonly of: string;
  /** In base64. */
  readonly weights: string;
  readonly seconds: number;
}

const KEY = 'study';

/** The last study is stored after each round, so the same decks are not studied twice. Nothing, if it is stopped. */
export async function studiedWeights(
  { decks, opponents, seconds }: Syllabus,
  lanes: WorkerLanes,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<string | undefined> {
  // An update may bring better weights, or a network that the old study no longer fits.
  const shipped = await lanes.shippedWeights();
  const of = JSON.stringify([decks, opponents, hashOfText(shipped)]);
  const last = await recall<Study>(KEY);
  const before = last?.of === of ? last : { of, weights: shipped, seconds: 0 };
  if (signal.aborted) return undefined;
  if (before.seconds >= seconds) return before.weights;
  let study = before;
  onProgress(before.seconds / seconds);
  const terms = { from: weightsFromText(before.weights), minutes: (seconds - before.seconds) / 60, seed: 'study' };
  for await (const round of roundsOf(studyOf(decks, opponents, terms), lanes)) {
    study = { of, weights: weightsAsText(round.weights), seconds: before.seconds + round.seconds };
    await keep(KEY, study);
    if (signal.aborted) return undefined;
    onProgress(study.seconds / seconds);
  }
  await keep(KEY, { ...study, seconds });
  return study.weights;
}
