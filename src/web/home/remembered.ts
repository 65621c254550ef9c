/** The choices with which each game was last set up, kept in this browser. docs/storage.md describes the stored form. */
const KEY = 'stardeck.setups';
const VERSION = 1;

/** Stands in where storage is forbidden, for as long as the page lasts. */
let unsaved: Record<string, unknown> | undefined;

function all(): Record<string, unknown> {
  try {
    return unsaved ?? { ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

/** As it was stored, which the game must check. */
export const recallSetup = (game: string): unknown => all()[game];

export function rememberSetup(game: string, choices: object): void {
  const setups = { ...all(), version: VERSION, [game]: choices };
  try {
    localStorage.setItem(KEY, JSON.stringify(setups));
  } catch {
    unsaved = setups;
  }
}
