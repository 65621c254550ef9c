// biome-ignore format: the names fill their lines
import {
  a, action, always, among, anOpponent, another, anyNumberOf, asLongAs, atMost, attached, attachedTo, attaches,
  attachesTo, attachTo, attacker, base, cantAttack, card, choose, chooseOne, controllerOf, controls, costing, costsLess,
  create, Defeated, damage, damageDealt, damaged, deal, defeat, defendingPlayer, discard, does, draw, Experience, each,
  eligibleFor, enemy, exhaust, firstPlayed, forPhase, friendly, Grit, gainsKeywordsOf, gets, give, handOf, having, heal,
  healAmong, ifYouDo, inArenaOf, inForce, instead, is, isDefeated, isDefending, isHealed, its, lookAt, loses, may,
  named, names, nextTime, nonLeader, not, on, onAttack, otherThan, Piloting, Played, pay, pilot, prevent, Restore,
  reattach, remainingHp, replaceWith, Sentinel, Shield, Shielded, search, self, sharing, space, survivesAttack,
  TieFighter, takeControl, thatHost, times, topCards, unit, unitOrBase, upgrade, upgraded, upTo, useAbilities, using,
  when, whenDefeated, whenever, whenPlayed, withAbility, XWing, you,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { pickUp } from './own-terms.ts';
import { friendlyPilot, vacantVehicle } from './phrases.ts';

const theGhost = unit(named('The Ghost'));

export const vigilance: Declarations<typeof facts> = {
  'director-krennic-on-the-verge-of-greatness': [
    Shielded,
    firstPlayed('round', you, unit(withAbility('When Defeated')), costsLess(1)),
  ],
  'onyx-squadron-brute': [whenDefeated(heal(2, a(base())))],
  'interceptor-ace': pilot([Grit, Piloting(3, 'Vigilance', 'Villainy')], [always(attached, Grit)]),
  'tam-ryvora-searching-for-purpose': pilot(
    [Piloting(2, 'Vigilance', 'Villainy')],
    [always(attached, onAttack(forPhase(a(unit(enemy, inArenaOf(self))), gets(-1, -1))))],
  ),
  'iden-versio-adapt-or-die': pilot(
    [Shielded, Piloting(3, 'Vigilance', 'Villainy')],
    [whenever(attaches(self, unit()), give(1, Shield, thatHost))],
  ),
  'banshee-crippling-command': [onAttack(may(deal(its(damage, self), a(unit()))))],
  'corvus-inferno-squadron-raider': [Restore(2), whenPlayed(may(choose(a(friendlyPilot), pickUp)))],
  'chimaera-reinforcing-the-center': [
    whenPlayed(may(useAbilities('one', 'When Defeated', a(unit(another, friendly))))),
    whenDefeated(create(2, TieFighter)),
  ],
  'fleet-interdictor': [Sentinel, whenDefeated(may(defeat(a(unit(space, costing(atMost(3)))))))],
  'annihilator-tagges-flagship': [
    whenever(
      [Played, Defeated],
      ifYouDo(may(defeat(a(unit(enemy)))), (it) => [
        using(lookAt(handOf(controllerOf(it))), (hand) => discard(each(card(among(hand), sharing(names, it))))),
        using(search('deck', anyNumberOf(card(sharing(names, it))), controllerOf(it)), discard),
      ]),
    ),
  ],
  'power-from-pain': [does(forPhase(a(unit()), (it) => gets(its(damage, it), 0)))],
  'no-glory-only-results': [does(using(takeControl(a(unit(nonLeader))), defeat))],
  'echo-base-engineer': [whenPlayed(may(give(1, Shield, a(unit(damaged, 'Vehicle')))))],
  'hera-syndulla-weve-lost-enough': pilot(
    [Restore(1), Piloting(2, 'Vigilance', 'Heroism')],
    [always(attached, Restore(1))],
  ),
  'paige-tico-dropping-the-hammer': pilot(
    [Piloting(2, 'Vigilance', 'Heroism')],
    [always(attached, onAttack(give(1, Experience, self), deal(1, self)))],
  ),
  'admiral-yularen-fleet-coordinator': [
    whenPlayed(
      chooseOne(
        ...[Grit, Restore(1), Sentinel, Shielded].map((keyword) =>
          inForce('source', always(each(unit(friendly, 'Vehicle')), keyword)),
        ),
      ),
    ),
  ],
  'cassian-andor-threading-the-eye': pilot(
    [Piloting(2, 'Vigilance', 'Heroism')],
    [
      always(
        attached,
        onAttack(using(discard(topCards(1, defendingPlayer)), (it) => when(is(it, costing(atMost(3))), draw()))),
      ),
    ],
  ),
  'l3-37-get-out-of-my-seat': [
    instead(isDefeated(self), replaceWith(may(attachTo(self, a(vacantVehicle))))),
    Piloting(3, 'Vigilance', 'Heroism'),
  ],
  'phantom-ii-modified-to-dock': pilot(
    [Grit, action([pay(1)], attachTo(self, a(theGhost)))],
    [attachesTo(theGhost), always(attached, gets(3, 3), Grit)],
  ),
  'red-squadron-x-wing': [whenPlayed(ifYouDo(may(deal(2, self)), draw()))],
  'dqar-cargo-frigate': [always(self, gets(times(-1, its(damage, self)), 0))],
  'the-ghost-heart-of-the-family': [
    always(each(unit(another, friendly, 'Spectre')), gainsKeywordsOf(self)),
    asLongAs(is(self, upgraded), self, Sentinel),
  ],
  'gold-leader-fastest-ship-in-the-fleet': [Shielded, asLongAs(isDefending(self), attacker, gets(-1, 0))],
  'youre-all-clear-kid': [
    does(
      ifYouDo(
        defeat(a(unit(enemy, space, having(remainingHp, atMost(3))))),
        when(controls(anOpponent, unit(space), 'no'), may(give(1, Experience, a(unit())))),
      ),
    ),
  ],
  'hondo-ohnaka-superfluous-swindler': [
    Shielded,
    onAttack(may(using(takeControl(a(upgrade(not('Pilot'), on(unit())))), reattach))),
  ],
  'astromech-pilot': pilot([Piloting(2, 'Vigilance')], [whenPlayed(may(heal(2, a(unit()))))]),
  'academy-graduate': pilot([Sentinel, Piloting(2, 'Vigilance')], [always(attached, Sentinel)]),
  'corporate-defense-shuttle': [always(self, cantAttack)],
  'desperate-commando': [whenDefeated(may(forPhase(a(unit()), gets(-1, -1))))],
  'royal-security-fighter': [Grit],
  'silver-angel-traces-hope': [whenever(isHealed(self), may(deal(1, a(unit(space)))))],
  'landing-shuttle': [whenDefeated(may(draw()))],
  'omicron-strike-craft': [Sentinel],
  'outer-rim-outlaws': [Shielded],
  'trace-martez-trusting-sister': pilot([Piloting(1, 'Vigilance')], [always(attached, onAttack(healAmong(2, unit())))]),
  'cloaked-starviper': [whenPlayed(give(2, Shield, self))],
  'perimeter-at-rt': [Sentinel],
  'u-wing-lander': [
    whenPlayed(give(3, Experience, self)),
    whenever(
      survivesAttack(self),
      may(
        choose(a(upgrade(attachedTo(self))), (it) =>
          attachTo(it, a(unit(another, friendly, eligibleFor(it), 'Vehicle'))),
        ),
      ),
    ),
  ],
  'cr90-relief-runner': [Restore(2), whenDefeated(heal(upTo(3), a(unitOrBase())))],
  'wing-guard-security-team': [Sentinel, whenPlayed(give(1, Shield, upTo(2, unit('Fringe'))))],
  'grim-valor': [always(attached, whenDefeated(may(exhaust(a(unit())))))],
  'close-the-shield-gate': [does(choose(a(base()), (it) => nextTime(instead(damageDealt({ to: it }), prevent()))))],
  'covering-the-wing': [does(using(create(1, XWing), (it) => may(give(1, Shield, a(unit(otherThan(it)))))))],
  'in-the-heat-of-battle': [does(forPhase(each(unit()), Sentinel, loses('Saboteur')))],
  'direct-hit': [does(defeat(a(unit(nonLeader, 'Vehicle'))))],
  'out-the-airlock': [does(forPhase(a(unit()), gets(-5, -5)))],
  'nebula-ignition': [does(defeat(each(unit(not(upgraded)))))],
};
