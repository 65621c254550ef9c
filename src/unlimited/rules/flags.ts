import { bitsOf } from './bits.ts';

/** The exceptions to the rules that an effect can put on a card, one bit each. */
export const Flag = bitsOf(
  'leader',
  'cantAttack',
  'cantAttackBases',
  'cantBeAttacked',
  'mustAttack',
  'attacksEitherArena',
  'attacksTwoUnits',
  'strikesFirst',
  'strikesLast',
  'strikesWithHp',
  'dealsNoCombatDamage',
  'excessToUnit',
  'ambushesBases',
  'cantReady',
  'skipsRegroupReady',
  'cantBeHealed',
  'survivesWithoutHp',
  'damageUnpreventable',
  'halvesPayments',
  'paysByExhausting',
  'paysByDefeat',
  'providesAspects',
  'showsTopCard',
  'excessToAnyUnit', // With `excessToUnit`, friendly units too.
  'mayStrikeLast',
);
