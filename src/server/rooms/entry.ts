/** The entries of a room's journal, and what they add up to. */
import type { Seat } from '../../core/rules.ts';
import type { ChatLine } from '../../protocol/messages.ts';
import type { Move } from '../../table/client.ts';
import type { GameRecord, RecordedStep, RecordUpdate } from '../../table/record.ts';
import type { HostMove } from '../../table/table.ts';
import type { Clock } from './clock.ts';
import type { RoomState } from './state.ts';

/** What one change did. Absent fields are as they were. */
export interface Entry {
  readonly version: number;
  readonly state?: RoomState;
  readonly clock?: Clock;
  /** A game began. */
  readonly opened?: GameRecord;
  /** Lets a node that has the game in memory follow without loading it again. */
  readonly played?: readonly [Seat, Move | HostMove];
  /** Only the seat that played can see any of it. */
  readonly halfMade?: true;
  readonly update?: RecordUpdate;
  readonly chat?: ChatLine;
}

/** What the entries so far come to, apart from the game. */
export interface Summary {
  readonly version: number;
  readonly state: RoomState;
  readonly clock: Clock | undefined;
  /** The latest lines. */
  readonly chat: readonly ChatLine[];
  /** A bit for each seat that has answered anything in this match. */
  readonly moved: number;
}

const CHAT_KEPT = 50;

export function withEntry(before: Summary | undefined, entry: Entry): Summary {
  const state = entry.state ?? before?.state;
  if (!state) throw new Error('A table has no first entry');
  const chat = before?.chat ?? [];
  const [seat = 0, move] = entry.played ?? [];
  const isAnswer = move?.type === 'answer' || move?.type === 'answers';
  return {
    version: entry.version,
    state,
    clock: entry.clock ?? before?.clock,
    chat: entry.chat ? [...chat, entry.chat].slice(-CHAT_KEPT) : chat,
    moved: (before?.moved ?? 0) | (Number(isAnswer) << seat),
  };
}

/** Whether some person has yet to make a first move. At an event that is a no-show, and no excuse. */
export const isUnbegun = ({ state, moved }: Summary): boolean =>
  state.phase === 'playing' &&
  state.games === 1 &&
  !state.fixture &&
  state.seats.some((sitter, seat) => sitter?.guest !== undefined && !(moved & (1 << seat)));

export const summaryOf = (entries: readonly Entry[]): Summary | undefined =>
  entries.reduce<Summary | undefined>(withEntry, undefined);

/** The record of each game. This needs no engine, so it works whatever has become of the rules. */
export function recordsOf(entries: readonly Entry[]): GameRecord[] {
  const records: (GameRecord & { steps: RecordedStep[]; progress: GameRecord['progress'] })[] = [];
  for (const { opened, update } of entries) {
    if (opened) records.push({ ...opened, steps: [...opened.steps] });
    const record = records.at(-1);
    if (!update || !record) continue;
    record.steps.splice(update.kept, Infinity, ...update.steps);
    record.progress = update.progress;
  }
  return records;
}

/** The clock as it was when the present game last stood where `update` has put it back. */
export function clockAt(entries: readonly Entry[], update: RecordUpdate): Clock | undefined {
  const placeOf = ({ kept, steps, progress }: RecordUpdate): string =>
    `${kept + steps.length} ${progress.current.answers.length}`;
  const place = placeOf(update);
  return entries.findLast((entry) => entry.opened || (entry.update && placeOf(entry.update) === place))?.clock;
}
