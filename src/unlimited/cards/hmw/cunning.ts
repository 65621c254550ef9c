// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, actionPhaseStarts, allOf, always, among, and, anOpponent, another, aPlayer, arenas, asLongAs,
  atLeast, atMost, atRandom, attachesTo, base, by, card, choose, chooseA, chooseOne, controllerOf, costing, costsLess,
  count, Defeated, deal, defeat, defender, defending, discard, does, draw, each, enemy, entersPlay, entersPlayReady,
  entersReady, event, exhaust, exhausted, Fortify, forFree, forPhase, friendly, Grit, gainsEach, gets, giveBack, ground,
  Hidden, handOf, having, heal, ifYouDo, inDiscard, is, isAttacking, isDeployed, isFirstRound, isToken, its, later,
  leaderCard, lookAt, loses, may, moved, named, nonLeader, not, on, onAttack, onceEachPhase, ownerOf, Played, pay, play,
  plays, power, putOn, putOnTopOrBottom, Raid, raidValue, ready, readyResources, regroupStarts, returnToHand, reveal,
  Saboteur, Sentinel, Shielded, select, self, showsTopCard, takeControl, thatCard, thisCardIf, times, topCard, topCards,
  unique, unit, upgrade, using, when, whenDefeated, whenever, whenPlayed, withChosen, withKeyword, you, youControl,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { duplicate } from './own-terms.ts';
import {
  attackWithTwoMore,
  basedOn,
  baseGains,
  createABeast,
  survivesDamage,
  weaken,
  weakenAUnit,
  weakened,
  withAllyOrBase,
} from './phrases.ts';

const interrogate = using(lookAt(handOf(anOpponent)), (hand) =>
  ifYouDo(may(discard(a(card(among(hand))))), (it) => by(ownerOf(it), draw())),
);
const returnACheapUpgrade = returnToHand(a(upgrade(costing(atMost(3)))));

export const cunning: Declarations<typeof facts> = {
  'mae-kill-the-dream': [Ambush, Shielded, Grit],
  'yoda-trickster-in-exile': [
    Hidden,
    whenDefeated(when(is(moved(self), inDiscard), ifYouDo(may(putOn('top', moved(self))), heal(2, a(base()))))),
  ],
  'boss-lyonie-hypnotized': [whenever([Played, Attack], may(duplicate(a(upgrade(isToken, on(unit(another)))))))],
  'mysterious-disappearance': [
    does(
      using(by(aPlayer, select(a(unit(friendly, nonLeader)), -1)), (it) =>
        ifYouDo(may(defeat(it)), by(it.player, createABeast)),
      ),
    ),
  ],
  'qimir-everyone-has-a-weakness': [
    whenDefeated(using(may(discard(topCard)), (it) => when(is(it, not(card('Villainy'))), weaken(a(unit(enemy)))))),
  ],
  'cid-scaleback-cant-be-trusted': [whenPlayed(using(by(anOpponent, select(a(unit(friendly)), -1)), weaken))],
  'treacherous-pyke': [Ambush, Saboteur],
  'geonosian-picador': [whenPlayed(createABeast, weaken(a(unit(friendly))))],
  'rish-loo-traitorous-minister': [
    Hidden,
    whenPlayed(using(takeControl(a(unit(enemy, nonLeader, weakened))), (it) => later(regroupStarts, giveBack(it)))),
  ],
  'sandtrooper-squad': [Ambush, Raid(1)],
  'inferno-squad-we-can-grieve-later': [
    whenever([Played, Defeated], may(choose(a(unit()), (it) => and(deal(1, it), weaken(it))))),
  ],
  'victor-squadron-in-attack-formation': [entersPlayReady(self)],
  'nightbrother-mauls-gauntlet': [
    whenPlayed(
      ifYouDo(may(play(unit(inDiscard), costsLess(3), entersReady)), (it) => later(regroupStarts, defeat(it))),
    ),
  ],
  'intelligence-agency': [Fortify, baseGains(always(self, showsTopCard)), whenPlayed(interrogate)],
  'the-tarkin-doctrine-protect-and-punish': [
    Fortify,
    baseGains(whenever(plays(you, upgrade('Fortification')), exhaust(a(unit(enemy))))),
    whenPlayed(when(youControl(card(named('Grand Moff Tarkin'))), forPhase(a(unit(enemy)), gets(-3, 0)))),
  ],
  maim: [does(using(deal(1, a(unit())), exhaust))],
  'luke-skywalker-dreaming-farmboy': [Raid(1), entersPlayReady(self, isFirstRound)],
  'corona-squadron-x-wing': [onAttack(may(readyResources()))],
  'sol-compassionate-guardian': [Shielded, onAttack(forPhase(self, Sentinel))],
  'tech-i-thought-it-was-obvious': [whenever(survivesDamage, may(exhaust(a(unit()))))],
  'the-chieftain-here-since-the-oceans-dried': [
    always(self, gainsEach(Raid, count(unit(another, friendly, 'Tusken')))),
    always(each(unit(defending, friendly, 'Tusken')), (it) => gets(its(raidValue, it), 0)),
  ],
  'tribubble-bongo-sub': [Shielded, Raid(3)],
  'phee-genoa-liberator-of-ancient-wonders': [
    Hidden,
    whenever(isDeployed(leaderCard(enemy)), ifYouDo(by(controllerOf(thatCard), may(pay(2))), [], exhaust(thatCard))),
  ],
  'l3-37-were-programmed-to-learn': [
    onceEachPhase(
      whenever(plays(you, event(costing(atMost(3)))), when(is(thatCard, inDiscard), may(play(thatCard, forFree)))),
    ),
  ],
  'insurgent-camp': [
    Fortify,
    whenever(plays(you, unit(having(power, atMost(3)))), ifYouDo(may(defeat(self)), ready(thatCard))),
  ],
  'dont-touch-anything': [does(deal(3, atRandom(unit(enemy))))],
  'new-tactics': [does(choose(a(unit(nonLeader)), (it) => by(ownerOf(it), putOnTopOrBottom(it))))],
  'clever-trapper': [Ambush],
  'teeka-youre-in-luck': [whenPlayed(chooseOne(forPhase(a(unit()), Sentinel), forPhase(a(unit()), loses('Sentinel'))))],
  'sandcrawler-sales-team': [Saboteur, whenPlayed(when(basedOn('Tatooine'), may(returnACheapUpgrade)))],
  'therm-scissorpunch-boastful-gambler': [
    whenever(
      actionPhaseStarts,
      using(reveal(allOf(topCard, topCards(1, anOpponent))), (them) => {
        const loss = times(-2, count(card(among(them), costing(atLeast(3)))));
        return forPhase(self, gets(loss, loss));
      }),
    ),
  ],
  'tusken-raider': [Raid(3)],
  'boba-fett-family-found': [
    Ambush,
    whenever(entersPlay(unit(friendly, withKeyword('Ambush'))), forPhase(thatCard, Raid(1), Saboteur)),
  ],
  'gungan-battle-wagon': [Sentinel],
  'horizon-chaser': [Raid(2)],
  'lakeside-shaaks': [whenPlayed(readyResources())],
  'lurking-wampa': [Hidden],
  'raiding-party': [Raid(6), whenPlayed(when(withAllyOrBase('Tusken', 'Tatooine'), may(exhaust(a(unit(ground))))))],
  'dragonboat-freighter': [whenPlayed(using(may(weakenAUnit), (it) => when(is(it, unique), exhaust(it))))],
  'mon-cal-cruiser': [whenPlayed(chooseOne(attackWithTwoMore, interrogate))],
  'awakened-exogorth': [Hidden, asLongAs(isAttacking(self), defender, gets(-3, 0))],
  'ritual-dragon': [Saboteur, entersPlayReady(unit(friendly), basedOn('Tatooine'))],
  'gaderffii-stick': [attachesTo(unit(not('Vehicle'), having(power, atMost(3))))],
  'booma-ball': [whenPlayed(may(returnACheapUpgrade))],
  'easy-prey': [does(createABeast), does(using(by(anOpponent, createABeast), weaken))],
  'exploit-confidence': [does(returnToHand(a(unit(nonLeader, having(power, atLeast(6))))))],
  sandstorm: [
    thisCardIf(basedOn('Tatooine'), costsLess(1)),
    does(using(chooseA(arenas), (arena) => weaken(each(unit(exhausted, enemy, withChosen(arenas, arena)))))),
  ],
  howl: [does(createABeast), does(may(returnToHand(a(unit(nonLeader)))))],
};
