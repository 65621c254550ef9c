/** Runs the one open solo or hot-seat game, so that a thinking bot never holds up the page. */
import { expose } from 'comlink';
import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { Move, Player, Snapshot } from '../../table/client.ts';
import { loadGame } from '../../table/games.ts';
import { isHotSeat } from '../../table/hot-seat.ts';
import { LocalTable } from '../../table/local-table.ts';
import type { GameRecord } from '../../table/record.ts';
import type { Beginning } from '../../table/start.ts';
import { Table } from '../../table/table.ts';
import { readSave, writeSave } from './saves.ts';

export interface SoloGame extends Beginning {
  readonly game: string;
  readonly players: readonly Player[];
  readonly sandbox?: true | undefined;
  /** Tells it from the others in the list of saved games. */
  readonly label: string;
}

/** Games that storage would not take can still be played until the page closes. */
const unsaved = new Map<string, { label: string; record: GameRecord }>();
const neverStored = new Set<string>();
let open: { table: LocalTable; label: string } | undefined;
let turn = 0;
let botPause = 0;

function current(): { table: LocalTable; label: string } {
  if (!open) throw new InputError('The game is not open.');
  return open;
}

async function saveNew(id: string, label: string, record: GameRecord): Promise<void> {
  try {
    await writeSave(id, label, record);
  } catch {
    unsaved.set(id, { label, record });
    neverStored.add(id);
  }
}

const host = {
  async create(id: string, seed: string, { game, label, ...options }: SoloGame): Promise<void> {
    const record = Table.open(await loadGame(game), { ...options, seed }).record();
    await saveNew(id, label, record);
  },

  /** Saves an unfinished record as a game to be played here. */
  async adopt(id: string, label: string, given: GameRecord): Promise<void> {
    const record = Table.resume(await loadGame(given.game), given).record();
    await saveNew(id, label, record);
  },

  async open(id: string, listener: (snapshot: Snapshot) => void): Promise<void> {
    host.close();
    const mine = turn;
    const saved = unsaved.get(id) ?? (await readSave(id).catch(() => undefined));
    if (!saved) throw new InputError('This game is not saved in this browser.');
    const { label, record } = saved;
    const resumed = Table.resume(await loadGame(record.game), record);
    if (mine !== turn) return;
    const save = async (record: GameRecord): Promise<void> => {
      unsaved.set(id, { label, record });
      await writeSave(id, label, record, { ifStillThere: !neverStored.has(id) });
      neverStored.delete(id);
      unsaved.delete(id);
    };
    open = { table: new LocalTable(resumed, { save, botPause, coversHands: isHotSeat(record) }), label };
    open.table.subscribe((snapshot) => listener(snapshot));
  },

  close(): void {
    turn++;
    open?.table.close();
    open = undefined;
  },

  pace(pause: number): void {
    botPause = pause;
    if (open) open.table.botPause = pause;
  },

  send: (move: Move, seq: number): Promise<void> => current().table.send(move, seq),
  hint: (): Text[] => current().table.hint(),
  sit: (seat: Seat): void => current().table.sit(seat),
  uncover: (seat: Seat): void => current().table.uncover(seat),
  saved: (): { label: string; record: GameRecord } => ({ label: current().label, record: current().table.record() }),
};

export type SoloHost = typeof host;
expose(host);
