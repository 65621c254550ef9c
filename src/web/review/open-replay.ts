/** Records from elsewhere (a file, the server, the simulator) are kept in this browser, so a replay survives a reload. */
import { navigate } from 'wouter/use-hash-location';
import { InputError } from '../../core/input-error.ts';
import { Random } from '../../core/random.ts';
import type { Seat } from '../../core/rules.ts';
import { isHotSeat, SEALED } from '../../table/hot-seat.ts';
import type { GameRecord } from '../../table/record.ts';
import { games } from '../games.ts';
import { deleteSave, listSaves, readSave, type Save, writeSave } from '../solo/saves.ts';

const MOST_KEPT = 30;

/** For a browser that stores nothing. */
const unsaved = new Map<string, Save>();

/** The same game gets the same id, so opening it twice lists it once. */
function idOf({ game, seed, players, steps, setup, start }: GameRecord): string {
  const hash = Random.from(JSON.stringify([game, seed, players, setup, start, steps.map(({ answers }) => answers)]));
  return `r${hash.below(2 ** 32).toString(16)}${hash.below(2 ** 16).toString(16)}`;
}

async function keep(id: string, label: string, record: GameRecord): Promise<void> {
  await writeSave(id, label, record, { replayOnly: true });
  const oldest = (await listSaves()).filter(({ replayOnly }) => replayOnly).slice(MOST_KEPT);
  await Promise.all(oldest.map((save) => deleteSave(save.id)));
}

/** Goes to the replay of a record (text or JSON), from `seat`'s side. Rejects with a message if it cannot be read. */
export async function openReplay(input: unknown, label?: string, seat?: Seat): Promise<void> {
  const record = (await import('../../table/read-record.ts')).readRecord(input);
  if (!Object.hasOwn(games, record.game))
    throw new InputError(`This record is of a game that this Stardeck does not have: "${record.game}".`);
  const id = idOf(record);
  const name = label ?? record.players.map((player) => player.name).join(' against ');
  await keep(id, name, record).catch(() => unsaved.set(id, { label: name, record, replayOnly: true }));
  navigate(`/replays/${id}${seat === undefined ? '' : `/${seat}`}`);
}

export async function readReplay(id: string): Promise<{ label: string; record: GameRecord }> {
  const saved: Save | undefined = unsaved.get(id) ?? (await readSave(id).catch(() => undefined));
  if (!saved) throw new InputError('This game is not saved in this browser. To share a replay, send its record.');
  if (!saved.replayOnly && isHotSeat(saved.record) && !saved.record.progress.result) throw new InputError(SEALED);
  const { readRecord } = await import('../../table/read-record.ts');
  return { label: saved.label, record: readRecord(saved.record) };
}
