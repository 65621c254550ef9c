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
import { readSave, type Save, type Sequel, writeSave } from './saves.ts';

export interface SoloGame extends Beginning {
  readonly game: string;
  readonly players: readonly Player[];
  readonly sandbox?: true | undefined;
  /** Tells it from the others in the list of saved games. */
  readonly label: string;
  /** Offered at its end, in place of a rematch. */
  readonly sequel?: Sequel;
}

/** Games that storage would not take can still be played until the page closes. */
const unsaved = new Map<string, Save>();
const neverStored = new Set<string>();
let open: ({ table: LocalTable } & Omit<Save, 'record'>) | undefined;
let turn = 0;
let botPause = 0;

function current(): NonNullable<typeof open> {
  if (!open) throw new InputError('The game is not open.');
  return open;
}

async function saveNew(id: string, label: string, record: GameRecord, sequel?: Sequel): Promise<void> {
  try {
    await writeSave(id, label, record, { ...(sequel && { sequel }) });
  } catch {
    unsaved.set(id, { label, record, sequel });
    neverStored.add(id);
  }
}

const host = {
  async create(id: string, seed: string, { game, label, sequel, ...options }: SoloGame): Promise<void> {
    const record = Table.open(await loadGame(game), { ...options, seed }).record();
    await saveNew(id, label, record, sequel);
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
    const { label, record, sequel } = saved;
    const resumed = Table.resume(await loadGame(record.game), record);
    if (mine !== turn) return;
    const save = async (record: GameRecord): Promise<void> => {
      unsaved.set(id, { label, record, sequel });
      await writeSave(id, label, record, { ifStillThere: !neverStored.has(id), ...(sequel && { sequel }) });
      neverStored.delete(id);
      unsaved.delete(id);
    };
    open = { table: new LocalTable(resumed, { save, botPause, coversHands: isHotSeat(record) }), label, sequel };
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
  sequel: (): Sequel | undefined => open?.sequel,
  hint: (): Text[] => current().table.hint(),
  sit: (seat: Seat): void => current().table.sit(seat),
  uncover: (seat: Seat): void => current().table.uncover(seat),
  saved: (): { label: string; record: GameRecord } => ({ label: current().label, record: current().table.record() }),
};

export type SoloHost = typeof host;
expose(host);
