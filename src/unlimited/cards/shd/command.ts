// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, action, allowPlaying, always, among, another, anyNumberOf, asLongAs, atMost, atRandom, attached,
  attachesTo, attacker, attacks, attacksAndDefeats, attackWith, Bounty, by, captures, card, choose, controllerOf,
  costing, costsLess, Defeated, damageDealt, deal, deals, defeat, defeatAsTheyLie, depending, discard, discardFromHand,
  does, draw, Exhaust, Experience, each, eachCaptures, enemy, exchangeControl, exhaust, forAttack, forFree, forPhase,
  friendly, gaining, gets, give, ground, having, heal, ifYouDo, ignoringPenalty, inArenaOf, inDiscard, inForce, inHand,
  instead, is, isDefeated, its, lessThan, may, moved, named, names, nonLeader, not, Overwhelm, onAttack, onlyIf, or,
  otherThan, Played, pay, play, playEach, plays, power, putInResources, Raid, Restore, redirectTo, resource,
  returnToHand, reveal, Sentinel, Smuggle, Smuggled, search, searchAndDraw, select, self, sharing, thatCard, thereIs,
  thisCardIf, together, topCard, topCards, unique, unit, upTo, using, when, whenDefeated, whenever, whenPlayed, which,
  withKeyword, you, youControl, youHaveInitiative, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { theirShareOf } from './own-terms.ts';

const raidedYourBase = unit(
  enemy,
  nonLeader,
  which((it) => attacks(it, yourBase)),
);

export const command: Declarations<typeof facts> = {
  'salacious-crumb-obnoxious-pet': [
    whenPlayed(heal(1, yourBase)),
    action([Exhaust, returnToHand(self)], deal(1, a(unit(ground)))),
  ],
  'outland-tie-vanguard': [whenPlayed(may(give(1, Experience, a(unit(another, costing(atMost(3)))))))],
  'phase-iii-dark-trooper': [Sentinel, whenever(damageDealt({ to: self, kind: 'combat' }), give(1, Experience, self))],
  'warbird-stowaway': [asLongAs(youHaveInitiative, self, gets(2, 0)), Smuggle(4, 'Command', 'Villainy')],
  'crosshair-following-orders': [
    action([pay(2)], forPhase(self, gets(1, 0))),
    action([Exhaust], deals(self, power, a(unit(enemy, ground)))),
  ],
  'ephant-mon-head-of-security': [
    onAttack(choose(a(raidedYourBase), (it) => captures(a(unit(friendly, inArenaOf(it))), it))),
  ],
  'pirate-battle-tank': [Sentinel, Smuggle(7, 'Command', 'Villainy')],
  'maul-shadow-collective-visionary': [
    Ambush,
    Overwhelm,
    onAttack(
      ifYouDo(may(select(a(unit(another, friendly, 'Underworld')), -1)), (it) =>
        inForce('attack', instead(damageDealt({ to: self, kind: 'combat' }), redirectTo(it))),
      ),
    ),
  ],
  'jabbas-rancor-pateesa': [
    thisCardIf(youControl(card(named('Jabba the Hutt'))), costsLess(1)),
    whenever([Played, Attack], together(deal(3, a(unit(another, friendly, ground))), deal(3, a(unit(enemy, ground))))),
  ],
  'finalizer-might-of-the-first-order': [
    Overwhelm,
    whenPlayed(eachCaptures(anyNumberOf(unit(friendly)), (it) => unit(enemy, nonLeader, inArenaOf(it)))),
  ],
  'remnant-reserves': [does(searchAndDraw(5, upTo(3, unit())))],
  'palpatines-return': [
    does(
      play(
        unit(inDiscard),
        onlyIf((it) => is(it, unit('Force')), costsLess(8)),
        onlyIf((it) => is(it, not(unit('Force'))), costsLess(6)),
      ),
    ),
  ],
  'clone-deserter': [Restore(1), Bounty(draw())],
  'maz-kanata-pirate-queen': [whenever(plays(you, unit(another)), give(1, Experience, self))],
  'freetown-backup': [onAttack(forPhase(a(unit(another, friendly)), gets(2, 2))), Smuggle(4, 'Command', 'Heroism')],
  'sundari-peacekeeper': [Raid(2), Restore(2)],
  'echo-restored': [
    Restore(2),
    whenPlayed(ifYouDo(may(discardFromHand()), (it) => give(2, Experience, a(unit(sharing(names, it)))))),
  ],
  'modded-cohort': [Ambush, Raid(2)],
  'adelphi-patrol-wing': [
    whenPlayed(may(attackWith(a(unit()), when(youHaveInitiative, forAttack(attacker, gets(2, 0)))))),
  ],
  'the-marauder-shuttling-the-bad-batch': [
    Ambush,
    whenPlayed(choose(a(card(inDiscard)), (it) => when(is(it, sharing(names, unit(friendly))), putInResources(it)))),
  ],
  'general-rieekan-defensive-strategist': [
    whenever(
      [Played, Attack],
      choose(a(unit(friendly)), (it) =>
        when(is(it, withKeyword('Sentinel')), give(1, Experience, it), forPhase(it, Sentinel)),
      ),
    ),
  ],
  'inspiring-mentor': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, whenever([Attack, Defeated], give(1, Experience, a(unit(another, friendly))))),
  ],
  'spark-of-hope': [does(choose(a(unit(inDiscard)), (it) => when(is(it, which(isDefeated)), putInResources(it))))],
  'rule-with-respect': [does(captures(a(unit(friendly)), each(raidedYourBase)))],
  'enterprising-lackeys': [
    whenDefeated(ifYouDo(may(defeat(a(resource(friendly)))), putInResources(moved(self)))),
    Smuggle(6, 'Command', 'Command'),
  ],
  'enforced-loyalty': [does(ifYouDo(defeat(a(unit(friendly))), draw(2)))],
  'endless-legions': [
    does(using(reveal(anyNumberOf(resource(friendly))), (shown) => playEach(shown, 'as a unit', forFree))),
  ],
  'collections-starhopper': [Smuggle(3, 'Command')],
  'gamorrean-retainer': [asLongAs(youControl(unit(another, 'Command')), self, Sentinel)],
  'privateer-crew': [Smuggle(6, 'Command'), whenever(Smuggled, give(3, Experience, self))],
  'scanning-officer': [
    whenPlayed(
      using(reveal(atRandom(resource(enemy), 3)), (shown) =>
        using(defeatAsTheyLie(each(resource(among(shown), withKeyword('Smuggle')))), (lost) =>
          by(controllerOf(lost), putInResources(topCards(theirShareOf(lost)))),
        ),
      ),
    ),
  ],
  'cobb-vanth-the-marshal': [
    whenDefeated(
      using(search(10, a(unit(costing(atMost(2))))), (found) =>
        using(discard(found), (it) => allowPlaying(it, forFree)),
      ),
    ),
  ],
  'outlaw-corona': [Bounty(putInResources(topCard))],
  'reputable-hunter': [thisCardIf(thereIs(unit(enemy, withKeyword('Bounty'))), costsLess(1))],
  'kihraxz-heavy-fighter': [
    Overwhelm,
    onAttack(ifYouDo(may(exhaust(a(unit(another, friendly)))), forAttack(self, gets(3, 0)))),
  ],
  'weequay-pirate-gang': [Ambush, Smuggle(5, 'Command')],
  'discerning-veteran': [whenPlayed(captures(self, a(unit(enemy, nonLeader, ground))))],
  'arquitens-assault-cruiser': [
    Ambush,
    whenever(attacksAndDefeats(self, unit(nonLeader)), putInResources(moved(thatCard))),
  ],
  'bounty-hunters-quarry': [
    always(
      attached,
      Bounty(
        using(search(depending(is(self, unique), 10, 5), a(unit(costing(atMost(3))))), (it) =>
          play(it, 'as a unit', forFree),
        ),
      ),
    ),
  ],
  'legal-authority': [
    attachesTo(unit(friendly)),
    whenPlayed(captures(attached, a(unit(enemy, nonLeader, having(power, lessThan(its(power, attached))))))),
  ],
  'price-on-your-head': [always(attached, Bounty(putInResources(topCard)))],
  'the-darksaber': [
    attachesTo(unit(not('Vehicle'))),
    thisCardIf(is(attached, unit('Mandalorian')), ignoringPenalty()),
    always(attached, onAttack(give(1, Experience, each(unit(another, friendly, 'Mandalorian'))))),
  ],
  commission: [does(searchAndDraw(10, a(card(or('Bounty Hunter', 'Item', 'Transport'))))), Smuggle(3, 'Command')],
  outflank: [does(using(attackWith(a(unit())), (first) => attackWith(a(unit(otherThan(first))))))],
  'timely-intervention': [does(play(unit(inHand), gaining(Ambush))), Smuggle(2, 'Command')],
  'moment-of-glory': [does(forPhase(a(unit()), gets(4, 4)))],
  'take-captive': [does(captures(a(unit(friendly)), (it) => a(unit(enemy, nonLeader, inArenaOf(it)))))],
  'choose-sides': [
    does(
      choose(a(unit(friendly, nonLeader)), (mine) =>
        choose(a(unit(enemy, nonLeader)), (theirs) => exchangeControl(mine, theirs)),
      ),
    ),
  ],
};
