/** The stored form of what this browser and an account last agreed on. Losing it is safe: decks are then compared afresh. */
import type { Agreed } from './deck-sync.ts';

const VERSION = 1;

export function readAgreed(stored: string | null, account: string): Agreed {
  const agreed: Agreed = Object.create(null);
  try {
    const json = JSON.parse(stored ?? '{}');
    return json.version === VERSION && json.account === account ? Object.assign(agreed, json.decks) : agreed;
  } catch {
    return agreed;
  }
}

export const writeAgreed = (decks: Agreed, account: string): string =>
  JSON.stringify({ version: VERSION, account, decks });
