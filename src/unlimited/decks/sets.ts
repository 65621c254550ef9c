/** Each set's name, and the days on which it enters and leaves tournament play. */
import type { SetCode } from '../facts.ts';
import type { Day } from './days.ts';

export interface SetRecord {
  readonly name: string;
  readonly released: Day;
  /** Its first day in Premier, where that is later than its release. */
  readonly inPremier?: Day;
  /** The first day on which it is out of Premier; `always` for a set that was never in. */
  readonly rotated?: Day | 'always';
  /** For a set whose cards do not list their variants: what Hyperspace and its foil add to a card's number. */
  readonly variantOffsets?: { readonly hyperspace: number; readonly foil: number };
}

export const SET_RECORDS: Readonly<Record<SetCode, SetRecord>> = {
  SOR: { name: 'Spark of Rebellion', released: '2024-03-08', rotated: '2026-03-13' },
  SHD: { name: 'Shadows of the Galaxy', released: '2024-07-12', rotated: '2026-03-13' },
  TWI: { name: 'Twilight of the Republic', released: '2024-11-08', rotated: '2026-03-13' },
  JTL: { name: 'Jump to Lightspeed', released: '2025-03-14' },
  LOF: { name: 'Legends of the Force', released: '2025-07-11' },
  IBH: { name: 'Intro Battle: Hoth', released: '2025-10-03' },
  SEC: { name: 'Secrets of Power', released: '2025-11-07' },
  LAW: { name: 'A Lawless Time', released: '2026-03-13' },
  TS26: { name: '2026 Twin Suns', released: '2026-05-08', rotated: 'always' },
  ASH: { name: 'Ashes of the Empire', released: '2026-07-17' },
  HMW: { name: 'Homeworlds', released: '2026-10-09', variantOffsets: { hyperspace: 272, foil: 510 } },
  IC27: { name: 'Icons 2027 Edition', released: '2026-11-20', inPremier: '2026-11-27' },
};
