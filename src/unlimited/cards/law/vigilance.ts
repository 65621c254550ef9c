// biome-ignore format: the names fill their lines
import {
  Attack, a, action, allOf, always, among, and, another, anyNumberOf, aPlayer, asLongAs, aspects, atLeast, atMost,
  attached, attachesTo, attacker, attacks, baseOf, by, card, chooseA, controlledBy, controllerOf, costing, costsLess,
  count, damaged, deal, deals, dealsNoCombatDamage, defeat, defenderFell, does, draw, draws, duringActionPhase, Exhaust,
  Experience, each, eachOpponent, eachPlayer, enemy, exhaust, forEachPlayer, forPhase, friendly, Grit, gainsTrait, gets,
  give, ground, having, heal, hitABase, ifYouDo, is, isDefeated, isDefending, isHealed, its, lessThan, lookAt,
  losesAbilities, may, moved, named, nonLeader, not, Overwhelm, onAttack, onDefense, oneOrMore, or, Played, power,
  printedAs, provided, putInResources, putOn, Raid, Restore, ready, remainingHp, Saboteur, Sentinel, Shield, Shielded,
  select, self, sortTop, stillInPlay, thatMuch, thisCard, thisCardIf, timesHappened, topCards, twoPlayers,undamaged, unique, unit,
  upgraded, upTo, using, when, whenAttackEnds, whenDefeated, whenever, whenPlayed, withChosen, you, youControl,
  yourBase, 
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { sinceSeventhUnit } from './own-terms.ts';

import {
  anyCredit,
  enemyCredit,
  fielding,
  forOneResource,
  friendlyCredit,
  friendlyUnitFell,
  gainCredit,
  ifItSurvived,
  noOtherAttacker,
} from './phrases.ts';

export const vigilance: Declarations<typeof facts> = {
  'bossk-join-our-merry-band': [onAttack(forPhase(a(unit()), gets(1, 1)), may(forPhase(a(unit()), gets(-1, -1))))],
  'cad-bane-now-its-my-turn': [
    Shielded,
    Overwhelm,
    onAttack(using(defeat(anyNumberOf(friendlyCredit)), (it) => give(it.amount, Experience, self))),
  ],
  'hounds-tooth-hunters-approach': [
    whenAttackEnds(ifItSurvived(may(defeat(a(unit(having(power, lessThan(its(power, self))))))))),
  ],
  'chewbacca-mighty-rescuer': [
    Overwhelm,
    whenAttackEnds(when(defenderFell, and(give(1, Experience, self), heal(3, self)))),
  ],
  'ezra-bridger-spectre-six': [
    Raid(1),
    whenPlayed(when(fielding('Aggression', 'Cunning'), may(heal(4, a(unit()))), may(heal(2, a(unit()))))),
  ],
  'obi-wan-kenobi-protector-of-felucia': [
    Sentinel,
    asLongAs(youControl(unit(), atLeast(7)), each(unit(friendly)), printedAs({ power: 7, hp: 7 }, sinceSeventhUnit)),
  ],
  'han-solo-hibernation-sick': [Shielded, onAttack(give(1, Experience, self))],
  'lepi-lookout': [Shielded, Overwhelm],
  'latts-razzi-deadly-whipmaster': [
    whenPlayed(or(give(1, Shield, self), give(1, Experience, self)), deals(self, power, a(unit(enemy, ground)))),
  ],
  'taramyn-barcona-eyes-front': [
    whenPlayed(ifYouDo(may(defeat(a(anyCredit))), give(1, Experience, allOf(self, a(unit(another, friendly)))))),
  ],
  'nothing-left-to-fear': [
    does(
      using(forPhase(a(unit(friendly)), gets(2, 2)), (it) =>
        may(defeat(a(unit(nonLeader, having(power, atMost(its(power, it))))))),
      ),
    ),
  ],
  'ig-88-programmed-to-kill': [Shielded],
  'shadow-cloaking': [does(using(ready(a(unit())), (it) => give(1, Shield, it)))],
  'single-reactor-ignition': [
    does(
      using(defeat(each(unit())), (fallen) =>
        forEachPlayer(eachOpponent, (them) => deal(count(unit(controlledBy(them), among(fallen))), baseOf(them))),
      ),
    ),
  ],
  'zeb-orrelios-spectre-four': [
    Sentinel,
    whenPlayed(when(fielding('Command', 'Cunning'), may(deal(5, a(unit(ground)))), may(deal(3, a(unit(ground)))))),
  ],
  'chirrut-imwe-i-dont-need-luck': [Saboteur, whenAttackEnds(when(hitABase, may(heal(4, a(unit(another))))))],
  'baze-malbus-good-luck': [Sentinel, whenever(isHealed(self), may(deal(thatMuch, a(unit()))))],
  'chio-fain-four-armed-slicer': [onAttack(may(by(twoPlayers, draw())))],
  'bith-brute': [Sentinel, Saboteur],
  'honnah-oink-squee': [Raid(2), Restore(2)],
  'beilert-valance-target-vader': [onAttack(draw(), may(deal(timesHappened(draws(you, card())), a(unit(ground)))))],
  'the-mandalorian-lets-see-the-puck': [
    whenPlayed(draw()),
    whenever(provided(oneOrMore(draws(you, card())), duringActionPhase), give(1, Shield, self)),
  ],
  'imperial-door-technician': [whenDefeated(heal(2, yourBase))],
  'governors-shuttle': [whenPlayed(using(by(eachPlayer, select(a(unit(friendly)), -1)), defeat))],
  'igv-55-listener': [Sentinel],
  'lawbringer-shadow-over-lothal': [
    whenever(
      [Played, Attack],
      using(chooseA(aspects), (aspect) => forPhase(each(unit(enemy, withChosen(aspects, aspect))), gets(-2, -2))),
    ),
  ],
  'choke-on-aspirations': [
    does(
      using(deal(upTo(5), a(unit(friendly, not('Vehicle')))), (it) =>
        when(is(it, stillInPlay), heal(it.amount, yourBase)),
      ),
    ),
  ],
  'display-piece': [
    does(using(defeat(a(unit(enemy, nonLeader))), (it) => by(controllerOf(it), putInResources(moved(it))))),
  ],
  'bodhi-rook-creating-a-diversion': [onAttack(may(forPhase(a(unit(friendly, 'Rebel')), Sentinel)))],
  'cinta-kaz-stone-cold-and-fearless': [asLongAs(is(self, upgraded), self, Sentinel)],
  'defiant-scrapper': [whenPlayed(may(defeat(a(enemyCredit))))],
  'swoop-bike-marauder': [onAttack(draw())],
  'lando-calrissian-eyes-open': [Sentinel, asLongAs(isDefending(self), attacker, gets(-1, 0))],
  'tantive-iv-carrying-hope': [Restore(2), whenPlayed(when(friendlyUnitFell, heal(4, yourBase)))],
  'phoenix-squadron-fighters': [thisCard(costsLess(count(unit(friendly, damaged))))],
  'leias-disguise': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, gainsTrait('Underworld')),
    whenPlayed(when(is(attached, named('Leia Organa')), give(1, Shield, a(unit(friendly))))),
  ],
  'boonta-eve-flagbearer': [whenever(attacks(unit(friendly)), when(noOtherAttacker, heal(2, yourBase)))],
  'shield-drive-outfitter': [whenPlayed(forOneResource(give(1, Shield, a(unit()))))],
  'alkenzi-patroller': [Sentinel],
  'rodian-bondsman': [whenDefeated(by(eachPlayer, gainCredit))],
  'conveyex-security-captain': [always(each(enemyCredit), losesAbilities())],
  'droid-laser-turret': [Sentinel, Shielded],
  'rogue-one-at-any-cost': [whenever(isDefeated(unit(friendly)), sortTop(2))],
  'vigilant-scouts': [Restore(2)],
  'canto-bight-security': [Sentinel, onDefense(gainCredit)],
  'shielded-hauler': [Shielded],
  'syndicate-security': [Grit],
  'industrious-team': [whenPlayed(may(defeat(a(unit(nonLeader, having(remainingHp, atMost(4)))))))],
  watchful: [always(attached, onAttack(using(lookAt(topCards(1, aPlayer)), (it) => may(putOn('bottom', it)))))],
  'adventurer-sniper-rifle': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, action([Exhaust], forPhase(a(unit(undamaged, nonLeader, ground)), printedAs({ hp: 1 })))),
  ],
  'kill-switch': [whenPlayed(exhaust(attached))],
  'veiled-strength': [attachesTo(unit(nonLeader)), always(attached, Grit)],
  mastery: [thisCardIf(is(attached, unique), costsLess(1))],
  'betrayed-trust': [does(forPhase(a(unit(enemy)), dealsNoCombatDamage))],
  incapacitate: [does(forPhase(a(unit()), gets(-2, -2)))],
  'the-tree-remembers': [
    does(using(forPhase(a(unit(enemy)), losesAbilities()), (it) => when(is(it, costing(atMost(3))), defeat(it)))),
  ],
  'lost-and-forgotten': [does(ifYouDo(defeat(a(unit(nonLeader))), heal(3, yourBase)))],
};
