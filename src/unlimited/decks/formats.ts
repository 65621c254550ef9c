/** The formats and their dated suspensions. A new notice from the publisher is a new row here. */
import type { Day } from './days.ts';

export const FORMAT_IDS = ['premier', 'eternal', 'limited', 'open', 'twin-suns'] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

export interface Suspension {
  readonly card: string;
  readonly from: Day;
  /** The first day on which it is allowed again. */
  readonly until?: Day;
}

export interface Format {
  readonly name: string;
  readonly pool: 'rotating' | 'released' | 'any';
  readonly leaders: 1 | 2;
  readonly leastCards: number;
  readonly mostCopies: number;
  readonly largestSideboard: number;
  readonly suspensions: readonly Suspension[];
}

const CONSTRUCTED = { leaders: 1, leastCards: 50, mostCopies: 3, largestSideboard: 10 } as const;
const CASUAL = {
  leaders: 1,
  leastCards: 30,
  mostCopies: Infinity,
  largestSideboard: Infinity,
  suspensions: [],
} as const;

export const FORMATS: Readonly<Record<FormatId, Format>> = {
  premier: {
    name: 'Premier',
    pool: 'rotating',
    ...CONSTRUCTED,
    suspensions: [
      { card: 'boba-fett-collecting-the-bounty', from: '2024-11-08' },
      { card: 'jango-fett-concealing-the-conspiracy', from: '2025-04-11' },
      { card: 'triple-dark-raid', from: '2025-04-11' },
      { card: 'dj-blatant-thief', from: '2025-04-11' },
      { card: 'force-throw', from: '2025-09-22' },
      { card: 'cad-bane-still-faster-than-you', from: '2026-08-31' },
      { card: 'chimaera-a-frightening-reality', from: '2026-11-09' },
      { card: 'koska-reeves-warrior-of-mandalore', from: '2026-11-09' },
      { card: 'neel-the-cutest-boy', from: '2026-11-09' },
      { card: 'aggressive-negotiations', from: '2026-11-09' },
    ],
  },
  eternal: {
    name: 'Eternal',
    pool: 'released',
    ...CONSTRUCTED,
    // Only the months are known.
    suspensions: [
      { card: 'ig-2000-assassins-aggressor', from: '2026-08-01', until: '2026-10-01' },
      { card: 'war-juggernaut', from: '2026-08-01', until: '2026-10-01' },
    ],
  },
  limited: { name: 'Limited', pool: 'released', ...CASUAL },
  open: { name: 'Open', pool: 'any', ...CASUAL },
  'twin-suns': {
    name: 'Twin Suns',
    pool: 'released',
    leaders: 2,
    leastCards: 80,
    mostCopies: 1,
    largestSideboard: 0,
    suspensions: [],
  },
};
