import { BLOB, CULT, EMPIRE, FEDERATION } from '../card.ts';
import {
  aCardGoesBack,
  andAlso,
  attacksWith,
  destroysABaseOr,
  flat,
  heals,
  timesItsCost,
  timesTheDearest,
  youDiscard,
} from '../terms/boss-deeds.ts';
import { boss } from '../terms/declare-special.ts';

export const bosses = [
  boss('Nemesis Beast', { devours: true, raidsEach: false }, [
    [BLOB, destroysABaseOr(3)],
    [CULT, aCardGoesBack],
    [EMPIRE, youDiscard(2)],
    [FEDERATION, heals(flat(5))],
  ]),
  boss('Pirates of the Dark Star', { devours: false, raidsEach: true }, [
    [BLOB, attacksWith(timesItsCost(3))],
    [CULT, attacksWith(timesTheDearest(2))],
    [EMPIRE, andAlso(attacksWith(timesItsCost(2)), youDiscard(2))],
    [FEDERATION, andAlso(attacksWith(timesItsCost(2)), heals(timesItsCost(2)))],
  ]),
];
