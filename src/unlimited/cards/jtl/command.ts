// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, always, and, anOpponent, another, aPlayer, arenas, asLongAs, atMost, attached, attaches,
  attachesTo, attachTo, attackWith, cantAttackBases, cantBe, card, choose, chooseA, controlledBy,controllerOf, costing, costsLess,
  count, create, Defeated, damageDealt, deal, deals, defeat, detachAsUnit, detaches, different, dividedBy, does, draw,
  draws, duringActionPhase, Experience, each, enemy, evenIfExhausted, exhaust, forEachOf, forFree, forPhase, friendly,
  gets, give, giveBack, ground, ifYouDo, inArenaOf, inDiscard, indirect, instead, is, isAttacking, isDefeated, isToken,
  its, may, moveTo, names, nextPlayed, not, Overwhelm, oneOrMore, or, otherThan, outnumbers, Piloting, Played,
  PlayedAsUnit, pay, pilot, play, power, provided, putInResources, Raid, Restore, ready, replaceWith, resourcesOf,
  Sentinel, searchAndDraw, self, space, survivesAttack, TieFighter, takeControl, thatCard, thatHost, thisCard, topCard,
  unit, upgrade, upTo, using, when, whenDefeated, whenever, whenPlayed, withChosen, 
  withOpponent, XWing, you, youControl,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { halvesPayments } from './own-terms.ts';
import { friendlyPilot, inBothArenas, piloted, vacantVehicle } from './phrases.ts';

const shipToSteal = unit(or('Fighter', 'Transport'), not(piloted));
const forEachOtherPilot = gets(count(or(unit(another, friendly, 'Pilot'), upgrade(another, friendly, 'Pilot'))), 0);
const staysInPlay = always(self, cantBe('defeated', 'returned to hand'));
const differentNames = different(names, unit(friendly));

export const command: Declarations<typeof facts> = {
  'first-order-tie-fighter': [asLongAs(youControl(unit(isToken)), self, Raid(1))],
  'kijimi-patrollers': [whenPlayed(create(1, TieFighter))],
  'pantoran-starship-thief': pilot(
    [
      whenPlayed(
        ifYouDo(
          may(pay(3)),
          using(attachTo(self, a(shipToSteal)), (it) => takeControl(it)),
        ),
      ),
    ],
    [attachesTo(shipToSteal), whenever(detaches(self, unit()), giveBack(thatHost))],
  ),
  'wingman-victor-two-mauler-mithel': pilot([Piloting(1, 'Command', 'Villainy')], [whenPlayed(create(1, TieFighter))]),
  'victor-leader-leading-from-the-front': [always(each(unit(another, friendly, space)), gets(1, 1))],
  'wingman-victor-three-backstabber': pilot(
    [Piloting(1, 'Command', 'Villainy')],
    [whenPlayed(may(give(1, Experience, a(unit(otherThan(attached))))))],
  ),
  'tie-ambush-squadron': [Ambush, whenever([Played, Defeated], create(1, TieFighter))],
  'captain-phasma-on-my-command': [
    whenever([Played, Attack], may(forPhase(a(unit(another, 'First Order')), gets(2, 2)))),
  ],
  'the-invisible-hand-crawling-with-vultures': [
    whenever(
      [Played, survivesAttack(self)],
      using(may(searchAndDraw(8, a(unit('Droid')))), (it) =>
        when(is(it, costing(atMost(2))), may(play(it, 'as a unit', forFree))),
      ),
    ),
  ],
  'executor-might-of-the-empire': [Overwhelm, whenever([Played, Attack, Defeated], create(3, TieFighter))],
  'apology-accepted': [does(defeat(a(unit(friendly))), may(give(2, Experience, a(unit()))))],
  'scramble-fighters': [does(using(create(8, TieFighter), (them) => [ready(them), forPhase(them, cantAttackBases)]))],
  'nien-nunb-loyal-co-pilot': pilot(
    [always(self, forEachOtherPilot), Piloting(1, 'Command', 'Heroism')],
    [always(attached, forEachOtherPilot)],
  ),
  'luke-skywalker-you-still-with-me': pilot(
    [Piloting(3, 'Command', 'Heroism')],
    [instead(isDefeated(self), replaceWith(may(detachAsUnit(self))))],
  ),
  'blue-leader-scarif-air-support': [
    Ambush,
    whenPlayed(ifYouDo(may(pay(2)), and(moveTo('ground', self), give(2, Experience, self)))),
  ],
  'leia-organa-pilots-to-your-stations': [
    Restore(1),
    whenPlayed(may(attackWith(a(or(unit('Pilot'), unit(piloted))), gets(1, 0), Restore(1)))),
  ],
  'snap-wexley-resistance-recon-flier': pilot(
    [whenever([PlayedAsUnit, Attack], nextPlayed(card('Resistance'), costsLess(1))), Piloting(2, 'Command', 'Heroism')],
    [whenPlayed(searchAndDraw(5, a(card('Resistance'))))],
  ),
  'veteran-fleet-officer': [whenPlayed(create(1, XWing))],
  'poe-dameron-one-hell-of-a-pilot': [
    whenever(PlayedAsUnit, create(1, XWing), may(attachTo(self, a(vacantVehicle)))),
    Piloting(2, 'Command', 'Heroism'),
  ],
  'red-leader-form-up': [
    thisCard(costsLess(count(friendlyPilot))),
    whenever(attaches(upgrade('Pilot'), self), create(1, XWing)),
  ],
  'resistance-blue-squadron': [whenPlayed(may(deal(count(unit(friendly, space)), a(unit()))))],
  'chewbacca-faithful-first-mate': pilot(
    [staysInPlay, Piloting(3, 'Command', 'Heroism')],
    [always(attached, staysInPlay)],
  ),
  'raddus-holdos-final-command': [
    asLongAs(youControl(card(another, 'Resistance')), self, Sentinel),
    whenDefeated(deal(its(power, self), a(unit(enemy)))),
  ],
  'the-starhawk-prototype-battleship': [Ambush, always(self, halvesPayments)],
  'unity-of-purpose': [does(forPhase(each(unit(friendly)), gets(differentNames, differentNames)))],
  'bunker-defender': [asLongAs(youControl(unit('Vehicle')), self, Sentinel)],
  'clone-pilot': [Piloting(2, 'Command')],
  'jarek-yeager-coordinating-with-the-resistance': pilot(
    [Piloting(2, 'Command')],
    [asLongAs(inBothArenas, attached, Sentinel)],
  ),
  'scouting-headhunter': [Sentinel],
  'seasoned-fleet-admiral': [
    Raid(1),
    whenever(provided(oneOrMore(draws(anOpponent, card())), duringActionPhase), may(give(1, Experience, a(unit())))),
  ],
  'eager-escort-fighter': [Ambush],
  'adept-arc-170': [Restore(2)],
  'clone-combat-squadron': [
    always(self, gets(count(unit(another, friendly, space)), count(unit(another, friendly, space)))),
  ],
  'dornean-gunship': [whenPlayed(indirect(count(unit(friendly, 'Vehicle')), aPlayer))],
  'general-draven-doing-what-must-be-done': [whenever([Played, Attack], create(1, XWing))],
  'mc30-assault-frigate': [Overwhelm, Raid(1)],
  'resupply-carrier': [whenPlayed(may(putInResources(topCard)))],
  'dorsal-turret': [
    attachesTo(unit('Vehicle')),
    always(
      attached,
      whenever(provided(damageDealt({ by: self, kind: 'combat', to: unit() }), isAttacking(self)), defeat(thatCard)),
    ),
  ],
  salvage: [does(using(play(unit('Vehicle', inDiscard)), (it) => deal(1, it)))],
  'all-wings-report-in': [does(using(exhaust(upTo(2, unit(friendly, space))), (them) => create(them.amount, XWing)))],
  dogfight: [does(attackWith(a(unit()), evenIfExhausted, cantAttackBases))],
  'tandem-assault': [does(ifYouDo(attackWith(a(unit(space))), attackWith(a(unit(ground)), gets(2, 0))))],
  'air-superiority': [
    does(
      withOpponent(anOpponent, (them) =>
        when(outnumbers(you, unit(space), them), deal(4, a(unit(ground, controlledBy(them))))),
      ),
    ),
  ],
  eject: [does(detachAsUnit(a(upgrade('Pilot'))), draw())],
  'lightspeed-assault': [
    does(
      ifYouDo(defeat(a(unit(friendly, space))), (ship) =>
        ifYouDo(deal(its(power, ship), a(unit(enemy, space))), (foe) => indirect(its(power, foe), controllerOf(foe))),
      ),
    ),
  ],
  'focus-fire': [
    does(
      choose(a(unit()), (it) =>
        forEachOf(each(unit(friendly, 'Vehicle', inArenaOf(it))), (ship) => deals(ship, power, it)),
      ),
    ),
  ],
  'timely-reinforcements': [
    does(
      using(
        withOpponent(anOpponent, (them) => create(dividedBy(2, resourcesOf(them)), XWing)),
        (ships) => forPhase(ships, Sentinel),
      ),
    ),
  ],
  'turbolaser-salvo': [
    does(
      using(chooseA(arenas), (arena) =>
        deals(a(unit(friendly, space)), power, each(unit(enemy, withChosen(arenas, arena)))),
      ),
    ),
  ],
};
