/** A position that has been played out, as part of a link. It holds the answers, from which the log follows. */
import * as z from 'zod/mini';
import { InputError } from '../../../core/input-error.ts';
import { unlimitedGame } from '../../../table/games/unlimited.ts';
import type { GameRecord } from '../../../table/record.ts';
import { Table } from '../../../table/table.ts';
import { packJson, unpackJson } from '../../../unlimited/positions/position-link.ts';
import { readPosition } from '../../../unlimited/positions/read-position.ts';
import type { Unlimited } from '../../../unlimited/unlimited.ts';
import { answersIn } from '../../learn/practice-table.ts';
import { playersIn } from './edits.ts';

const VERSION = 1;
const MOST_ANSWERS = 2000;

const dispute = z.object({
  version: z.number(),
  position: z.unknown(),
  seed: z.string().check(z.maxLength(200)),
  answers: z.array(z.tuple([z.number(), z.string()])).check(z.maxLength(MOST_ANSWERS)),
});

/** Rejects with `InputError`. */
export async function packDispute(record: GameRecord): Promise<string> {
  const { start, seed } = record;
  if (!start || !('position' in start)) throw new InputError('Only a game that began at a position fits in a link.');
  const code = await packJson({ version: VERSION, position: start.position, seed, answers: answersIn(record) });
  // A link that would not open is refused now, and not when it is followed.
  await unpackDispute(code);
  return code;
}

/** The table as it was left, for one person to play from every side. Rejects with `InputError`. */
export async function unpackDispute(code: string): Promise<Table<Unlimited>> {
  const json = await unpackJson(code);
  if (Object(json).version > VERSION) throw new InputError('This link needs a newer Stardeck.');
  const { data } = dispute.safeParse(json);
  if (!data) throw new InputError(`This link holds no played-out position of up to ${MOST_ANSWERS} picks.`);
  const { position, seed, answers } = data;
  const players = playersIn(readPosition(position));
  const table = Table.open(unlimitedGame, { start: { position }, seed, players, sandbox: true });
  for (const [index, [seat, key]] of answers.entries()) {
    try {
      table.play(seat, key === 'conceded' ? { type: 'concede' } : { type: 'answer', key });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`The present rules do not allow pick ${index + 1} of this link. ${error.message}`);
    }
  }
  return table;
}
