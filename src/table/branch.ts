/** "Play from here": a new game whose past is the first steps of a record. */
import { at } from '../core/at.ts';
import type { Player } from './client.ts';
import type { GameRecord } from './record.ts';

/** Hands and decks lie as they did; all later chance comes from `seed`. */
export function branchOf(record: GameRecord, steps: number, players: readonly Player[], seed: string): GameRecord {
  // A table never rests before a step that asks nothing, so such steps belong to the past.
  let kept = steps;
  while (record.steps[kept]?.answers.length === 0) kept++;
  const { resumedAt = 0 } = record.progress;
  return {
    ...record,
    sandbox: undefined,
    players,
    seed,
    steps: record.steps.slice(0, kept),
    progress: { seq: 0, current: { seed, answers: [] }, ...(resumedAt > 0 && resumedAt <= kept && { resumedAt }) },
  };
}

/** A game that stands where a pick of the record was about to be made. That step keeps its chance, and its earlier picks. */
export function branchAtPick(record: GameRecord, place: number, pick: number, players: readonly Player[]): GameRecord {
  const { seed, answers } = at(record.steps, place);
  const branch = branchOf(record, place, players, record.seed);
  return { ...branch, progress: { ...branch.progress, current: { seed, answers: answers.slice(0, pick) } } };
}
