import { Flag } from '../../rules/flags.ts';
import { altering, flagging } from '../../terms/modifiers.ts';

export const strikesWithHp = flagging(
  Flag.strikesWithHp,
  'deal combat damage equal to its remaining HP instead of its power',
);

export const doublesRaid = altering(
  () => 'have its **Raid** doubled',
  (worksheet) => {
    worksheet.raidFactor *= 2;
  },
);
