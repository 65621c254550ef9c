import { a, attackWith, controlledBy, count, defendingPlayer, does, gets, unit } from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const neutral: Declarations<typeof facts> = {
  'fearless-attack': [does(attackWith(a(unit()), gets(count(unit(controlledBy(defendingPlayer))), 0)))],
};
