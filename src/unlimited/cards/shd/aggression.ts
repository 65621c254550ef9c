// biome-ignore format: the names fill their lines
import {
  Attack, a, action, always, and, anOpponent, another, aPlayer, asLongAs, atLeast, atMost, attached, attachesTo,
  attachTo, attacker, attacksAndDefeats, attackWith, attackWithSeveral, Bounty, base, baseOf, by, cantAttackBases, card,
  choose, chooseModes, controlledBy, controllerOf, cost, costing, costsLess, count, damage, damageDealt, damaged, deal,
  defeat, defeats, defendingPlayer, depending, discard, discardFromHand, discards, divide, does, draw, Experience, each,
  eligibleFor, enemy, exhausted, forAttack, forEachOf, forFree, forItsNextAction, forPhase, friendly, Grit, gets, give,
  ground, guarding, happened, having, heal, hostOf, ifYouDo, ignoringPenalty, inDiscard, inHand, inHandOf, instead, is,
  isAttacking, isCaptured, isDefeated, isDiscarded, its, may, moved, named, not, Overwhelm, on, onArrival, onAttack,
  onceEachRound, or, outnumbers, Played, pay, payCostOf, play, plays, Raid, ready, replaceWith, resource, Saboteur,
  Smuggle, Smuggled, self, so, takeControl, thatCard, thatPlayer, thereIs, thisCardIf, unique, unit, unitOrBase,
  upgrade, upgraded, upTo, using, wasPlayed, when, whenDefeated, whenever, whenPlayed, withKeyword, worksFrom, you,
  youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { eachRicherOpponent, mustAttack } from './own-terms.ts';

const anEnemyHasABounty = thereIs(unit(enemy, withKeyword('Bounty')));

export const aggression: Declarations<typeof facts> = {
  'dengar-the-demolisher': [whenever(plays(you, upgrade(on(unit()))), may(deal(1, hostOf(thatCard))))],
  'guavian-antagonizer': [Saboteur, Bounty(draw())],
  'kylos-tie-silencer-ruthlessly-efficient': [
    worksFrom('discard', action([], when(happened(so(isDiscarded(self), 'from hand or deck')), play(self)))),
  ],
  'death-watch-loyalist': [Grit, Overwhelm],
  'punishing-one-dengars-jumpmaster': [onceEachRound(whenever(isDefeated(unit(enemy, upgraded)), may(ready(self))))],
  'jango-fett-renowned-bounty-hunter': [
    asLongAs(isAttacking(self, unit(withKeyword('Bounty'))), self, gets(3, 0), Overwhelm),
    whenever(attacksAndDefeats(self, unit()), draw()),
  ],
  'krrsantan-muscle-for-hire': [
    whenPlayed(when(anEnemyHasABounty, may(ready(self)))),
    onAttack(may(deal(its(damage, self), a(unit(ground))))),
  ],
  'trandoshan-hunters': [Overwhelm, whenPlayed(when(anEnemyHasABounty, give(1, Experience, self)))],
  'kylo-ren-killing-the-past': [
    thisCardIf(youControl(card(named('Rey'))), ignoringPenalty('Villainy')),
    onAttack(
      using(forPhase(a(unit()), gets(2, 0)), (it) => when(is(it, unit(not('Villainy'))), give(1, Experience, it))),
    ),
  ],
  'pre-vizsla-power-hungry': [
    whenever(
      [Played, Attack],
      ifYouDo(may(payCostOf(a(upgrade(on(unit(another, not('Vehicle'))))))), (it) => [
        takeControl(it),
        when(is(self, eligibleFor(it)), attachTo(it, self), defeat(it)),
      ]),
    ),
  ],
  ruthlessness: [always(attached, whenever(attacksAndDefeats(self, unit()), deal(2, baseOf(defendingPlayer))))],
  'give-in-to-your-anger': [does(using(deal(1, a(unit(enemy))), (it) => forItsNextAction(it, mustAttack)))],
  headhunting: [
    does(
      attackWithSeveral(
        3,
        unit(),
        cantAttackBases,
        when(is(attacker, unit('Bounty Hunter')), forAttack(attacker, gets(2, 0))),
      ),
    ),
  ],
  'heroic-renegade': [Grit],
  'ketsu-onyo-old-friend': [
    Saboteur,
    whenever(damageDealt({ by: self, kind: 'combat', to: base() }), may(defeat(a(upgrade(costing(atMost(2))))))),
  ],
  'cassian-andor-rebellions-are-built-on-hope': [Smuggle(5, 'Aggression', 'Heroism'), whenever(Smuggled, ready(self))],
  'nite-owl-skirmisher': [Smuggle(5, 'Aggression', 'Heroism')],
  'koska-reeves-loyal-nite-owl': [onAttack(when(is(self, upgraded), may(deal(2, a(unit(ground))))))],
  'valiant-assault-ship': [
    Saboteur,
    onAttack(when(outnumbers(defendingPlayer, resource(), you), forAttack(self, gets(2, 0)))),
  ],
  'poe-dameron-quick-to-improvise': [
    onAttack(
      using(discard(upTo(3, card(inHand))), (discarded) =>
        chooseModes(
          { count: discarded.amount },
          deal(2, a(unitOrBase())),
          defeat(a(upgrade())),
          by(anOpponent, discardFromHand()),
        ),
      ),
    ),
  ],
  'wrecker-boom': [Overwhelm, whenPlayed(ifYouDo(may(defeat(a(resource(friendly)))), deal(5, a(unit(ground)))))],
  'heroic-resolve': [
    always(
      attached,
      action([pay(2), defeat(a(upgrade(named('Heroic Resolve'), on(self))))], attackWith(self, gets(4, 0), Overwhelm)),
    ),
  ],
  'cripple-authority': [does(draw(), by(eachRicherOpponent, discardFromHand()))],
  'bo-katan-kryze-fighting-for-mandalore': [whenDefeated(draw(count(base(having(damage, atLeast(15))))))],
  'wild-rancor': [Overwhelm, whenPlayed(deal(2, each(unit(another, ground))))],
  'the-chaos-of-war': [does(forEachOf(each(base()), (it) => deal(count(card(inHandOf(controllerOf(it)))), it)))],
  'reckless-gunslinger': [whenPlayed(deal(1, each(base()))), Smuggle(3, 'Aggression')],
  'stolen-landspeeder': [
    whenPlayed(when(wasPlayed(self, 'from hand'), takeControl(self, anOpponent))),
    Bounty(
      when(
        is(moved(self), inDiscard),
        play(
          moved(self),
          forFree,
          onArrival((it) => give(1, Experience, it)),
        ),
      ),
    ),
  ],
  'house-kast-soldier': [Saboteur],
  'migs-mayfeld-triggerman': [
    onceEachRound(whenever(so(discards(aPlayer, card()), 'from hand'), may(deal(2, a(unitOrBase()))))),
  ],
  'rhokai-gunship': [whenDefeated(deal(1, a(unitOrBase())))],
  'unlicensed-headhunter': [Saboteur, asLongAs(is(self, exhausted), self, Bounty(heal(5, yourBase)))],
  'wanted-insurgents': [Bounty(deal(2, a(unit())))],
  'hunting-nexu': [asLongAs(youControl(unit(another, 'Aggression')), self, Raid(2))],
  'clan-challengers': [Raid(3), asLongAs(is(self, upgraded), self, Overwhelm)],
  'ig-11-i-cannot-be-captured': [
    instead(isCaptured(self), replaceWith(and(defeat(self), deal(3, each(unit(enemy, ground)))))),
    onAttack(may(deal(3, a(unit(damaged, ground))))),
  ],
  'covetous-rivals': [Grit, whenever([Played, Attack], may(deal(2, a(unit(withKeyword('Bounty'))))))],
  'krayt-dragon': [
    Overwhelm,
    whenever(
      plays(anOpponent, card()),
      may(deal(its(cost, thatCard), a(or(base(controlledBy(thatPlayer)), unit(ground, controlledBy(thatPlayer)))))),
    ),
  ],
  'guild-target': [always(attached, Bounty(deal(depending(is(self, unique), 3, 2), a(base()))))],
  'hotshot-dl-44-blaster': [
    attachesTo(unit(not('Vehicle'))),
    Smuggle(3, 'Cunning'),
    whenever(Smuggled, attackWith(attached)),
  ],
  'armed-to-the-teeth': [
    always(attached, onAttack(forPhase(a(unit(another, friendly)), gets(2, 0)))),
    Smuggle(4, 'Aggression'),
  ],
  'death-mark': [always(attached, Bounty(draw(2)))],
  'vambrace-flamethrower': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, onAttack(may(divide(3, unit(enemy, ground))))),
  ],
  'daring-raid': [does(deal(2, a(unitOrBase())))],
  'desperate-attack': [does(attackWith(a(unit(damaged)), gets(2, 0)))],
  'detention-block-rescue': [does(choose(a(unit()), (it) => when(is(it, guarding), deal(6, it), deal(3, it))))],
  pillage: [does(by(aPlayer, discardFromHand(2)))],
  bravado: [thisCardIf(happened(defeats(you, unit(enemy))), costsLess(2)), does(ready(a(unit())))],
};
