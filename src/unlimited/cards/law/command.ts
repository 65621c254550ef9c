// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, action, adjusts, allOf, always, among, and, anOpponent, another, anyNumberOf, aspects, attached,
  attachesTo, attacker, attackIsOver, attackWith, base, by, Credit, cantAttackBases, cantBe, cantReady, card, choose,
  choosePlayer, combined, completesAttack, controlledBy, cost, costsLess, create, deal, deals, defeat, defenderFell,
  defendingPlayer, difference, does, Experience, each, enemy, entersReady, evenIfExhausted, exchangeControl, exhaust,
  forAttack, forFree, forPhase, friendly, Grit, gainsTrait, gets, give, ground, Hidden, hitABase, ifYouDo, inArenaOf,
  inDiscard, inHand, inResourcesOf, is, isAttacking, isDefeated, isLeader, its, later, lookAt, may, moved, nextPlayed,
  nonLeader, not, Overwhelm, onArrival, onAttack, onceEachRound, or, Played, play, playEach, power, putInResources,
  putOn, Raid, Restore, ready, regroupStarts, resource, returnToHand, Saboteur, Sentinel, Shield, search, searchAndDraw,
  self, sharing, space, takeControl, takeControlWhileInPlay, topCard, traits, unit, upTo, usableBy, using, when,
  whenAttackEnds, whenDefeated, whenever, whenPlayed, withThe, youControl,
} from '../../terms/index.ts';
import type { Effect, Target } from '../../terms/shapes.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { neverChangesHands, takerOfTheCheaper } from './own-terms.ts';
import {
  fielding,
  forOneResource,
  friendlyAspects,
  friendlyCredit,
  friendlyUnitFell,
  gainCredit,
  ifItSurvived,
} from './phrases.ts';

const equip = (units: Target): Effect => choose(units, (them) => and(give(1, Experience, them), give(1, Shield, them)));
const hireForTheRound = using(search(5, a(unit('Underworld'))), (found) =>
  ifYouDo(play(found, 'as a unit', costsLess(4), entersReady), (it) => later(regroupStarts, putOn('bottom', it))),
);

export const command: Declarations<typeof facts> = {
  'dengar-take-your-shot': [onceEachRound(whenever(isDefeated(unit(withThe('most', cost, unit(enemy)))), gainCredit))],
  'maul-master-of-the-shadow-collective': [
    Overwhelm,
    whenAttackEnds(when(hitABase, may(takeControlWhileInPlay(a(unit(nonLeader, controlledBy(defendingPlayer))))))),
  ],
  'chopper-spectre-three': [
    Raid(1),
    whenPlayed(when(fielding('Cunning', 'Vigilance'), give(2, Experience, self), give(1, Experience, self))),
  ],
  'cassian-andor-everything-for-the-rebellion': [
    whenever(completesAttack(unit(friendly)), when(defenderFell, deal(2, a(base())))),
  ],
  'benthic-two-tubes-the-war-has-just-begun': [
    onAttack(deal(1, a(unit(enemy, ground)))),
    whenDefeated(deal(1, a(base()))),
  ],
  'honor-bound-partisan': [whenPlayed(deal(1, a(base()))), whenDefeated(nextPlayed(unit(), costsLess(1)))],
  'highsinger-deadly-droid': [
    whenPlayed(give(1, Experience, a(unit(another, friendly, 'Command')))),
    whenDefeated(give(1, Experience, a(unit(friendly, 'Aggression')))),
  ],
  'quarren-contractor': [Sentinel, Grit],
  'asajj-ventress-reluctant-hunter': [whenPlayed(may(ready(a(unit(another, 'Bounty Hunter')))))],
  'defiant-hammerhead': [
    onAttack(
      when(
        isAttacking(self, unit()),
        ifYouDo(may(forAttack(self, gets(4, 0))), later(attackIsOver(self), defeat(self))),
      ),
    ),
  ],
  'l3-37-radical-instigator': [
    Hidden,
    whenPlayed(
      using(search(10, anyNumberOf(unit('Droid'), combined(cost, 5))), (found) =>
        playEach(found, 'as a unit', forFree),
      ),
    ),
  ],
  'zuckuss-dangerous': [
    Saboteur,
    onAttack(when(youControl(unit(another, 'Bounty Hunter')), may(deal(its(power, self), a(unit(ground)))))),
  ],
  '4-lom-devious': [whenPlayed(may(attackWith(a(unit(friendly, 'Bounty Hunter')), evenIfExhausted, cantAttackBases)))],
  'tear-this-ship-apart': [
    does(
      using(choosePlayer(anOpponent), ({ player }) =>
        using(lookAt(each(card(inResourcesOf(player)))), (seen) =>
          ifYouDo(may(play(card(among(seen)), forFree)), by(player, putInResources(topCard))),
        ),
      ),
    ),
  ],
  'jyn-erso-take-the-next-chance': [whenPlayed(or(give(1, Experience, a(unit())), exhaust(a(unit()))))],
  'millennium-falcon-dodging-patrols': [
    onAttack(may(forPhase(a(unit(space)), gets(-2, 0))), may(forPhase(a(unit(ground)), gets(2, 0)))),
  ],
  'the-ghost-home-of-the-spectres': [
    whenPlayed(when(fielding('Vigilance', 'Aggression'), may(equip(upTo(2, unit()))), may(equip(a(unit()))))),
  ],
  'devaronian-doorbuster': [Restore(1), Saboteur],
  'the-max-rebo-band-jatz-wailers': [whenever(regroupStarts, gainCredit)],
  'max-rebo-encore': [adjusts('regroups', 1)],
  'patient-hunter': [
    whenever(
      regroupStarts,
      ifYouDo(may(give(1, Experience, a(unit(nonLeader)))), (it) => forPhase(it, cantReady)),
    ),
  ],
  'maz-kanata-wheres-my-boyfriend': [whenAttackEnds(ifItSurvived(hireForTheRound))],
  'bib-fortuna-die-wanna-wanga': [whenPlayed(when(youControl(unit(another, 'Underworld')), gainCredit))],
  'pirate-snub-fighter': [Ambush],
  'syndicate-spice-runner': [whenPlayed(searchAndDraw(3, a(unit('Underworld'))))],
  'ruthless-duo': [whenPlayed(when(youControl(unit(another, 'Villainy')), may(deal(2, a(unit(ground))))))],
  'undercity-hunting-team': [whenPlayed(searchAndDraw(5, a(unit('Bounty Hunter'))))],
  'admiral-motti-chain-of-command': [always(each(unit(friendly, isLeader)), gets(2, 2))],
  'intimidator-citadel-overwatch': [
    whenPlayed(using(returnToHand(anyNumberOf(resource(friendly))), (them) => create(them.amount, Credit))),
  ],
  'targeted-for-removal': [always(attached, whenDefeated(by(anOpponent, create(its(cost, self), Credit))))],
  'scarif-lieutenant': [whenDefeated(give(1, Experience, a(unit(friendly, 'Rebel'))))],
  'phantom-spectre-shuttle': [
    whenPlayed(
      may(
        play(
          unit('Heroism', inHand),
          onArrival((it) => give(1, Experience, it)),
        ),
      ),
    ),
  ],
  'r2-d2-part-of-the-plan': [whenPlayed(searchAndDraw(5, a(unit(sharing(aspects, unit(friendly))))))],
  'jaunty-light-freighter': [whenPlayed(give(friendlyAspects, Experience, self))],
  'smugglers-yt-2400': [Ambush, whenPlayed(forOneResource(forPhase(self, gets(1, 1))))],
  'rey-skywalker': [neverChangesHands, always(self, cantBe('defeated'))],
  fulcrum: [
    attachesTo(unit(not('Vehicle'))),
    always(attached, gainsTrait('Rebel'), always(each(unit(another, friendly, 'Rebel')), gets(2, 2))),
  ],
  'profiteering-hunter': [whenPlayed(forPhase(a(unit(another, friendly)), gets(1, 1)))],
  'c-3po-translation-protocol': [
    onAttack(may(give(1, Experience, a(unit(another, nonLeader, sharing(traits, card(friendly, isLeader))))))),
  ],
  'follower-of-the-code': [Restore(1)],
  'partisan-infantry': [Raid(1)],
  'getaway-freighter': [onAttack(when(youControl(unit(ground)), gainCredit))],
  'hunter-for-hire': [usableBy('anyone', action([defeat(a(friendlyCredit))], takeControl(self)))],
  'target-tagger': [
    whenPlayed(may(attackWith(a(unit()), when(is(attacker, 'Bounty Hunter'), forAttack(attacker, gets(2, 0)))))),
  ],
  'khetanna-upon-the-dune-sea': [whenever([Played, Attack], nextPlayed(unit('Underworld'), costsLess(1)))],
  'expendable-mercenary': [whenDefeated(may(putInResources(moved(self))))],
  'hidden-hunters': [Hidden],
  'partisan-u-wing': [whenPlayed(when(friendlyUnitFell, gainCredit))],
  'beach-patrol-at-act': [Overwhelm],
  'the-sarlacc-of-carkoon-horror-of-the-dune-sea': [
    onAttack(ifYouDo(putOn('bottom', a(unit(inDiscard))), (it) => deal(its(power, it), a(unit(enemy, ground))))),
  ],
  'combat-exercise': [does(ifYouDo(exhaust(a(unit(friendly))), (it) => give(2, Experience, it)))],
  'putting-a-team-together': [does(searchAndDraw(8, a(unit(or('Vigilance', 'Aggression', 'Cunning')))))],
  'common-cause': [does(forPhase(a(unit()), gets(friendlyAspects, friendlyAspects)))],
  haymaker: [
    does(using(give(1, Experience, a(unit(friendly))), (it) => deals(it, power, a(unit(enemy, inArenaOf(it)))))),
  ],
  'payroll-heist': [does(forPhase(each(unit(friendly)), onAttack(gainCredit)))],
  'double-cross': [
    does(
      choose(a(unit(friendly, nonLeader)), (mine) =>
        choose(a(unit(enemy, nonLeader)), (theirs) => [
          exchangeControl(mine, theirs),
          by(takerOfTheCheaper(mine, theirs), create(difference(its(cost, mine), its(cost, theirs)), Credit)),
        ]),
      ),
    ),
  ],
  stockpile: [does(putInResources(allOf(self, topCard)))],
};
