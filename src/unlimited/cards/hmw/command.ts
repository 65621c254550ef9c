// biome-ignore format: the names fill their lines
import {
  Ambush, a, actionPhaseStarts, afterwards, allowPlaying, always, anOpponent, another, anywhere, asLongAs, atLeast,
  atMost, attached, attachesTo, attackWith, Beast, base, both, cantAttackBases, card, cheaperBy, choose, chooseA,
  compare, controls, costing, costsLess, count, create, Defeated, damageDealt, deal, deals, defeat, discardFromHand,
  dividedBy, does, draw, drawThese, each, enemy, entersPlay, equalTo, evenIfExhausted, event, Fortify, firstPlayed,
  forFree, forPhase, friendly, gainsEach, gainsWhenPlayedOf, gets, give, ground, Hidden, happened, having, heal, icons,
  ifYouDo, inArenaOf, inDiscard, inForce, inHand, is, isDefeated, isLeader, isReady, may, missesNextReadying, moved,
  moveTo, named, nextPlayed, nonLeader, not, Overwhelm, onArrival, onAttack, oneAtATime, onlyAsAUnit, or, outnumbers,
  Played, play, plays, plus, power, putInResources, putOn, Raid, Restore, ready, resource, resourcesOf, reveal,
  reworded, Saboteur, Sentinel, search, self, sharing, space, takeControl, thisCard, topCard, topCards, traits, unique,
  unit, upgrade, upTo, using, Weakness, when, whenAttackEnds, whenDefeated, whenever, whenPlayed, withKeyword,
  worksFrom, you, youControl, youHaveResources, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import {
  afterOptionalCost,
  eachDealsToDifferent,
  excessOn,
  gainsTraitsOf,
  losesChosenTrait,
  withNoAbilities,
} from './own-terms.ts';
import { attackWithTwoMore, basedOn, baseGains, createABeast, withAllyOrBase } from './phrases.ts';

const threeUnits = youControl(unit(), atLeast(3));

export const command: Declarations<typeof facts> = {
  'darth-vader-any-methods-necessary': [
    Saboteur,
    whenPlayed(
      using(search(8, upTo(2, unit(costing(atMost(4))))), (found) =>
        reworded(
          'one at a time, play each of them for free and deal 2 damage to it',
          oneAtATime(
            2,
            ifYouDo(play(found, 'as a unit', forFree), (it) => deal(2, it)),
          ),
        ),
      ),
    ),
  ],
  'ima-gun-di-holding-out-for-resupply': [
    whenDefeated(
      when(
        outnumbers(anOpponent, resource(), you),
        ifYouDo(may(putInResources(a(card(inHand)))), putInResources(topCard)),
      ),
    ),
  ],
  'logray-bright-tree-shaman': [
    whenever(damageDealt({ to: unit(another, friendly, costing(atMost(3))) }), may(deal(1, a(unit(enemy))))),
  ],
  'krrsantan-santo': [whenPlayed(may(deal(plus(resourcesOf(you), -3), a(unit(ground)))))],
  'eravana-hauling-rathtars': [onAttack(using(createABeast, ready))],
  'vernestra-rwoh-we-should-handle-this-ourselves': [
    Sentinel,
    afterOptionalCost(
      upTo(2, unit(inDiscard, costing(atMost(5)))),
      (them) => putOn('bottom', them),
      (them) => forPhase(self, gainsWhenPlayedOf(them)),
    ),
  ],
  'greater-sarlacc': [Overwhelm, thisCard(cheaperBy(3, resource(isReady, friendly), defeat))],
  'low-altitude-combat': [
    does(ifYouDo(moveTo('ground', a(unit(space))), may(attackWith(a(unit(ground)), gets(2, 0))))),
  ],
  'disposable-b1': [whenPlayed(when(happened(entersPlay(unit(another, friendly))), draw()))],
  'garnac-let-the-hunt-begin': [
    asLongAs(controls(anOpponent, unit(unique)), self, Hidden),
    whenAttackEnds(may(attackWith(a(unit(another))))),
  ],
  'nute-gunray-perfectly-legal': [whenPlayed(eachDealsToDifferent(unit(friendly), 1, unit(enemy)))],
  'secessionist-convert': [Raid(1), Restore(1)],
  'stormtrooper-patrol': [Sentinel, asLongAs(youControl(unit(another, costing(atLeast(3)))), self, gets(2, 0))],
  'the-first-legion-vaders-fist': [
    onAttack(
      using(chooseA(traits), (trait) => inForce('phase', always(each(card(enemy, anywhere)), losesChosenTrait(trait)))),
    ),
  ],
  'tireless-magnaguard': [
    whenDefeated(
      when(
        both(is(self, having(power, atLeast(5))), is(moved(self), inDiscard)),
        allowPlaying(
          moved(self),
          forFree,
          onArrival((it) => give(2, Weakness, it)),
        ),
      ),
    ),
  ],
  'emperor-palpatine-consolidating-power': [
    whenPlayed(ifYouDo(may(takeControl(a(unit(enemy, nonLeader, costing(atMost(3)))))), (it) => give(2, Weakness, it))),
  ],
  'invasion-lander': [whenPlayed(forPhase(each(unit(another, friendly)), gets(2, 2)))],
  'military-academy': [Fortify, baseGains(always(each(unit(friendly)), Overwhelm))],
  'sinister-war-memorial': [Fortify, baseGains(whenever(isDefeated(unit(friendly)), heal(1, self)))],
  breach: [
    does(
      choose(a(unit(friendly)), (it) =>
        using(deals(it, power, a(unit(enemy, inArenaOf(it)))), (hit) =>
          when(is(it, withKeyword('Overwhelm')), deal(excessOn(hit), a(base(enemy)), { from: it })),
        ),
      ),
    ),
  ],
  'leia-organa-these-are-my-friends': [whenever(plays(you, unit(another, costing(atMost(3)))), heal(1, yourBase))],
  'chewbacca-resourceful-wookiee': [
    always(self, gainsEach(Raid, resourcesOf(you, 'exhausted'))),
    asLongAs(compare(resourcesOf(you, 'ready'), equalTo(0)), self, Overwhelm),
  ],
  'ryyk-blademaster': [asLongAs(youHaveResources(6), self, Ambush, Overwhelm)],
  'saw-gerrera-shadowlands-insurgent': [whenever(plays(anOpponent, event()), putInResources(topCard))],
  'auzituck-avenger': [Raid(2), Restore(2)],
  'hijacked-at-st': [Overwhelm, whenPlayed(missesNextReadying(self))],
  'boga-loyal-varactyl': [
    whenever(
      [Played, Defeated],
      choose(a(unit(not('Vehicle'), inDiscard, not(named('Boga')))), (it) =>
        allowPlaying(it, costsLess(1), onlyAsAUnit),
      ),
    ),
  ],
  'king-grakchawwaa-king-of-kashyyyk': [
    whenPlayed(putInResources(topCards(count(unit(another, friendly, 'Wookiee'))), 'ready')),
  ],
  'luminara-unduli-besieged-general': [whenever(plays(you, unit()), may(attackWithTwoMore))],
  'the-marauder-a-new-home': [thisCard(cheaperBy(1, unit(friendly), (them) => deal(1, them)))],
  'verdant-fortress': [Fortify, baseGains(always(each(unit(friendly)), Raid(1)))],
  'chewbaccas-bowcaster-handcrafted-tradition': [
    attachesTo(unit(not('Vehicle'))),
    whenPlayed(when(is(attached, named('Chewbacca')), putInResources(topCard))),
  ],
  'child-of-dathomir': [asLongAs(threeUnits, self, gets(2, 0))],
  'emerie-karr-for-your-own-good': [
    whenPlayed(
      using(may(deal(1, a(unit(another, ground)))), (it) => when(is(it, friendly), nextPlayed(unit(), costsLess(1)))),
    ),
  ],
  'soaring-can-cell': [Raid(1), asLongAs(basedOn('Kashyyyk'), self, Ambush)],
  'tibidee-mate': [Restore(1)],
  'wroshyr-rebel': [always(self, gets(dividedBy(2, resourcesOf(you)), 0))],
  'zam-wesell-not-what-she-seems': [
    Hidden,
    worksFrom('anywhere', always(self, gainsTraitsOf(each(card(friendly, isLeader)), 'Force'))),
  ],
  'lifetree-caravan': [whenPlayed(when(threeUnits, may(putInResources(topCard))))],
  'v-19-skirmisher': [asLongAs(threeUnits, self, Sentinel)],
  'commander-gree-of-the-41st-elite-corps': [
    asLongAs(compare(icons('Command', or(unit(friendly), upgrade(friendly))), atLeast(3)), self, Raid(4)),
  ],
  'flock-of-mynocks': [Overwhelm],
  'assault-frigate': [Raid(4)],
  'rex-outserved-his-purpose': [always(each(unit(friendly, withNoAbilities)), gets(1, 1))],
  'wookiee-rangers': [asLongAs(withAllyOrBase('Wookiee', 'Kashyyyk'), self, Sentinel)],
  'banking-clan-warship': [Ambush],
  'howler-pack': [whenever([Played, Defeated], createABeast)],
  'origin-tree-shyyyo': [
    Restore(1),
    asLongAs(
      basedOn('Kashyyyk'),
      self,
      ...[1, 2, 3].map((nth) => firstPlayed([nth, 'round'], you, unit(), costsLess(nth))),
    ),
  ],
  'outer-rim-garrison': [Ambush, Overwhelm],
  'beast-lair': [Fortify, baseGains(whenever(actionPhaseStarts, ifYouDo(may(discardFromHand()), createABeast)))],
  'local-support': [
    whenPlayed(using(reveal(topCard), (it) => when(is(it, sharing(traits, unit(friendly))), drawThese(it)))),
  ],
  'log-trap': [
    does(using(attackWith(a(unit())), (it) => afterwards(attackWith(it, evenIfExhausted, cantAttackBases)))),
  ],
  migrate: [does(create(dividedBy(3, resourcesOf(you)), Beast))],
  overgrowth: [
    does(when(basedOn('Kashyyyk'), deals(a(unit(friendly)), power, a(unit(enemy))))),
    does(putInResources(self)),
  ],
};
