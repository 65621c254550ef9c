import { Flag } from '../../rules/flags.ts';
import { altering, flagging } from '../../terms/modifiers.ts';
import { term } from '../../terms/tree.ts';

export const strikesWithHp = term(
  'strikesWithHp',
  flagging(Flag.strikesWithHp, 'deal combat damage equal to its remaining HP instead of its power'),
);

export const doublesRaid = term(
  'doublesRaid',
  altering('have its **Raid** doubled', (worksheet) => {
    worksheet.raidFactor *= 2;
  }),
);
