/** How far the learner has come, kept in this browser. docs/learning.md describes the stored form. */
export interface Progress {
  /** The ids of the lessons solved, and of the games whose tutorials were finished. */
  readonly done: readonly string[];
  /** For each game, the step at which its tutorial was left. */
  readonly steps: Readonly<Record<string, number>>;
}

const KEY = 'stardeck.learning';
const VERSION = 1;

/** Whatever is unreadable counts as not done. */
export function readProgress(stored: string | null): Progress {
  let saved: { done?: unknown; steps?: unknown } = {};
  try {
    saved = { ...JSON.parse(stored ?? '{}') };
  } catch {}
  const steps = Object.entries(saved.steps ?? {}).filter(([, step]) => Number.isInteger(step) && step > 0);
  return {
    done: Array.isArray(saved.done) ? saved.done.filter((id) => typeof id === 'string') : [],
    steps: Object.fromEntries(steps),
  };
}

/** Stands in where storage is forbidden, for as long as the page lasts. */
let unsaved: Progress | undefined;

export function currentProgress(): Progress {
  try {
    return unsaved ?? readProgress(localStorage.getItem(KEY));
  } catch {
    return readProgress(null);
  }
}

function save(progress: Progress): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...progress }));
  } catch {
    unsaved = progress;
  }
}

export function markDone(id: string): void {
  const progress = currentProgress();
  save({ ...progress, done: [...new Set([...progress.done, id])] });
}

export function markStep(game: string, step: number): void {
  const progress = currentProgress();
  save({ ...progress, steps: { ...progress.steps, [game]: step } });
}
