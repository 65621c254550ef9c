// biome-ignore format: the names fill their lines
import {
  Attack, a, action, adjusts, allOf, always, anOpponent, another, anyNumberOf, aPlayer, asLongAs, atLeast, atMost,
  attached, attachedTo, attachesTo, attackWith, base, by, card, choose, choosePlayer, compare, cost, costing, costsLess,
  count, create, Defeated, damageDealt, damaged, deal, defeat, defendingPlayer, discard, discardFromHand, does, draw,
  Exhaust, each, eachOpponent, enemy, exactly, forPhase, friendly, Grit, gets, ground, happened, having, hostOf,
  ifYouDo, inArenaOf, indirect, inHand, inHandOf, initiativeIsOpen, is, isDefeated, its, may, moreThan, named,
  nonLeader, not, Overwhelm, ofKind, on, onAttack, onceEachRound, or, outnumbers, Piloting, Played, pay, pilot, play,
  plays, plus, power, putInResources, Raid, ready, remainingHp, resource, Saboteur, Shield, self, space, spread,
  TieFighter, thatCard, thereIs, thisCard, thisCardIf, token, topCard, topCards, unique, unit, unitOrBase, upgrade,
  upgraded, upTo, useAbilities, using, wasDefeated, when, whenDefeated, whenever, whenPlayed, you, youControl,
  youHaveInitiative,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { onAttackAbilitiesOf } from './own-terms.ts';

const smellsBlood = asLongAs(thereIs(unit(enemy, damaged)), self, gets(3, 0));

export const aggression: Declarations<typeof facts> = {
  'first-order-stormtrooper': [whenever([Attack, Defeated], indirect(1, aPlayer))],
  'allegiant-general-pryde-ruthless-and-loyal': [
    whenever(damageDealt({ kind: 'indirect', to: unit() }), may(defeat(a(upgrade(not(unique), attachedTo(thatCard)))))),
    onAttack(when(youHaveInitiative, indirect(2, aPlayer))),
  ],
  'general-hux-no-terms-no-surrender': [
    always(each(unit(another, friendly, 'First Order')), Raid(1)),
    action([Exhaust], when(happened(plays(you, card('First Order'))), draw())),
  ],
  'special-forces-tie-fighter': [whenPlayed(when(outnumbers(anOpponent, unit(space), you), ready(self)))],
  'vonregs-tie-interceptor-ace-of-the-first-order': [
    asLongAs(is(self, having(power, atLeast(4))), self, Overwhelm),
    asLongAs(is(self, having(power, atLeast(6))), self, Raid(1)),
  ],
  'decimator-of-dissidents': [
    thisCardIf(happened(damageDealt({ by: you, kind: 'indirect' })), costsLess(1)),
    Overwhelm,
  ],
  'dengar-crude-and-slovenly': pilot(
    [Piloting(2, 'Aggression', 'Villainy')],
    [always(attached, onAttack(when(is(self, 'Underworld'), indirect(3, aPlayer), indirect(2, aPlayer))))],
  ),
  'ig-2000-assassins-aggressor': [Overwhelm, whenPlayed(deal(1, upTo(3, unit())))],
  'ig-88-murderous-phlutdroid': pilot(
    [smellsBlood, Piloting(2, 'Aggression', 'Villainy')],
    [always(attached, smellsBlood)],
  ),
  'darth-vader-scourge-of-squadrons': pilot(
    [Piloting(3, 'Aggression', 'Villainy')],
    [
      always(
        attached,
        onAttack(using(may(deal(1, a(unit()))), (it) => when(is(it, wasDefeated), may(deal(1, a(unitOrBase())))))),
      ),
    ],
  ),
  'devastator-hunting-the-rebellion': [adjusts('assignsIndirect'), whenPlayed(indirect(4, eachOpponent))],
  'no-disintegrations': [does(choose(a(unit(nonLeader)), (it) => deal(plus(its(remainingHp, it), -1), it)))],
  'bb-8-happy-beeps': pilot(
    [Piloting(1, 'Aggression', 'Heroism')],
    [whenPlayed(ifYouDo(may(pay(2)), ready(a(unit('Resistance')))))],
  ),
  'massassi-tactical-officer': [action([Exhaust], attackWith(a(unit('Fighter')), gets(2, 0)))],
  'black-one-straight-at-them': [
    asLongAs(is(self, upgraded), self, gets(1, 0)),
    onAttack(when(youControl(card(named('Poe Dameron'))), may(deal(1, a(unit()))))),
  ],
  'frisk-vanguard-loudmouth': pilot(
    [Piloting(2, 'Aggression', 'Heroism')],
    [whenPlayed(may(defeat(a(upgrade(costing(atMost(2)))))))],
  ),
  'red-squadron-y-wing': [onAttack(indirect(3, defendingPlayer))],
  'biggs-darklighter-theyll-never-stop-us': pilot(
    [Piloting(1, 'Aggression', 'Heroism')],
    [
      asLongAs(is(attached, 'Fighter'), attached, Overwhelm),
      asLongAs(is(attached, 'Transport'), attached, gets(0, 1)),
      asLongAs(is(attached, 'Speeder'), attached, Grit),
    ],
  ),
  'red-five-running-the-trench': [onAttack(may(deal(2, a(unit(damaged)))))],
  'tactical-heavy-bomber': [
    onAttack(using(indirect(its(power, self), defendingPlayer), (hit) => when(is(hit, base()), draw()))),
  ],
  'rebellious-hammerhead': [whenPlayed(may(deal(count(card(inHand)), a(unit()))))],
  'profundity-we-fight': [
    Overwhelm,
    whenever(
      [Played, Defeated],
      using(choosePlayer(aPlayer), ({ player }) => [
        by(player, discardFromHand()),
        when(compare(count(card(inHandOf(player))), moreThan(count(card(inHand)))), by(player, discardFromHand())),
      ]),
    ),
  ],
  'they-hate-that-ship': [
    does(by(anOpponent, using(create(2, TieFighter), ready)), play(unit('Vehicle', inHand), costsLess(3))),
  ],
  'trench-run': [
    does(
      attackWith(
        a(unit('Fighter')),
        gets(4, 0),
        onAttack(
          using(discard(topCards(2, defendingPlayer)), (them) =>
            deal(spread(cost, them), self, { unpreventable: true }),
          ),
        ),
      ),
    ),
  ],
  'relentless-firespray': [onceEachRound(onAttack(ready(self)))],
  'crackshot-v-wing': [whenPlayed(when(youControl(unit(another, 'Fighter'), 'no'), deal(1, self)))],
  'determined-recruit': [Piloting(2, 'Aggression')],
  'supporting-eta-2': [onAttack(may(forPhase(a(unit(ground)), gets(2, 0))))],
  'captain-tarkin-full-forward-assault': [always(each(unit(friendly, 'Vehicle')), gets(1, 0), Overwhelm)],
  'droid-missile-platform': [whenDefeated(indirect(3, aPlayer))],
  'at-dp-occupier': [thisCard(costsLess(count(unit(damaged, ground)))), Overwhelm],
  'cham-syndulla-rallying-ryloth': [
    whenPlayed(when(outnumbers(anOpponent, resource(), you), may(putInResources(topCard)))),
  ],
  'hunting-aggressor': [adjusts('indirectDamage', 1)],
  'orbiting-k-wing': [Saboteur],
  'insurgent-saboteurs': [Saboteur, onAttack(may(defeat(a(upgrade()))))],
  'shadow-caster-just-business': [
    whenever(isDefeated(unit(friendly)), may(useAbilities('all', 'When Defeated', thatCard))),
  ],
  'war-juggernaut': [always(self, gets(count(unit(damaged)), 0)), whenPlayed(deal(1, anyNumberOf(unit())))],
  'targeting-computer': [always(attached, adjusts('assignsOwnIndirect'))],
  'twin-laser-turret': [
    attachesTo(unit('Vehicle')),
    always(attached, onAttack(deal(1, upTo(2, unit(inArenaOf(self)))))),
  ],
  'fight-fire-with-fire': [
    does(choose(a(unit(friendly, inArenaOf(unit(enemy)))), (it) => deal(3, allOf(it, a(unit(enemy, inArenaOf(it))))))),
  ],
  'hotshot-maneuver': [
    does(choose(a(unit(friendly)), (it) => [deal(2, exactly(onAttackAbilitiesOf(it), unit(enemy))), attackWith(it)])),
  ],
  'system-shock': [does(ifYouDo(defeat(a(upgrade(nonLeader, on(unit())))), (it) => deal(1, hostOf(it))))],
  'shoot-down': [does(using(deal(3, a(unit(space))), (it) => when(is(it, wasDefeated), may(deal(2, a(base()))))))],
  'stay-on-target': [
    does(attackWith(a(unit('Vehicle')), gets(2, 0), whenever(damageDealt({ by: self, to: base() }), draw()))),
  ],
  'face-off': [
    does(
      when(
        initiativeIsOpen,
        ifYouDo(may(ready(a(unit(enemy)))), (it) => ready(a(unit(friendly, inArenaOf(it))))),
      ),
    ),
  ],
  'koiogran-turn': [does(ready(a(unit(or('Fighter', 'Transport'), having(power, atMost(6))))))],
  'piercing-shot': [
    does(choose(a(unit()), (it) => [defeat(each(token(ofKind(Shield), attachedTo(it)))), deal(3, it)])),
  ],
  'planetary-bombardment': [does(when(youControl(unit('Capital Ship')), indirect(12, aPlayer), indirect(8, aPlayer)))],
};
