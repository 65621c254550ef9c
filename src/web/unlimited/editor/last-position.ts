/** The position that the editor last showed, in the form of a link. */
const KEY = 'stardeck.position';

/** Stands in where storage is forbidden, for as long as the page lasts. */
let unsaved: string | undefined;

export function recallPosition(): string | undefined {
  try {
    return unsaved ?? localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberPosition(code: string): void {
  try {
    localStorage.setItem(KEY, code);
  } catch {
    unsaved = code;
  }
}
