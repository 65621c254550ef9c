// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, always, and, another, aPlayer, asLongAs, attached, attachedTo, attachTo, attacker,
  attacksEitherArena, attackWith, base, by, card, controlledBy, controllerOf, copyLimit, costsLess, count, create,
  Defeated, damaged, deal, defendingPlayer, does, Experience, exhaust, exhaustResources, firstPlayed, forAttack,
  forPhase, forRound, friendly, gets, give, ground, heal, indirect, is, isAttacked, isAttacking, isToken,
  joinsAnotherPilot, losesAbilities, may, named, on, onAttack, or, otherThan, Piloting, Played, pilot, Raid,
  readyResources, reattach, Sentinel, Shielded, self, space, TieFighter, takeControl, takesAnotherPilot, unit,
  unitOrBase, upgrade, upTo, using, when, whenever, whenPlayed, XWing, you, youControl,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { piloted } from './phrases.ts';

const seatsAnotherPilot = always(self, takesAnotherPilot);

export const neutral: Declarations<typeof facts> = {
  'indoctrinated-conscript': [Piloting(1, 'Villainy')],
  'tie-bomber': [onAttack(indirect(3, defendingPlayer))],
  'sith-trooper': [onAttack(forAttack(self, gets(count(unit(damaged, controlledBy(defendingPlayer))), 0)))],
  'tie-dagger-vanguard': [whenPlayed(may(deal(2, a(unit(damaged)))))],
  'fetts-firespray-feared-silhouette': [
    whenever([Played, Attack], when(youControl(card(named('Boba Fett'))), indirect(2, aPlayer), indirect(1, aPlayer))),
  ],
  'rogue-class-starfighter': [Sentinel],
  'shuttle-st-149-under-krennics-authority': [
    Shielded,
    whenever([Played, Defeated], may(using(takeControl(a(upgrade(isToken, on(unit())))), reattach))),
  ],
  'quasar-tie-carrier': [onAttack(create(1, TieFighter))],
  'there-is-no-escape': [does(forRound(upTo(3, unit()), losesAbilities()))],
  'r2-d2-artooooooooo': pilot([Piloting(0, 'Heroism')], [joinsAnotherPilot, always(attached, seatsAnotherPilot)]),
  'hopeful-volunteer': [Piloting(2, 'Heroism')],
  'resistance-x-wing': [asLongAs(is(self, piloted), self, gets(1, 1))],
  'dilapidated-ski-speeder': [whenPlayed(deal(3, self))],
  'millennium-falcon-get-out-and-push': [
    seatsAnotherPilot,
    always(self, gets(count(upgrade('Pilot', attachedTo(self))), 0)),
  ],
  'sabines-masterpiece-crazy-colorful': [
    onAttack(
      when(youControl(unit('Vigilance')), heal(2, a(base()))),
      when(youControl(unit('Command')), give(1, Experience, a(unit()))),
      when(youControl(unit('Aggression')), deal(1, a(unitOrBase()))),
      when(youControl(unit('Cunning')), or(exhaustResources(1, aPlayer), readyResources(1, aPlayer))),
    ),
  ],
  'tantive-iv-fleeing-the-empire': [Sentinel, whenPlayed(create(1, XWing))],
  'coordinated-front': [
    does(may(forPhase(a(unit(ground)), gets(2, 2)))),
    does(may(forPhase(a(unit(space)), gets(2, 2)))),
  ],
  'dedicated-wingmen': [does(create(2, XWing))],
  'sullustan-spacer': [Piloting(1)],
  'swarming-vulture-droid': [
    copyLimit(15),
    always(self, gets(count(unit(another, friendly, named('Swarming Vulture Droid'))), 0)),
  ],
  'flanking-fang-fighter': [asLongAs(youControl(unit(another, 'Fighter')), self, Raid(2))],
  'retrofitted-airspeeder': [
    Ambush,
    always(self, attacksEitherArena),
    asLongAs(isAttacking(self, unit(space)), self, gets(-1, 0)),
  ],
  'death-star-plans': [
    whenever(
      isAttacked(attached),
      by(controllerOf(attacker), and(takeControl(self), attachTo(self, a(unit(friendly))))),
    ),
    always(attached, firstPlayed('round', you, unit(), costsLess(2))),
  ],
  'attack-run': [does(using(attackWith(a(unit(space))), (first) => attackWith(a(unit(space, otherThan(first))))))],
  'evasive-maneuver': [does(exhaust(a(unit())))],
};
