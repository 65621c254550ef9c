// biome-ignore format: the names fill their lines
import {
  Attack, a, action, always, and, anOpponent, another, asLongAs, atLeast, atMost, attached, attacker,
  BattleDroid, base, CloneTrooper, Coordinate, cantAttack, card, cardsPlayed, choose, chooseA, choosePlayer,
  controlledBy, controllerOf, controls, costing, costsLess, count, create, damageDealt, damaged, deal, defeat, discard,
  dividedBy, does, draw, drawThese, Exhaust, Exploit, each, enemy, entersPlay, exactly, exhaust, forPhase, friendly,
  Grit, gets, ground, happened, having, heal, ifYouDo, ignoringPenalty, inAnyDiscard,inForce, inHand, instead, is,
  isDefeated, isDefending, isHealed, its, lookAt, may, names, nonLeader, nthThisPhase, ofKind, on, onAttack, onDefense,
  or, otherThan, outnumbers, Played, pay, play, plays, power, prevent, Restore, regroupStarts, remainingHp, reveal,
  Sentinel, self, space, survivesAttack, thereIs, thisCardIf, together, topCard, topCards, undamaged, unique, unit,
  unitOrBase, upgrade, upTo, using, when, whenDefeated, whenever, whenPlayed, which, withChosen, you, youControl,
  youHaveInitiative, yourBase, 
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { reattachTo } from './own-terms.ts';

export const vigilance: Declarations<typeof facts> = {
  'rune-haako-scheming-second': [
    whenPlayed(when(happened(isDefeated(unit(friendly))), may(forPhase(a(unit()), gets(-1, -1))))),
  ],
  'wartime-trade-official': [whenDefeated(create(1, BattleDroid))],
  'calculating-magnaguard': [whenever([Played, isDefeated(unit(friendly))], forPhase(self, Sentinel))],
  'general-grievous-trophy-collector': [
    cardsPlayed(you, upgrade('Lightsaber', on(self)), ignoringPenalty()),
    onAttack(when(thereIs(upgrade('Lightsaber', on(self)), atLeast(4)), defeat(exactly(4, unit(enemy))))),
  ],
  'morgan-elsbeth-keeper-of-many-secrets': [
    Restore(1),
    onAttack(ifYouDo(may(defeat(a(unit(another, friendly)))), draw())),
  ],
  'devastating-gunship': [Grit, whenPlayed(defeat(a(unit(enemy, having(remainingHp, atMost(2))))))],
  'droideka-security': [Exploit(2), Sentinel],
  'providence-destroyer': [Exploit(2), onAttack(forPhase(a(unit(enemy, space)), gets(-2, -2)))],
  'malevolence-grievouss-secret-weapon': [
    Exploit(4),
    Restore(2),
    whenPlayed(forPhase(a(unit(enemy)), gets(-4, 0), cantAttack)),
  ],
  'a-fine-addition': [
    does(when(happened(isDefeated(unit(enemy))), play(upgrade(or(inHand, inAnyDiscard)), ignoringPenalty()))),
  ],
  'lethal-crackdown': [does(using(defeat(a(unit(nonLeader))), (it) => deal(its(power, it), yourBase)))],
  'barriss-offee-unassuming-apprentice': [always(each(unit(friendly, which(isHealed))), gets(1, 0))],
  'outspoken-representative': [
    asLongAs(youControl(unit(another, 'Republic')), self, Sentinel),
    whenDefeated(create(1, CloneTrooper)),
  ],
  'kashyyyk-defender': [
    Grit,
    whenPlayed(using(heal(upTo(2), a(unit(another))), (healed) => deal(healed.amount, self))),
  ],
  '41st-elite-corps': [Coordinate(gets(0, 3))],
  'captain-typho-protecting-the-senator': [whenever([Played, Attack], forPhase(a(unit()), Sentinel))],
  'satine-kryze-committed-to-peace': [
    always(each(unit()), action([Exhaust], discard(topCards(dividedBy(2, its(remainingHp, self), 'up'), anOpponent)))),
  ],
  'obi-wans-aethersprite-this-is-why-i-hate-flying': [
    whenever([Played, Attack], may(together(deal(1, self), deal(2, a(unit(another, space)))))),
  ],
  'knight-of-the-republic': [onDefense(create(1, CloneTrooper))],
  'luminara-unduli-soft-spoken-master': [Coordinate(Grit), whenPlayed(heal(count(unit(friendly)), a(base())))],
  'for-the-republic': [
    thisCardIf(youControl(unit('Republic'), atLeast(3)), costsLess(2)),
    always(attached, Coordinate(Restore(2))),
  ],
  'hello-there': [does(forPhase(a(unit(which(entersPlay))), gets(-4, -4)))],
  'finn-on-the-run': [
    whenever(
      survivesAttack(self),
      choose(a(unit(unique)), (it) => inForce('phase', instead(damageDealt({ to: it }), prevent(1)))),
    ),
  ],
  'duchesss-champion': [asLongAs(controls(anOpponent, unit(), atLeast(3)), self, Sentinel)],
  equalize: [
    does(
      using(forPhase(a(unit()), gets(-2, -2)), (it) =>
        when(outnumbers(controllerOf(it), unit(), you), forPhase(a(unit(otherThan(it))), gets(-2, -2))),
      ),
    ),
  ],
  'compassionate-senator': [action([pay(2), Exhaust], heal(2, a(unitOrBase())))],
  'padawan-starfighter': [asLongAs(youControl(or(unit('Force'), upgrade('Force'))), self, gets(1, 1))],
  'royal-guard-attache': [whenPlayed(deal(2, self))],
  'trade-federation-shuttle': [whenPlayed(when(youControl(unit(damaged)), create(1, BattleDroid)))],
  'infantry-of-the-212th': [Coordinate(Sentinel)],
  'daughter-of-dathomir': [asLongAs(is(self, undamaged), self, Restore(2))],
  'vulture-interceptor-wing': [onAttack(forPhase(a(unit(enemy)), gets(-1, -1)))],
  'ki-adi-mundi-composed-and-confident': [
    Coordinate(whenever(nthThisPhase(2, plays(anOpponent, card())), may(draw(2)))),
  ],
  'falchion-ion-tank': [Sentinel],
  'multi-troop-transport': [Exploit(2), onAttack(create(1, BattleDroid))],
  'the-zillo-beast-awoken-from-the-depths': [
    whenPlayed(forPhase(each(unit(enemy, ground)), gets(-5, 0))),
    whenever(regroupStarts, heal(5, self)),
  ],
  foresight: [
    always(
      attached,
      whenever(
        regroupStarts,
        using(chooseA(names), (name) =>
          using(lookAt(topCard), (it) => when(is(it, withChosen(names, name)), may(and(reveal(it), drawThese(it))))),
        ),
      ),
    ),
  ],
  'roger-roger': [whenDefeated(reattachTo(a(unit(friendly, ofKind(BattleDroid)))))],
  'perilous-position': [whenPlayed(exhaust(attached))],
  'unshakeable-will': [always(attached, Sentinel)],
  'i-have-the-high-ground': [
    does(choose(a(unit(friendly)), (it) => inForce('phase', asLongAs(isDefending(it), attacker, gets(-4, 0))))),
  ],
  'grievous-reassembly': [does(heal(3, a(unit())), create(1, BattleDroid))],
  'guarding-the-way': [
    does(using(forPhase(a(unit()), Sentinel), (it) => when(youHaveInitiative, forPhase(it, gets(2, 2))))),
  ],
  'disruptive-burst': [does(forPhase(each(unit(enemy)), gets(-1, -1)))],
  'death-by-droids': [does(defeat(a(unit(costing(atMost(3))))), create(2, BattleDroid))],
  'the-invasion-of-christophsis': [
    Exploit(4),
    does(using(choosePlayer(anOpponent), (them) => defeat(each(unit(controlledBy(them.player)))))),
  ],
};
