import type { RealmsView } from '../../realms/view/shapes.ts';
import type { Total } from '../table/board.ts';
import { cardOf } from './card-face.tsx';

export const totals = ({ players, boss }: RealmsView): Total[] => [
  ...players.map(({ authority, out }) => ({ left: Math.max(0, authority), unit: 'authority', out })),
  ...(boss
    ? [{ name: cardOf(boss.card).name, left: boss.authority, unit: 'authority', out: boss.authority === 0 }]
    : []),
];
