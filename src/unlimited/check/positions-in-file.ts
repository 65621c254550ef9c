/** The positions that a file holds, whether it is a position, a case, many cases or a problem report. */
import { InputError } from '../../core/input-error.ts';
import type { Position } from '../positions/position.ts';
import { readPosition } from '../positions/read-position.ts';
import { readCase } from './case.ts';
import { describeMove } from './describe.ts';
import { entriesOf } from './entries.ts';

export interface NamedPosition {
  readonly name: string;
  readonly position: Position;
  /** For a position on its own or the start of a case: what names it in its file. */
  readonly id?: string;
}

const MOST_POSITIONS = 2000;

function positionsOf(json: unknown): NamedPosition[] {
  const { format, game = 'unlimited', start, before }: Record<string, unknown> = Object(json);
  if (format === 'stardeck-record') throw new InputError('This is a game record: open it under Replays.');
  if (game !== 'unlimited') throw new InputError('This file is about another game: positions are for Unlimited.');
  if (start === undefined) return [{ name: 'The position', id: 'position', position: readPosition(json) }];
  const { id, steps, start: position } = readCase(json);
  return [
    { name: `${id}: start`, id, position },
    ...(before ? [{ name: `${id}: before the player’s last action`, position: readPosition(before) }] : []),
    ...steps
      .filter(({ isOpen }) => !isOpen)
      .map((step, index) => ({ name: `${id}: after ${index + 1}, ${describeMove(step)}`, position: step.after })),
  ];
}

/** Those from which play can go on. Throws `InputError`. */
export function positionsInFile(text: string): NamedPosition[] {
  const found: NamedPosition[] = [];
  for (const entry of entriesOf(text)) {
    if ('fault' in entry)
      throw new InputError(`This is not a position or a case file: line ${entry.line} is not complete JSON.`);
    found.push(...positionsOf(entry.json).filter(({ position }) => position.winner === undefined));
    if (found.length > MOST_POSITIONS)
      throw new InputError(
        `This file holds over ${MOST_POSITIONS} positions. Copy the case you want to a file of its own.`,
      );
  }
  if (found.length === 0) throw new InputError('This file holds no position from which play can go on.');
  return found;
}
