import type { ColumnNames, Encoding } from '../agents/encoding/encoding.ts';
import { encodeRealms, realmsColumns } from '../agents/encoding/realms.ts';
import { encodeUnlimited, unlimitedColumns } from '../agents/encoding/unlimited.ts';
import type { Turn } from '../agents/types.ts';
import { InputError } from '../core/input-error.ts';

/** The names of the columns of each table of an `Encoding`, in order. */
export const encodingColumns: Readonly<Record<'unlimited' | 'realms', ColumnNames>> = {
  unlimited: unlimitedColumns,
  realms: realmsColumns,
};

/** An agent's turn as numbers. Throws `InputError` for anything else. */
export function encode(turn: Pick<Turn, 'seat' | 'view' | 'prompt'>): Encoding {
  const { seat, view, prompt } = Object(turn);
  if (view?.sides?.[seat]) return encodeUnlimited(seat, view, prompt);
  if (view?.players?.[seat]) return encodeRealms(seat, view, prompt);
  throw new InputError('Only a turn can be encoded: an object with a "seat", its "view" and its "prompt".');
}
