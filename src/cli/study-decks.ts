/** What `stardeck train` does. */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { counted } from '../core/text.ts';
import { studyOf } from '../sim/study.ts';
import { roundsOf } from '../sim/training.ts';
import { shippedWeights } from '../table/shipped-weights.ts';
import type { Deck } from '../unlimited/setup.ts';
import { print } from './output.ts';
import { namedDecks } from './sim/deck-folder.ts';
import { INTERRUPTED, openLanes, stopOnSignal } from './sim/simulate.ts';
import type { TrainFlags } from './train.ts';
import { saveWeights, weightsInFile } from './weights-file.ts';

export async function studyDecks(sources: readonly string[], flags: TrainFlags): Promise<void> {
  const { out, minutes, seed } = flags;
  const decks: Deck[] = [];
  for (const source of sources) {
    const found = await namedDecks(source);
    decks.push(...found.decks.map(({ deck }) => deck));
    if (found.skipped.length > 0) process.exitCode = 1;
  }
  const from =
    flags.weights === undefined ? shippedWeights('unlimited') : await weightsInFile(flags.weights, 'unlimited');
  // Only weights are written over, never a deck given by mistake; and a bad path is found before the wait.
  if (existsSync(out)) await weightsInFile(out, 'unlimited');
  else saveWeights(out, from);

  const lanes = await openLanes(flags);
  const { signal } = stopOnSignal();
  const stopped = once(signal, 'abort').then(() => undefined);
  const rounds = roundsOf(studyOf(decks, decks, { from, minutes, seed }), lanes);
  const result = { out, decks: decks.length, games: 0, seconds: 0 };
  try {
    for (;;) {
      const next = await Promise.race([rounds.next(), stopped]);
      if (!next || next.done) break;
      const { weights, games, seconds } = next.value;
      saveWeights(out, weights);
      Object.assign(result, { games, seconds });
      if (!flags.json) console.error(`${counted(games, 'game')}, ${(seconds / 60).toFixed(1)} of ${minutes} minutes`);
    }
  } finally {
    await lanes.close();
  }
  if (signal.aborted) process.exitCode = INTERRUPTED;
  const studied = `${signal.aborted ? 'Stopped early. ' : ''}Studied ${counted(decks.length, 'deck')}`;
  print(
    flags,
    { ...result, interrupted: signal.aborted },
    () => `${studied} in ${counted(result.games, 'game')}. To use it: stardeck sim unlimited A B --weights ${out}`,
  );
}
