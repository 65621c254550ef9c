// biome-ignore format: the names fill their lines
import {
  Ambush, a, another, anyNumberOf, defenderFell, does, Experience, friendly, give, Hidden, ifYouDo, may, Overwhelm,
  onAttack, pay, Saboteur, Sentinel, unit, useAbilities, when, whenAttackEnds, whenPlayed,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { forOneResource, gainCredit, playOffAspect } from './phrases.ts';

export const neutral: Declarations<typeof facts> = {
  'black-sun-cabalist': [whenPlayed(give(1, Experience, a(unit(another, friendly, 'Underworld'))))],
  'callous-bounty-hunter': [Saboteur],
  'night-wind-assailants': [Sentinel],
  'fetts-firespray-in-pursuit': [Ambush, whenAttackEnds(when(defenderFell, gainCredit))],
  'stalwart-fleet-trooper': [Sentinel],
  'circuit-challenger': [Ambush],
  'fire-across-the-galaxy': [does(useAbilities('all', 'When Played', anyNumberOf(unit(friendly, 'Spectre'))))],
  'hidden-hand-supplier': [whenPlayed(forOneResource(give(1, Experience, a(unit(another)))))],
  'criminal-contact': [onAttack(ifYouDo(may(pay(2)), gainCredit))],
  'cartel-heavy-fighter': [Overwhelm],
  'seasoned-tracker': [Hidden],
  'bank-job-fugitives': [whenPlayed(gainCredit)],
  'kessel-hulk': [Sentinel],
  'from-a-certain-point-of-view': [does(playOffAspect)],
};
