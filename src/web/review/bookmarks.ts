/** Where each replay was left, with its review. They last as long as the tab, so they have no version. */
import type { Seat } from '../../core/rules.ts';
import type { GameRecord } from '../../table/record.ts';
import type { Finding } from '../../table/review.ts';

export interface Bookmark {
  readonly place: number;
  readonly seat: Seat;
  readonly allOpen: boolean;
  /** Once the review is whole. */
  readonly findings?: readonly Finding[] | undefined;
}

/** Stands in where storage is forbidden or full. */
const unsaved = new Map<string, Bookmark>();

/** A game that has been played on since is another. */
const keyOf = (id: string, { progress }: GameRecord): string => `stardeck.replay ${id} ${progress.seq}`;

export function recallBookmark(id: string, record: GameRecord): Bookmark | undefined {
  const key = keyOf(id, record);
  try {
    return unsaved.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

export function keepBookmark(id: string, record: GameRecord, bookmark: Bookmark): void {
  try {
    sessionStorage.setItem(keyOf(id, record), JSON.stringify(bookmark));
  } catch {
    unsaved.set(keyOf(id, record), bookmark);
  }
}
