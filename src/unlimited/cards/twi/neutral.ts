// biome-ignore format: the names fill their lines
import {
  Ambush, a, allOf, always, among, anOpponent, anyNumberOf, attached, attachesTo, attackWith, BattleDroid, baseOf, by,
  CloneTrooper, Coordinate, card, controllerOf, costsLess, create, Defeated, deal, deals, defeat, defendingPlayer, does,
  draw, Exploit, each, eachPlayer, exactly, exhaust, forEachOf, forPhase, friendly, Grit, gets, ground, inDiscard,
  inHand, is, isLeader, isToken, isUpgrade, losesAbilities, may, named, nextPlayed, nonLeader, not, Overwhelm, onAttack,
  Played, putOn, Raid, Restore, returnToHand, Saboteur, Sentinel, select, thisCardIf, unit, upTo, using, wasDefeated,
  when, whenDefeated, whenever, whenPlayed, youControl,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

/** Cards with only Heroism or Villainy, or with no aspect. */

export const neutral: Declarations<typeof facts> = {
  'droid-starfighter': [Saboteur],
  'battle-droid-escort': [whenever([Played, Defeated], create(1, BattleDroid))],
  'dwarf-spider-droid': [Grit],
  'patrolling-aat': [Sentinel],
  'hailfire-tank': [Exploit(2)],
  'the-invisible-hand-imposing-flagship': [
    whenPlayed(create(4, BattleDroid)),
    onAttack(
      using(exhaust(anyNumberOf(unit(friendly, 'Separatist'))), (units) => deal(units.amount, baseOf(defendingPlayer))),
    ),
  ],
  'battle-droid-legion': [Exploit(2), whenDefeated(create(3, BattleDroid))],
  'grievouss-wheel-bike': [
    attachesTo(unit(not('Vehicle'))),
    thisCardIf(is(attached, named('General Grievous')), costsLess(2)),
    always(attached, Overwhelm),
  ],
  'droid-deployment': [does(create(2, BattleDroid))],
  'merciless-contest': [does(using(by(eachPlayer, select(a(unit(friendly, nonLeader)), -1)), defeat))],
  'execute-order-66': [
    does(
      using(deal(6, each(unit('Jedi'))), (jedi) =>
        forEachOf(each(unit(among(jedi), wasDefeated)), (it) => by(controllerOf(it), create(1, CloneTrooper))),
      ),
    ),
  ],
  '332nd-stalwart': [Coordinate(gets(1, 1))],
  'phase-ii-clone-trooper': [Ambush],
  'republic-commando': [Coordinate(Saboteur)],
  'eta-2-light-interceptor': [Restore(2)],
  'armored-saber-tank': [Sentinel],
  'tranquility-inspiring-flagship': [
    whenPlayed(may(returnToHand(a(unit('Republic', inDiscard))))),
    onAttack(nextPlayed(card('Republic'), 3, costsLess(1))),
  ],
  'at-te-vanguard': [Restore(3), whenDefeated(create(2, CloneTrooper))],
  'ahsokas-padawan-lightsaber': [
    attachesTo(unit(not('Vehicle'))),
    whenPlayed(when(is(attached, named('Ahsoka Tano')), may(attackWith(a(unit()))))),
  ],
  'heroes-on-both-sides': [
    does(forPhase(allOf(upTo(1, unit('Republic')), upTo(1, unit('Separatist'))), gets(2, 2), Saboteur)),
  ],
  'sword-and-shield-maneuver': [
    does(forPhase(each(unit(friendly, 'Trooper')), Raid(1)), forPhase(each(unit(friendly, 'Jedi')), Sentinel)),
  ],
  'drop-in': [does(create(2, CloneTrooper))],
  'aggrieved-parliamentarian': [whenPlayed(by(anOpponent, putOn('bottom', each(card(inDiscard)), 'random')))],
  'brain-invaders': [always(each(card(isLeader, not(isUpgrade))), losesAbilities('except Epic Actions'))],
  'hold-out-blaster': [attachesTo(unit(not('Vehicle'))), whenPlayed(may(deals(attached, 1, a(unit(ground)))))],
  'private-manufacturing': [
    does(draw(2), when(youControl(unit(isToken), 'no'), putOn('bottom', exactly(2, card(inHand))))),
  ],
};
