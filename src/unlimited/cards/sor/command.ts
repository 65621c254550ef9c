// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, action, always, and, another, anyNumberOf, asLongAs, atLeast, atMost, attached, attaches,
  attachesTo, attackWith, blanked, cantAttackBases, card, choose, chooseModes, combined, cost, costing, costsLess,
  count, damageDealt, deal, deals, defeat, defender, detaches, discard, divide, does, draw, drawThese, Exhaust,
  Experience, each, eachOpponent, enemy, evenIfExhausted, event, excessGoesTo, firstPlayed, forFree, forPhase, friendly,
  gets, give, giveBack, ground, heal, ifYouDo, inArenaOf, inDiscard, inHand, isAttacking, isDefeated, isLeader, its,
  lookAt, may, moved, named, nonLeader, not, Overwhelm, onAttack, onceEachRound, or, otherThan, Played, play, playEach,
  plays, power, provided, putInResources, Restore, resourcesOf, returnToHand, Sentinel, Shielded, search, searchAndDraw,
  self, takeControl, thatCard, thatHost, topCard, unique, unit, upTo, using, when, whenDefeated, whenever, whenPlayed,
  which, you, youControl, youHaveInitiative, youHaveResources, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const command: Declarations<typeof facts> = {
  'admiral-piett-captain-of-the-executor': [always(each(unit(friendly, nonLeader, costing(atLeast(6)))), Ambush)],
  'general-tagge-concerned-commander': [whenPlayed(give(1, Experience, upTo(3, unit('Trooper'))))],
  'seasoned-shoretrooper': [asLongAs(youHaveResources(6), self, gets(2, 0))],
  'emperors-royal-guard': [
    asLongAs(youControl(unit('Official')), self, Sentinel),
    asLongAs(youControl(card(named('Emperor Palpatine'))), self, gets(0, 1)),
  ],
  'superlaser-technician': [whenDefeated(may(putInResources(moved(self), 'ready')))],
  'grand-moff-tarkin-death-star-overseer': [whenPlayed(searchAndDraw(5, upTo(2, card('Imperial'))))],
  'rukh-thrawns-assassin': [
    Shielded,
    whenever(
      provided(damageDealt({ by: self, kind: 'combat', to: unit(nonLeader) }), isAttacking(self)),
      defeat(thatCard),
    ),
  ],
  'gladiator-star-destroyer': [whenPlayed(forPhase(a(unit()), Sentinel))],
  'darth-vader-commanding-the-first-legion': [
    Ambush,
    whenPlayed(
      using(search(10, anyNumberOf(unit('Villainy'), combined(cost, 3))), (found) =>
        playEach(found, 'as a unit', forFree),
      ),
    ),
  ],
  'blizzard-assault-at-at': [always(self, excessGoesTo('an enemy unit'))],
  'relentless-konstantines-folly': [firstPlayed('round', eachOpponent, event(), blanked)],
  'devastator-inescapable': [Sentinel, Overwhelm, whenPlayed(may(deal(resourcesOf(you), a(unit()))))],
  'the-emperors-legion': [does(returnToHand(each(unit(inDiscard, which(isDefeated)))))],
  'overwhelming-barrage': [
    does(
      using(forPhase(a(unit(friendly)), gets(2, 2)), (it) =>
        divide(its(power, it), unit(otherThan(it)), { from: it, anyNumber: true }),
      ),
    ),
  ],
  'alliance-dispatcher': [action([Exhaust], play(unit(inHand), costsLess(1)))],
  'bail-organa-rebel-councilor': [action([Exhaust], give(1, Experience, a(unit(another, friendly))))],
  'mon-mothma-voice-of-the-rebellion': [whenPlayed(searchAndDraw(5, a(card('Rebel'))))],
  'admiral-ackbar-brilliant-strategist': [
    Restore(1),
    whenPlayed(may(choose(a(unit()), (it) => deal(count(unit(friendly, inArenaOf(it))), it)))),
  ],
  'echo-base-defender': [Sentinel],
  'bright-hope-the-last-transport': [
    Sentinel,
    whenPlayed(ifYouDo(may(returnToHand(a(unit(friendly, nonLeader, ground)))), draw())),
  ],
  'wedge-antilles-star-of-the-rebellion': [always(each(unit(friendly, 'Vehicle')), gets(1, 1), Ambush)],
  'rogue-squadron-skirmisher': [Ambush, whenPlayed(returnToHand(a(unit(inDiscard, costing(atMost(2))))))],
  'home-one-alliance-flagship': [
    Restore(2),
    always(each(unit(another, friendly)), Restore(1)),
    whenPlayed(play(unit('Heroism', inDiscard), costsLess(3))),
  ],
  'rebel-assault': [
    does(
      using(attackWith(a(unit('Rebel')), gets(1, 0)), (first) =>
        attackWith(a(unit('Rebel', otherThan(first))), gets(1, 0)),
      ),
    ),
  ],
  'u-wing-reinforcement': [
    does(using(search(10, upTo(3, unit(), combined(cost, 7))), (found) => playEach(found, 'as a unit', forFree))),
  ],
  'general-krell-heartless-tactician': [always(each(unit(another, friendly)), whenDefeated(may(draw())))],
  'attack-pattern-delta': [
    does(
      using(forPhase(a(unit(friendly)), gets(3, 3)), (first) =>
        using(forPhase(a(unit(friendly, otherThan(first))), gets(2, 2)), (second) =>
          forPhase(a(unit(friendly, otherThan(first, second))), gets(1, 1)),
        ),
      ),
    ),
  ],
  command: [
    does(
      chooseModes(
        { count: 2 },
        give(2, Experience, a(unit())),
        deals(a(unit(friendly)), power, a(unit(enemy, not(unique)))),
        putInResources(self),
        returnToHand(a(unit(inDiscard))),
      ),
    ),
  ],
  'vanguard-infantry': [whenDefeated(may(give(1, Experience, a(unit()))))],
  'colonel-yularen-isb-director': [whenever(plays(you, unit('Command')), heal(1, yourBase))],
  'frontline-shuttle': [action([defeat(self)], attackWith(a(unit()), evenIfExhausted, cantAttackBases))],
  'patrolling-v-wing': [whenPlayed(draw())],
  'consortium-starviper': [asLongAs(youHaveInitiative, self, Restore(2))],
  'homestead-militia': [asLongAs(youHaveResources(6), self, Sentinel)],
  'escort-skiff': [asLongAs(youControl(unit(another, 'Command')), self, Ambush)],
  'agent-kallus-seeking-the-rebels': [Ambush, onceEachRound(whenever(isDefeated(unit(another, unique)), may(draw())))],
  'steadfast-battalion': [
    Overwhelm,
    onAttack(when(youControl(unit(isLeader)), forPhase(a(unit(friendly)), gets(2, 2)))),
  ],
  'mercenary-company': [Ambush, Overwhelm],
  '97th-legion-keeping-the-peace-on-sullust': [always(self, gets(resourcesOf(you), resourcesOf(you)))],
  'reinforcement-walker': [
    whenever(
      [Played, Attack],
      using(lookAt(topCard), (it) => or(drawThese(it), and(discard(it), heal(3, yourBase)))),
    ),
  ],
  'hardpoint-heavy-blaster': [
    attachesTo(unit('Vehicle')),
    always(attached, onAttack(when(isAttacking(self, unit()), may(deal(2, a(unit(inArenaOf(defender)))))))),
  ],
  traitorous: [
    whenever(attaches(self, unit(nonLeader, costing(atMost(3)))), takeControl(thatHost)),
    whenever(detaches(self, unit()), giveBack(thatHost)),
  ],
  recruit: [does(searchAndDraw(5, a(unit())))],
  'tactical-advantage': [does(forPhase(a(unit()), gets(2, 2)))],
  'prepare-for-takeoff': [does(searchAndDraw(8, upTo(2, unit('Vehicle'))))],
  resupply: [does(putInResources(self))],
  'strike-true': [does(deals(a(unit(friendly)), power, a(unit(enemy))))],
};
