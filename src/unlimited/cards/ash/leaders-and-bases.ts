// biome-ignore format: the names fill their lines
import {
  Advantage, a, action, always, anOpponent, another, asLongAs, atLeast, attacker, attackWith, base,
  baseDamageThisAttack, both, by, choose, chooseOne, compare, controlledBy, costing, costsLess, count, create, creates,
  deal, defeat, defender, defending, defendingPlayer, deploy, deploysIf, draw, Exhaust, each, entersPlay, entersReady,
  equalTo, exhaust, exhausted, forAttack, forPhase, friendly, gaining, gainsKeywordsOf, gets, give, greatest, ground,
  happened, having, heal, ifYouDo, inArenaOf, inDiscard, inHand, inResources, is, isAttacking, isDefeated, isReady, its,
  leader, lessThan, Mandalorian, may, nextPlayed, nonLeader, Overwhelm, on, onAttack, onceEachRound, or, otherThan,
  outnumbers, pay, play, plays, plus, power, putInResources, Restore, remainingHp, resourcesOf, Saboteur, Sentinel,
  Shielded, Support, self, space, takesInitiative, thatCard, topCard, unique, unit, upgrade, when, whenAttackEnds,
  whenever, which, you, youControl, youHaveInitiative, yourBase,
} from '../../terms/index.ts';
import type { Description, Effect } from '../../terms/shapes.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { friendlyAttackEnds } from './phrases.ts';

const playUpgradeFromResources = (hosts: Description): Effect => play(upgrade(inResources, on(hosts)));
const exhaustAFriend = exhaust(a(unit(friendly)));
const deployReady = play(unit(inHand), entersReady);
const nextIsShielded = nextPlayed(unit(), gaining(Shielded));
const rallyMandalore = when(both(youControl(unit(ground)), youControl(unit(space))), create(1, Mandalorian));
const damageWithoutDefeating = deal(1, a(unit(having(remainingHp, atLeast(2)))));
const dealtThreeToBase = compare(baseDamageThisAttack, atLeast(3));
const giveAnotherAdvantage = give(1, Advantage, a(unit(otherThan(thatCard))));
const giveAdvantagePerAlly = (units: Description): Effect =>
  choose(a(units), (it) => give(count(unit(friendly, otherThan(it))), Advantage, it));
const exhaustByBaseDamage = exhaust(a(unit(costing(lessThan(baseDamageThisAttack)))));
const newcomer = [plays(you, unit()), creates(you, unit())];

export const leadersAndBases: Declarations<typeof facts> = {
  'the-armorer-steel-shapes-us': leader({
    leaderSide: [
      action([Exhaust], ifYouDo(playUpgradeFromResources(unit(which(entersPlay))), putInResources(topCard))),
    ],
    unitSide: [whenAttackEnds(ifYouDo(may(playUpgradeFromResources(unit(friendly))), putInResources(topCard)))],
  }),
  'fennec-shand-ready-for-war': leader({
    leaderSide: [action([pay(1), Exhaust, exhaustAFriend], deployReady)],
    unitSide: [Saboteur, action([pay(1), exhaustAFriend], deployReady)],
  }),
  'baylan-skoll-power-beyond-dream': leader({
    leaderSide: [
      action(
        [pay(1), Exhaust],
        choose(a(unit(friendly)), (it) => when(youControl(unit(inArenaOf(it)), equalTo(1)), forPhase(it, gets(2, 2)))),
      ),
    ],
    unitSide: [
      onAttack(
        may(
          choose(a(unit(friendly, nonLeader)), (it) =>
            when(youControl(unit(nonLeader, inArenaOf(it)), equalTo(1)), forPhase(it, gets(2, 2), Sentinel)),
          ),
        ),
      ),
    ],
  }),
  'grand-admiral-thrawn-victory-is-mine': leader({
    leaderSide: [
      action(
        [Exhaust],
        attackWith(
          a(unit()),
          when(
            compare(count(unit(friendly)), equalTo(count(unit(controlledBy(defendingPlayer))))),
            forAttack(attacker, Restore(2)),
          ),
        ),
      ),
    ],
    unitSide: [
      Restore(2),
      onAttack(
        when(outnumbers(you, unit(), defendingPlayer), may(defeat(a(unit(nonLeader, controlledBy(defendingPlayer)))))),
      ),
    ],
  }),
  'luke-skywalker-i-can-save-him': leader({
    leaderSide: [whenever(friendlyAttackEnds, ifYouDo(may(exhaust(self)), heal(1, thatCard)))],
    unitSide: [whenever(friendlyAttackEnds, or(heal(2, thatCard), heal(2, yourBase)))],
  }),
  'sabine-wren-bargaining-on-belief': leader({
    leaderSide: [action([Exhaust], ifYouDo(by(anOpponent, give(2, Advantage, a(unit(friendly)))), nextIsShielded))],
    unitSide: [onAttack(nextIsShielded)],
  }),
  'grand-admiral-sloane-holding-the-empire-together': leader({
    leaderSide: [
      action([Exhaust], chooseOne(...[ground, space].map((arena) => forPhase(each(unit(arena)), Sentinel, Overwhelm)))),
    ],
    unitSide: [Overwhelm, always(each(unit(another, friendly)), Overwhelm, Sentinel)],
  }),
  'moff-gideon-indomitable-warlord': leader({
    leaderSide: [
      action([Exhaust], when(happened(isDefeated(unit(friendly, 'Imperial'))), play(unit(inHand), costsLess(1)))),
    ],
    unitSide: [
      always(
        self,
        gainsKeywordsOf(
          unit('Imperial', inDiscard),
          'Ambush',
          'Grit',
          'Hidden',
          'Overwhelm',
          'Saboteur',
          'Sentinel',
          'Shielded',
          'Support',
        ),
      ),
    ],
  }),
  'ahsoka-tano-trust-in-the-force': leader({
    leaderSide: [
      action([Exhaust], forPhase(a(unit(having(power, lessThan(greatest(power, unit(friendly)))))), gets(2, 0))),
    ],
    unitSide: [Support, onAttack(may(forPhase(a(unit(having(power, lessThan(its(power, self))))), gets(2, 0))))],
  }),
  'bo-katan-kryze-reclaiming-mandalore': leader({
    leaderSide: [action([pay(2), Exhaust], rallyMandalore)],
    deploysBy: [deploysIf(compare(plus(resourcesOf(you), count(unit(friendly, 'Mandalorian'))), atLeast(10)))],
    unitSide: [always(each(unit(another, friendly, 'Mandalorian')), gets(1, 0)), onAttack(rallyMandalore)],
  }),
  'cad-bane-still-faster-than-you': leader({
    leaderSide: [action([Exhaust], damageWithoutDefeating)],
    unitSide: [Overwhelm, onAttack(may(damageWithoutDefeating))],
  }),
  'vane-quarrelsome-pirate': leader({
    leaderSide: [action([Exhaust, defeat(a(upgrade(friendly)))], deal(2, a(base())))],
    unitSide: [onAttack(ifYouDo(may(defeat(a(upgrade(friendly)))), deal(2, a(or(unit(defending), base())))))],
  }),
  'ezra-bridger-its-now-or-never': leader({
    leaderSide: [
      whenever(friendlyAttackEnds, when(dealtThreeToBase, ifYouDo(may(exhaust(self)), giveAnotherAdvantage))),
    ],
    unitSide: [Saboteur, whenever(friendlyAttackEnds, when(dealtThreeToBase, may(giveAnotherAdvantage)))],
  }),
  'the-mandalorian-we-cant-keep-running': leader({
    leaderSide: [whenever(takesInitiative(you), ifYouDo(may(pay(1)), draw()))],
    unitSide: [Support, onAttack(when(youHaveInitiative, may(draw())))],
  }),
  'emperor-palpatine-according-to-my-design': leader({
    leaderSide: [action([Exhaust], giveAdvantagePerAlly(unit(friendly, exhausted)))],
    unitSide: [onAttack(may(giveAdvantagePerAlly(unit(another, friendly, exhausted))))],
  }),
  'shin-hati-eager-adversary': leader({
    leaderSide: [whenever(friendlyAttackEnds, ifYouDo(may(exhaust(self)), exhaustByBaseDamage))],
    unitSide: [onceEachRound(whenever(friendlyAttackEnds, may(exhaustByBaseDamage)))],
  }),
  'greef-karga-gracious-magistrate': leader({
    leaderSide: [whenever(newcomer, ifYouDo(may(exhaust(self)), give(1, Advantage, thatCard)))],
    unitSide: [whenever(newcomer, give(1, Advantage, thatCard))],
  }),
  'grogu-charming-companion': leader({
    deploysBy: [whenever(plays(you, unit(unique, costing(atLeast(4)))), when(is(self, isReady), may(deploy)))],
    unitSide: [
      always(each(unit(another, friendly, defending)), gets(1, 0)),
      asLongAs(isAttacking(unit(another, friendly)), defender, gets(-1, 0)),
    ],
  }),
};
