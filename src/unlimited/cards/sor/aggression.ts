// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, action, additionalCost, allBut, always, among, anOpponent, another, anyAmount, anyNumberOf,
  aPlayer, arenas, asLongAs, aspects, atLeast, atMost, attached, attachedTo, attachesTo, attacker, attacksAndDefeats,
  attackWith, base, baseOf, by, cantBeAttacked, cantBeHealed, card, cardsPlayed, choose, chooseA, chooseModes,
  chooseOne, compare, controlledBy, controllerOf, cost, costsLess, count, Defeated, damage, damageDealt, damaged, deal,
  defeat, defenderFell, defending, defendingPlayer, different, discard, discardFromHand, divide, does, draw, Exhaust,
  each, eachOpponent, eachPlayer, enemy, entersReady, event, forAttack, forEachOf, forEachPlayer, forPhase, friendly,
  Grit, gainsEach, gets, ground, handOf, having, ifYouDo, inHand, is, isAttacking, isLeader, its, loses, losesAbilities,
  may, named, not, Overwhelm, onAttack, or, Played, pay, play, plays, plus, power, putOn, Raid, ready, reveal, Saboteur,
  self, space, survivesAttack, thatCard, theRestOf, thereIs, thisCardIf, times, together, topCards, unit, upgrade,
  upgraded, upTo, using, when, whenDefeated, whenever, whenPlayed, which, withChosen, you, youControl,
  youHaveInitiative, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const aggression: Declarations<typeof facts> = {
  'admiral-ozzel-overconfident': [
    action([Exhaust], play(unit('Imperial', inHand), entersReady), by(eachOpponent, may(ready(a(unit()))))),
  ],
  'first-legion-snowtrooper': [asLongAs(isAttacking(self, unit(damaged)), self, gets(2, 0), Overwhelm)],
  'fifth-brother-fear-hunter': [
    always(self, gainsEach(Raid, its(damage, self))),
    onAttack(may(together(deal(1, self), deal(1, a(unit(another, ground)))))),
  ],
  'imperial-interceptor': [whenPlayed(may(deal(3, a(unit(space)))))],
  'seventh-sister-implacable-inquisitor': [
    Saboteur,
    whenever(
      damageDealt({ by: self, kind: 'combat', to: base(enemy) }),
      may(deal(3, a(unit(ground, controlledBy(controllerOf(thatCard)))))),
    ),
  ],
  'ruthless-raider': [whenever([Played, Defeated], together(deal(2, a(base(enemy))), deal(2, a(unit(enemy)))))],
  'emperor-palpatine-master-of-the-dark-side': [Overwhelm, whenPlayed(divide(6, unit(enemy)))],
  'vaders-lightsaber': [
    attachesTo(unit(not('Vehicle'))),
    whenPlayed(when(is(attached, named('Darth Vader')), may(deal(4, a(unit(ground)))))),
  ],
  'fallen-lightsaber': [
    attachesTo(unit(not('Vehicle'))),
    asLongAs(
      is(attached, unit('Force')),
      attached,
      onAttack(deal(1, each(unit(ground, controlledBy(defendingPlayer))))),
    ),
  ],
  'force-lightning': [
    does(
      using(forPhase(a(unit()), losesAbilities()), (it) =>
        when(
          youControl(unit('Force')),
          using(pay(anyAmount), (paid) => deal(times(2, paid.amount), it)),
        ),
      ),
    ),
  ],
  'force-choke': [
    thisCardIf(youControl(unit('Force')), costsLess(1)),
    does(using(deal(5, a(unit(not('Vehicle')))), (it) => by(controllerOf(it), draw()))),
  ],
  'specforce-soldier': [whenPlayed(forPhase(a(unit()), loses('Sentinel')))],
  'green-squadron-a-wing': [Raid(2)],
  'sabine-wren-explosives-artist': [
    asLongAs(compare(different(aspects, unit(another, friendly)), atLeast(3)), self, cantBeAttacked),
    onAttack(may(deal(1, a(or(unit(defending), base()))))),
  ],
  'fighters-for-freedom': [Saboteur, whenever(plays(you, card(another, 'Aggression')), may(deal(1, a(base()))))],
  'red-three-unstoppable': [Raid(1), always(each(unit(another, friendly, 'Heroism')), Raid(1))],
  'k-2so-cassians-counterpart': [
    Overwhelm,
    whenDefeated(forEachPlayer(eachOpponent, (them) => chooseOne(deal(3, baseOf(them)), by(them, discardFromHand())))),
  ],
  'zeb-orrelios-headstrong-warrior': [
    whenever(survivesAttack(self), when(defenderFell, may(deal(4, a(unit(ground)))))),
  ],
  'black-one-scourge-of-starkiller-base': [whenever([Played, Defeated], ifYouDo(may(discard(handOf(you))), draw(3)))],
  'guerilla-attack-pod': [Grit, whenPlayed(when(thereIs(base(having(damage, atLeast(15)))), ready(self)))],
  'mace-windu-party-crasher': [Ambush, whenever(attacksAndDefeats(self, unit()), ready(self))],
  'heroic-sacrifice': [
    does(draw(), attackWith(a(unit()), gets(2, 0), whenever(damageDealt({ by: self, kind: 'combat' }), defeat(self)))),
  ],
  karabast: [does(choose(a(unit(friendly)), (it) => deal(plus(its(damage, it), 1), a(unit(enemy)), { from: it })))],
  'for-a-cause-i-believe-in': [
    does(
      using(reveal(topCards(4)), (shown) => [
        deal(count(card('Heroism', among(shown))), a(base(enemy))),
        discard(anyNumberOf(card(among(shown)))),
        putOn('top', theRestOf(shown)),
      ]),
    ),
  ],
  'saw-gerrera-extremist': [cardsPlayed(anOpponent, event(), additionalCost(deal(2, yourBase), 'they'))],
  'rallying-cry': [does(forPhase(each(unit(friendly)), Raid(2)))],
  aggression: [
    does(
      chooseModes(
        { count: 2 },
        draw(),
        defeat(upTo(2, upgrade())),
        ready(a(unit(having(power, atMost(3))))),
        deal(4, a(unit())),
      ),
    ),
  ],
  'benthic-two-tubes-partisan-lieutenant': [onAttack(forPhase(a(unit(another, friendly, 'Aggression')), Raid(2)))],
  'cantina-braggart': [Raid(2)],
  'jedha-agitator': [Saboteur, onAttack(when(youControl(unit(isLeader)), deal(2, a(or(unit(ground), base())))))],
  'partisan-insurgent': [asLongAs(youControl(unit(another, 'Aggression')), self, Raid(2))],
  'wolffe-suspicious-veteran': [Saboteur, whenever([Played, Attack], forPhase(each(base()), cantBeHealed))],
  'ardent-sympathizer': [asLongAs(youHaveInitiative, self, gets(2, 0))],
  'disabling-fang-fighter': [whenPlayed(may(defeat(a(upgrade()))))],
  'star-wing-scout': [whenDefeated(when(youHaveInitiative, draw(2)))],
  wampa: [Overwhelm],
  'occupier-siege-tank': [Grit],
  'infiltrators-skill': [always(attached, Saboteur)],
  'force-throw': [
    does(
      using(by(aPlayer, discardFromHand()), (it) =>
        when(youControl(unit('Force')), may(deal(its(cost, it), a(unit())))),
      ),
    ),
  ],
  'precision-fire': [
    does(attackWith(a(unit()), Saboteur, when(is(attacker, unit('Trooper')), forAttack(attacker, gets(2, 0))))),
  ],
  'keep-fighting': [does(ready(a(unit(having(power, atMost(3))))))],
  'power-failure': [does(choose(a(unit(upgraded)), (it) => defeat(anyNumberOf(upgrade(attachedTo(it))))))],
  'mission-briefing': [does(by(aPlayer, draw(2)))],
  'open-fire': [does(deal(4, a(unit())))],
  'bombing-run': [does(using(chooseA(arenas), (arena) => deal(3, each(unit(withChosen(arenas, arena))))))],
  'smoke-and-cinders': [does(by(eachPlayer, discard(allBut(2, card(inHand)))))],
  'forced-surrender': [
    does(
      draw(2),
      forEachOf(
        each(
          base(
            enemy,
            which((it) => damageDealt({ by: you, to: it })),
          ),
        ),
        (it) => by(controllerOf(it), discardFromHand(2)),
      ),
    ),
  ],
};
