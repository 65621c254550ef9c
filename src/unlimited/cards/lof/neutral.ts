// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, and, another, asLongAs, attached, attachesTo, cantBeAttacked, card, choose, damageDealt, damaged,
  deal, defeat, does, draw, Exhaust, Experience, each, forceIsWithYou, forPhase, friendly, Grit, gainTheForce, gets,
  give, ground, Hidden, happened, heal, ifYouDo, inDiscard, is, isDefeated, isLeader, may, nonLeader, not, Overwhelm,
  on, onAttack, or, pay, plays, Raid, Restore, ready, reattach, returnToHand, Sentinel, Shield, Shielded, self, unique,
  unit, upgrade, upTo, using, when, whenDefeated, whenever, whenPlayed, withKeyword, withTheForce, you, youControl,
  yourBase, youUseTheForce,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

/** Cards with only Heroism or Villainy, or with no aspect. */

export const neutral: Declarations<typeof facts> = {
  'forged-starfighter': [Hidden, Raid(1)],
  'kylo-ren-i-know-your-story': [Overwhelm, whenever(plays(you, upgrade(on(self))), withTheForce(draw()))],
  'darth-tyranus-servant-of-sidious': [Shielded, asLongAs(forceIsWithYou, self, Ambush)],
  'sandtrooper-cavalry': [Grit],
  'scimitar-sith-infiltrator': [asLongAs(is(self, damaged), self, gets(3, 0))],
  'darth-malak-covetous-apprentice': [
    Overwhelm,
    whenPlayed(when(youControl(unit('Sith', isLeader)), may(ready(self)))),
  ],
  'hk-87-assassin-droid': [whenDefeated(deal(2, each(unit(ground))))],
  'the-son-embodiment-of-darkness': [asLongAs(forceIsWithYou, each(unit(friendly)), gets(2, 0))],
  'darth-revans-lightsabers': [attachesTo(unit(not('Vehicle'))), asLongAs(is(attached, unit('Sith')), attached, Grit)],
  'consumed-by-the-dark-side': [does(using(give(2, Experience, a(unit())), (it) => deal(2, it)))],
  'flight-of-the-inquisitor': [
    does(may(and(returnToHand(a(unit('Force', inDiscard))), returnToHand(a(upgrade('Lightsaber', inDiscard)))))),
  ],
  'in-the-shadows': [does(give(1, Experience, upTo(3, unit(friendly, withKeyword('Hidden')))))],
  'refugee-of-the-path': [whenPlayed(may(give(1, Shield, a(unit(withKeyword('Sentinel'))))))],
  'caretaker-matron': [action([Exhaust], when(happened(plays(you, card('Force'))), draw()))],
  'jedi-vector': [
    asLongAs(youControl(unit(another, 'Jedi')), self, gets(1, 0)),
    asLongAs(youControl(upgrade('Lightsaber')), self, gets(1, 0)),
  ],
  vulptex: [Hidden],
  'grogu-mysterious-child': [
    Hidden,
    action(
      [Exhaust],
      ifYouDo(heal(upTo(2), a(unit())), (healed) => deal(healed.amount, a(unit()))),
    ),
  ],
  'gungan-warrior': [Shielded, Restore(1)],
  'jocasta-nu-the-gift-of-knowledge': [whenPlayed(may(choose(a(upgrade(friendly, on(unit(friendly)))), reattach)))],
  'luke-skywalker-a-heros-beginning': [
    whenever(plays(you, unit(another, unique)), withTheForce(and(give(1, Experience, self), give(1, Shield, self)))),
  ],
  'medical-frigate': [onAttack(may(heal(2, a(unit(another)))))],
  'blue-squadron-assault-wing': [Raid(1)],
  'the-daughter-embodiment-of-light': [whenever(damageDealt({ to: yourBase }), withTheForce(heal(2, yourBase)))],
  'longbeam-cruiser': [Restore(1)],
  'curious-flock': [whenPlayed(using(pay(upTo(6)), (paid) => give(paid.amount, Experience, self)))],
  'kowakian-monkey-lizard': [Ambush],
  'peli-motto-i-should-charge-you-more': [onAttack(give(1, Experience, a(unit(friendly, or('Vehicle', 'Droid')))))],
  'ravening-gundark': [whenPlayed(deal(1, a(unit(ground))))],
  'the-father-maintaining-balance': [whenever(youUseTheForce, ifYouDo(may(deal(1, self)), gainTheForce))],
  'constructed-lightsaber': [
    attachesTo(unit('Force')),
    asLongAs(is(attached, unit('Heroism')), attached, Restore(2)),
    asLongAs(is(attached, unit('Villainy')), attached, Raid(2)),
    asLongAs(is(attached, unit(not('Heroism'), not('Villainy'))), attached, Sentinel),
  ],
  'go-into-hiding': [does(forPhase(a(unit()), cantBeAttacked))],
  'last-words': [does(when(happened(isDefeated(unit(friendly))), give(2, Experience, a(unit()))))],
  'its-worse': [does(defeat(a(unit(nonLeader))))],
};
