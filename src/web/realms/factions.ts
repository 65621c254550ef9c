import type { FactionName } from '../../realms/card.ts';
import type { IconName } from '../kit/icon.tsx';

export const FACTIONS: Readonly<Record<FactionName, { color: string; icon: IconName }>> = {
  Blob: { color: '#6fcf5b', icon: 'gi:alien-bug' },
  'Machine Cult': { color: '#f0685a', icon: 'gi:big-gear' },
  'Star Empire': { color: '#f0cf4f', icon: 'gi:imperial-crown' },
  'Trade Federation': { color: '#5cb0f7', icon: 'gi:ringed-planet' },
};

export const UNALIGNED_COLOR = '#98a6bd';
