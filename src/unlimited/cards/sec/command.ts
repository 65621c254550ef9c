// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, always, anOpponent, another, anyNumberOf, asLongAs, atThePriceOf, attached, attachesTo, attacks,
  attacksAndDefeats, attackWith, attackWithSeveral, both, cantAttackBases, cantBePlayed, captures, card, cardsPlayed,
  choose, choosePlayer, combined, controls, costsLess, count, create, Defeated, damageDealt, deal, defeat, discard,
  disclose, does, draw, Exhaust, Experience, each, eachCaptures, enemy, evenIfExhausted, event, exhausted, forPhase,
  friendly, gaining, gets, give, ground, happened, heal, ifYouDo, inArenaOf, inDiscard, inForce, instead, is,
  isDefeated, isLeader, isReady, leavesPlay, may, nextPlayed, nonLeader, Overwhelm, onAttack, onDefense, otherThan,
  outnumbers, Played, Plot, prevent, putInResources, Raid, Restore, remainingHp, returnToHand, Sentinel, Spy,
  searchAndDraw, self, sharing, space, survivesAttack, thisCard, thisCardIf, times, topCard, traits, unique, unit,
  upgrade, upTo, using, when, whenDefeated, whenever, whenPlayed, you, youControl, youHaveInitiative, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { paysByExhausting } from './own-terms.ts';

export const command: Declarations<typeof facts> = {
  'corrupt-politician': [asLongAs(outnumbers(you, unit(), anOpponent), self, Sentinel)],
  'major-partagaz-healthcare-provider': [
    Overwhelm,
    whenever(attacks(unit(another, friendly, 'Official')), forPhase(self, gets(2, 2))),
  ],
  'chancellor-palpatine-i-am-the-senate': [
    whenPlayed(
      when(
        youControl(unit(isLeader)),
        using(create(2, Spy), (spies) => forPhase(spies, Sentinel)),
      ),
    ),
    Plot,
  ],
  'isb-shuttle': [whenPlayed(when(happened(isDefeated(unit(friendly))), create(1, Spy)))],
  'mas-amedda-accomplice-to-power': [whenPlayed(give(1, Experience, upTo(2, unit(another, 'Official')))), Plot],
  'vice-admiral-rampart-on-schedule': [
    onAttack(ifYouDo(may(disclose('Command', 'Command', 'Villainy')), give(1, Experience, upTo(2, unit(another))))),
  ],
  'cruel-commandos': [Sentinel, Overwhelm],
  'dedra-meero-with-verifiable-data': [Ambush, onAttack(create(1, Spy))],
  'first-light-threatening-elegance': [Ambush, whenever(attacksAndDefeats(self, unit()), may(draw())), Plot],
  'premor-personnel-carrier': [Overwhelm, whenPlayed(give(count(unit(friendly, ground)), Experience, self))],
  'director-krennic-i-lose-nothing-but-time': [
    Sentinel,
    onDefense(using(discard(topCard), (it) => when(is(it, unit()), may(returnToHand(it))))),
  ],
  'corporate-warmongering': [
    does(
      using(forPhase(a(unit(friendly)), gets(3, 3)), (it) => forPhase(each(unit(friendly, otherThan(it))), gets(1, 1))),
    ),
  ],
  'i-am-the-senate': [does(create(5, Spy))],
  'c-3po-anything-i-might-do': [action([Exhaust, returnToHand(self)], forPhase(a(unit()), gets(2, 2)))],
  'mina-bonteri-stop-this-war': [
    Restore(1),
    whenDefeated(ifYouDo(may(disclose('Command', 'Command', 'Heroism')), draw())),
  ],
  'theed-security': [whenPlayed(when(controls(anOpponent, upgrade()), give(1, Experience, a(unit()))))],
  'ahsoka-tano-i-learned-it-from-you': [
    whenever(survivesAttack(self), ifYouDo(may(disclose('Command', 'Heroism')), attackWith(a(unit(another))))),
  ],
  'beloved-orator': [whenPlayed(create(1, Spy))],
  'captain-typho-all-necessary-precautions': [
    Sentinel,
    onDefense(ifYouDo(may(disclose('Command', 'Heroism')), heal(1, yourBase))),
  ],
  'naboo-royal-starship-fit-for-a-queen': [always(each(unit(friendly, isLeader)), Raid(2), Overwhelm), Plot],
  'dressellian-commandos': [Ambush, Plot],
  'queen-amidala-championing-her-people': [
    whenPlayed(create(2, Spy)),
    instead(
      damageDealt({ to: self }),
      atThePriceOf(may(defeat(a(unit(another, friendly, sharing(traits, self))))), prevent()),
    ),
  ],
  'renowned-dignitaries': [Overwhelm, whenPlayed(heal(times(2, count(unit(friendly, 'Official'))), yourBase))],
  'mon-mothma-clinging-to-hope': [
    Restore(3),
    whenPlayed(attackWithSeveral('any number of', unit(another), evenIfExhausted, cantAttackBases)),
  ],
  'figure-of-unity': [
    attachesTo(unit(unique)),
    always(attached, asLongAs(is(self, isReady), each(unit(another, friendly)), Overwhelm, Raid(1), Restore(1))),
  ],
  'renewed-friendship': [does(returnToHand(a(unit(inDiscard)))), does(create(2, Spy))],
  'dismantle-the-conspiracy': [
    does(captures(a(unit(friendly)), anyNumberOf(unit(enemy, nonLeader), combined(remainingHp, 7)))),
  ],
  'chancellor-valorum-civil-servant': [
    whenever(survivesAttack(self), ifYouDo(may(disclose('Command', 'Command', 'Command')), putInResources(topCard))),
  ],
  'senators-aide': [asLongAs(youHaveInitiative, self, gets(2, 0))],
  'diplomatic-envoy': [whenPlayed(ifYouDo(may(disclose('Command')), nextPlayed(unit(), gaining(Ambush))))],
  'gnk-power-droid': [onAttack(nextPlayed(unit(), costsLess(1)))],
  'jar-jar-binks-mesa-propose': [whenPlayed(may(forPhase(a(unit(another, friendly)), gets(2, 2)))), Plot],
  'orn-free-taa-political-power-broker': [
    always(self, gets(count(card('Law', inDiscard)), 0)),
    whenPlayed(searchAndDraw(10, a(card('Law')))),
  ],
  'daro-commando': [Overwhelm],
  'kino-loy-you-answer-to-me': [always(self, gets(count(unit(another, friendly, exhausted)), 0))],
  'taylander-shuttle': [onAttack(when(youHaveInitiative, create(1, Spy)))],
  'nubian-star-skiff': [asLongAs(youControl(unit('Official')), self, Restore(2))],
  'consulars-cruiser': [Sentinel],
  'crucible-centuries-of-wisdom': [whenever([Played, Defeated], give(1, Experience, each(unit(another, friendly))))],
  'naboo-security-force': [
    whenever([Played, Defeated], ifYouDo(may(disclose('Command')), forPhase(a(unit(friendly)), Sentinel))),
  ],
  'shadow-crawler': [Ambush],
  'vuutun-palaa-droid-control-ship': [
    thisCard(costsLess(count(unit(friendly, 'Droid')))),
    always(each(unit(friendly, 'Droid')), paysByExhausting),
  ],
  'unveiled-might': [Plot],
  'budget-scheming': [does(give(1, Experience, upTo(3, unit('Official'))))],
  reconnaissance: [does(when(both(youControl(unit(ground)), youControl(unit(space))), draw(2)))],
  'trade-route-taxation': [
    does(
      using(choosePlayer(anOpponent), ({ player }) =>
        when(outnumbers(you, unit(), player), inForce('phase', cardsPlayed(player, event(), cantBePlayed))),
      ),
    ),
    Plot,
  ],
  'charged-with-corruption': [
    does(ifYouDo(may(disclose('Command', 'Command')), captures(a(unit(friendly)), a(unit(enemy, nonLeader))))),
  ],
  'convene-the-senate': [does(searchAndDraw(8, upTo(2, unit('Official'))), create(1, Spy))],
  'with-thunderous-applause': [
    does(
      using(forPhase(a(unit()), gets(2, 2)), (it) =>
        ifYouDo(may(disclose('Command')), forPhase(a(unit(otherThan(it))), gets(2, 2))),
      ),
    ),
  ],
  'ferrix-uprising': [does(choose(a(unit()), (it) => deal(times(2, count(unit(friendly, inArenaOf(it)))), it)))],
  'lets-talk': [
    thisCardIf(happened(leavesPlay(unit(friendly))), costsLess(3)),
    does(eachCaptures(each(unit(friendly)), (it) => unit(enemy, nonLeader, inArenaOf(it)))),
  ],
};
