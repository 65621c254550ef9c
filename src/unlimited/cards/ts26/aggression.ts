// biome-ignore format: the names fill their lines
import {
  Ambush, a, always, anOpponent, another, asLongAs, atLeast, attached, attachesTo, attackWith, base, by, cantAttack,
  controlledBy, controllerOf, costsLess, count, damage, damaged, deal, does, draw, duringActionPhase, eachPlayer, enemy,
  forEachPlayer, friendly, Grit, give, Hidden, having, ifYouDo, inForce, inHand, is, may, not, onAttack, onceEachRound,
  play, provided, Raid, readies, ready, Sentinel, Shield, self, together, unit, using, when, whenever, whenPlayed,
  yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { cheaperWithLeaders } from './phrases.ts';

export const aggression: Declarations<typeof facts> = {
  'ziton-moj-sowing-chaos': [
    Ambush,
    onAttack(forEachPlayer(eachPlayer, (them) => deal(1, a(unit(controlledBy(them)))))),
  ],
  'maul-one-last-lesson': [Sentinel, whenPlayed(may(attackWith(a(unit(another)))))],
  'chaotic-diversion': [
    does(ifYouDo(ready(a(unit(enemy))), (it) => inForce('phase', asLongAs(is(it, enemy), it, cantAttack)))),
    does(give(1, Shield, a(unit(friendly)))),
  ],
  'reckless-landing': [does(using(play(unit(inHand), costsLess(4)), (it) => deal(4, it)))],
  'r2-d2-getting-his-chance': [
    Raid(2),
    whenPlayed(ifYouDo(may(deal(2, a(base()))), (it) => by(controllerOf(it), draw()))),
  ],
  'rexs-dc-17s-this-ship-is-going-down': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, onceEachRound(whenever(provided(readies(unit(enemy)), duringActionPhase), ready(self)))),
  ],
  'urgent-mission': [does(deal(2, yourBase), draw(2))],
  'bo-katan-kryze-the-lawless': [Hidden, Grit],
  'wartime-pirate': [onAttack(by(anOpponent, deal(1, a(unit()))))],
  'ruping-rider': [Grit, whenPlayed(when(is(yourBase, having(damage, atLeast(15))), deal(2, a(base()))))],
  'arms-deal': [does(together(draw(2), by(anOpponent, draw(2))))],
  'remove-the-chip': [does(using(deal(2, a(unit())), (it) => when(is(it, 'Clone'), ready(it))))],
  'backed-by-black-sun': [does(deal(1, a(unit(enemy)))), does(may(deal(count(unit(enemy, damaged)), a(unit()))))],
  'take-action': [cheaperWithLeaders, does(deal(3, a(unit())))],
  fervor: [does(ready(a(unit()))), does(deal(3, a(unit())))],
};
