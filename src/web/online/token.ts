/** The guest's secret, kept in this browser. */
export const TOKEN_KEY = 'stardeck.guest';

/** Where storage is forbidden, the token lasts as long as the page. */
let unsaved: string | undefined;

export function readToken(stored: string | null, which: 'token' | 'former' = 'token'): string | undefined {
  try {
    const token = JSON.parse(stored ?? '{}')[which];
    return typeof token === 'string' ? token : undefined;
  } catch {
    return undefined;
  }
}

export function currentToken(): string | undefined {
  try {
    return unsaved ?? readToken(localStorage.getItem(TOKEN_KEY));
  } catch {
    return undefined;
  }
}

/** That of the guest who played here before someone signed in. */
export function formerToken(): string | undefined {
  try {
    return readToken(localStorage.getItem(TOKEN_KEY), 'former');
  } catch {
    return undefined;
  }
}

export function keepToken(token: string | undefined, former?: string): void {
  try {
    localStorage.setItem(TOKEN_KEY, JSON.stringify({ version: 1, token, former }));
    unsaved = undefined;
  } catch {
    unsaved = token;
  }
}
