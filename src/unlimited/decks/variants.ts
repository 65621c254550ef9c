/** What a table plays: a format of decks, and how many sit down. Together they say which rules apply. */
import type { MultiplayerFormat } from '../rules/rulesets.ts';
import { FORMATS, type FormatId } from './formats.ts';

export interface Variant {
  readonly format: FormatId;
  /** Four by default in Twin Suns, and otherwise two. */
  readonly seats?: 2 | 3 | 4 | undefined;
}

export const seatsAt = ({ format, seats }: Variant): number => seats ?? (format === 'twin-suns' ? 4 : 2);

/** In the one form that equal variants share. */
export function settled({ format, seats }: Variant): Variant {
  return seats === undefined || seats === seatsAt({ format }) ? { format } : { format, seats };
}

export function gameFormatOf(variant: Variant): MultiplayerFormat | undefined {
  if (variant.format === 'twin-suns') return 'twin-suns';
  return seatsAt(variant) > 2 ? 'multiplayer' : undefined;
}

export const labelOf = (variant: Variant): string =>
  `${FORMATS[variant.format].name}${gameFormatOf(variant) ? `, ${seatsAt(variant)} players` : ''}`;
