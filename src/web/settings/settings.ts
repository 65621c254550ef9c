/** What a player prefers, kept in this browser. */
import { useSyncExternalStore } from 'react';

export const PACES = { slow: 1500, normal: 800, fast: 300, instant: 0 } as const;

/** The settings that are on or off. A new one needs only a line here. */
export const SWITCHES = {
  printedCards: {
    initial: false,
    label: 'Show the printed cards',
    help: 'Unlimited’s pictures are fetched from swu-db.com. Ours stand in for any that fail.',
  },
  plainBonuses: {
    initial: true,
    label: 'Apply plain bonuses for me',
    help: 'In Star Realms, ally and base abilities that only give trade, combat or authority.',
  },
  sounds: { initial: true, label: 'Sounds of the game', help: 'Quiet ones for plays, attacks, damage and the result.' },
  turnSound: { initial: true, label: 'Sound when it is my move', help: 'In online games.' },
  muteChat: { initial: false, label: 'Mute the chat', help: 'Hides what the others write. They are not told.' },
} as const satisfies Record<string, { initial: boolean; label: string; help: string }>;

export type Switch = keyof typeof SWITCHES;
export interface Settings extends Readonly<Record<Switch, boolean>> {
  readonly pace: keyof typeof PACES;
  readonly bot: string;
  /** They have been asked whether to show the printed cards. */
  readonly cardsChosen: boolean;
}

const KEY = 'stardeck.settings';
const VERSION = 1;

/** Whatever is missing or unreadable takes its default. */
export function readSettings(stored: string | null): Settings {
  let saved: Record<string, unknown> = {};
  try {
    saved = { ...JSON.parse(stored ?? '{}') };
  } catch {}
  const switches = Object.entries(SWITCHES).map(([name, { initial }]) => [
    name,
    typeof saved[name] === 'boolean' ? saved[name] : initial,
  ]);
  return {
    ...Object.fromEntries(switches),
    pace: Object.hasOwn(PACES, String(saved.pace)) ? saved.pace : 'normal',
    bot: typeof saved.bot === 'string' ? saved.bot : 'normal',
    cardsChosen: saved.cardsChosen === true,
  };
}

let current: Settings | undefined;
const listeners = new Set<() => void>();

export function currentSettings(): Settings {
  try {
    current ??= readSettings(localStorage.getItem(KEY));
  } catch {
    current = readSettings(null);
  }
  return current;
}

export function changeSettings(change: Partial<Settings>): void {
  current = { ...currentSettings(), ...change };
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...current }));
  } catch {
    // Where storage is forbidden, the settings last as long as the page.
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSettings = (): Settings => useSyncExternalStore(subscribe, currentSettings);
