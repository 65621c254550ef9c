import type { RealmsView } from '../../realms/view/shapes.ts';
import type { Total } from '../table/board.ts';

export const totals = ({ players }: RealmsView): Total[] =>
  players.map(({ authority, out }) => ({ left: Math.max(0, authority), unit: 'authority', out }));
