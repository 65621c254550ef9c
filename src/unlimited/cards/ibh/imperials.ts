// biome-ignore format: the names fill their lines
import {
  a, action, and, another, atMost, attackWith, base, by, costing, deal, defeat, discardFromHand, does, draw, Exhaust,
  each, eachOpponent, enemy, friendly, gets, ground, having, heal, ifYouDo, leader, may, nonLeader, onAttack, pay,
  power, Raid, Restore, ready, remainingHp, Sentinel, unit, upTo, when, whenDefeated, whenPlayed, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const imperials: Declarations<typeof facts> = {
  'darth-vader-dont-fail-me-again': leader({
    leaderSide: [action([pay(1), Exhaust], deal(1, a(base())))],
    unitSide: [onAttack(deal(2, a(base())))],
  }),
  'lambda-shuttle': [Restore(1)],
  'target-the-main-generator': [does(deal(2, a(base())))],
  'admiral-piett-in-command-now': [onAttack(when(youControl(unit('Aggression')), draw()))],
  'were-in-trouble': [does(deal(3, a(unit())))],
  'imperial-deck-officer': [action([Exhaust], heal(2, a(unit('Villainy'))))],
  'hoth-lieutenant': [whenPlayed(may(attackWith(a(unit(another)), gets(2, 0))))],
  'too-strong-for-blasters': [does(heal(2, a(unit())))],
  'general-veers-leading-the-assault': [
    whenPlayed(when(youControl(unit('Vigilance')), and(deal(2, a(base(enemy))), heal(2, yourBase)))),
  ],
  'e-web-gunner': [Raid(4)],
  'blizzard-force-at-st': [Sentinel],
  'avenger-hunting-the-rebels': [whenPlayed(deal(1, each(unit(another))))],
  'i-want-proof-not-leads': [does(draw(2), discardFromHand())],
  'surface-assault-bomber': [Raid(1)],
  'death-squadron-star-destroyer': [Sentinel],
  'admiral-ozzel-as-clumsy-as-he-is-stupid': [whenDefeated(by(eachOpponent, discardFromHand()))],
  'you-have-failed-me': [does(ifYouDo(defeat(a(unit(friendly))), ready(a(unit(friendly, having(power, atMost(5)))))))],
  'blizzard-one-veers-at-the-helm': [
    whenPlayed(may(defeat(a(unit(nonLeader, ground, having(remainingHp, atMost(3))))))),
  ],
  'the-desolation-of-hoth': [does(defeat(upTo(2, unit(enemy, costing(atMost(3))))))],
};
