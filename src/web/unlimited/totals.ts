import type { View } from '../../unlimited/view/shapes.ts';
import type { Total } from '../table/board.ts';

export const totals = ({ sides }: View): Total[] =>
  sides.map(({ base: { hp, damage }, eliminated = false }) => ({
    left: eliminated ? 0 : Math.max(0, hp - damage),
    of: hp,
    unit: 'base HP',
    out: eliminated || damage >= hp,
  }));
