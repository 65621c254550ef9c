// biome-ignore format: the names fill their lines
import {
  a, action, afterwards, and, another, attackWith, card, damaged, deal, defeat, discardFromHand, draw, Exhaust,
  forAttack, friendly, gets, heal, ifYouDo, inDiscard, inHand, is, leader, may, Overwhelm, onAttack, pay,
  putInResources, putOnTopOrBottom, Restore, readyResources, returnToHand, Saboteur, self, startingHand, stillInPlay,
  topCard, unit, using, when, whenDeployed, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { train } from './phrases.ts';

const drawAndHeal = and(draw(), heal(2, yourBase));
const drawAndPutBack = [draw(), putOnTopOrBottom(a(card(inHand)))];

export const leadersAndBases: Declarations<typeof facts> = {
  'darth-vader-no-one-to-stop-us': leader({
    leaderSide: [action([pay(1), Exhaust, defeat(a(unit(friendly)))], drawAndHeal)],
    unitSide: [onAttack(ifYouDo(may(defeat(a(unit(another, friendly)))), drawAndHeal))],
  }),
  'rey-in-balance': leader({
    leaderSide: [action([pay(1), Exhaust], train(a(unit(damaged))))],
    unitSide: [onAttack(may(train(a(unit(damaged)))))],
  }),
  'kylo-ren-supreme-leader': leader({
    leaderSide: [action([Exhaust, discardFromHand()], train(a(unit())))],
    unitSide: [whenDeployed(may(returnToHand(a(unit(inDiscard)))))],
  }),
  'mace-windu-here-with-backup': leader({
    leaderSide: [action([pay(1), Exhaust], attackWith(a(unit()), Restore(2)))],
    unitSide: [Restore(2), whenDeployed(putInResources(topCard))],
  }),
  'darth-maul-mechanism-of-menace': leader({
    leaderSide: [action([pay(1), Exhaust], deal(1, a(unit())))],
    unitSide: [onAttack(may(deal(1, a(unit()))))],
  }),
  'luke-skywalker-i-have-to-face-him': leader({
    leaderSide: [startingHand(2)],
    unitSide: [Overwhelm, onAttack(ifYouDo(may(discardFromHand()), forAttack(self, gets(2, 0))))],
  }),
  'asajj-ventress-bald-and-beautiful': leader({
    leaderSide: [
      action(
        [Exhaust],
        using(attackWith(a(unit())), (it) => afterwards(when(is(it, stillInPlay), may(readyResources())))),
      ),
    ],
    unitSide: [Saboteur, onAttack(may(readyResources()))],
  }),
  'princess-leia-on-a-diplomatic-mission': leader({
    leaderSide: [action([pay(1), Exhaust], ...drawAndPutBack)],
    unitSide: [onAttack(...drawAndPutBack)],
  }),
};
