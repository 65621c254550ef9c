// biome-ignore format: the names fill their lines
import {
  atLeast, costing, discard, drawThese, forAttack, gets, is, onAttack, reveal, self, topCard, using, when,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const neutral: Declarations<typeof facts> = {
  'morgan-elsbeth-tales-based-on-truths': [
    onAttack(using(reveal(topCard), (it) => when(is(it, costing(atLeast(6))), drawThese(it), discard(it)))),
  ],
  'jar-jar-binks-bumbling-representative': [
    onAttack(using(discard(topCard), (it) => when(is(it, costing(atLeast(6))), forAttack(self, gets(4, 0))))),
  ],
};
