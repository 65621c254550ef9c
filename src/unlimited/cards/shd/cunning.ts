// biome-ignore format: the names fill their lines
import { Ambush, Attack, a, action, always, ambushing, among, and, anOpponent, another, asLongAs, atMost, atRandom, attached, attachesTo, attacker, attacksEitherArena, attackWith, Bounty, by, cantBe, cantReady, capturedBy, captures, card, cardsPlayed, choose, chooseA, chooseModes, controllerOf, cost, costing, costs, costsLess, costsMore, count, damageDealt, deal, defeat, defender, different, discard, discardFromHand, does, draw, Exhaust, each, enemy, entersReady, exhaust, exhaustResources, firstPlayed, forAttack, forFree, forPhase, friendly, gets, give, ground, handOf, happened, having, ifYouDo, ignoringPenalty, inDiscard, inForce, instead, is, isPlayed, isUnit, its, later, lookAt, loseTheGame, may, moved, named, names, nonLeader, not, on, onAttack, onceEachRound, or, ownerOf, Played, pay, phaseEnds, play, plays, power, prevent, provided, putInResources, Raid, ready, readyResources, regroupStarts, rescue, resource, returnToHand, Saboteur, Shield, Shielded, Smuggle, Smuggled, search, searchAndDraw, self, so, space, takeControlWhileInPlay, thatCard, thereIs, topCard, unique, unit, upgrade, upTo, useAbilities, using, when, whenever, whenPlayed, withChosen, withKeyword, you, youControl } from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const cunning: Declarations<typeof facts> = {
  'kintan-intimidator': [onAttack(exhaust(defender))],
  'bazine-netal-spy-for-the-first-order': [
    whenPlayed(
      using(lookAt(handOf(anOpponent)), (hand) =>
        ifYouDo(may(discard(a(card(among(hand))))), (it) => by(ownerOf(it), draw())),
      ),
    ),
    Smuggle(4, 'Cunning', 'Villainy'),
  ],
  'doctor-evazan-wanted-on-twelve-systems': [Shielded, Bounty(readyResources(upTo(12)))],
  'hunter-of-the-haxion-brood': [asLongAs(thereIs(unit(enemy, withKeyword('Bounty'))), self, Shielded)],
  'lurking-tie-phantom': [Raid(2), always(self, cantBe('captured', 'damaged', 'defeated'))],
  '4-lom-bounty-hunter-for-hire': [Ambush, always(each(unit(friendly, named('Zuckuss'))), gets(1, 1), Ambush)],
  'slavers-freighter': [
    whenPlayed(may(ready(a(unit(another, having(power, atMost(count(upgrade(on(unit(enemy))))))))))),
  ],
  'zuckuss-bounty-hunter-for-hire': [Saboteur, always(each(unit(friendly, named('4-LOM'))), gets(1, 1), Saboteur)],
  'xanadu-blood-cad-banes-reward': [
    Raid(2),
    whenever(
      [Played, Attack],
      ifYouDo(
        may(returnToHand(a(unit(another, friendly, nonLeader, 'Underworld')))),
        or(exhaust(a(unit(enemy))), exhaustResources(1, anOpponent)),
      ),
    ),
  ],
  'dryden-vos-offering-no-escape': [Shielded, whenPlayed(may(play(card(capturedBy(unit(friendly))), forFree)))],
  'frozen-in-carbonite': [attachesTo(unit(nonLeader)), always(attached, cantReady), whenPlayed(exhaust(attached))],
  'triple-dark-raid': [
    does(
      using(search(7, a(card('Vehicle'))), (found) =>
        ifYouDo(play(found, costsLess(5), entersReady), (it) => later(phaseEnds, returnToHand(it))),
      ),
    ),
  ],
  'cartel-turncoat': [Bounty(draw())],
  'grogu-irresistible': [action([Exhaust], exhaust(a(unit(enemy))))],
  'l3-37-droid-revolutionary': [
    whenPlayed(ifYouDo(may(rescue(a(card(capturedBy(card()))))), [], give(1, Shield, self))),
    Smuggle(4, 'Cunning', 'Heroism'),
  ],
  'omega-part-of-the-squad': [
    firstPlayed('round', you, unit('Clone'), ignoringPenalty()),
    whenPlayed(searchAndDraw(5, a(card('Clone')))),
  ],
  'coruscant-dissident': [onAttack(may(readyResources()))],
  'principled-outlaw': [onAttack(may(exhaust(a(unit(ground))))), Smuggle(6, 'Cunning', 'Heroism')],
  'qira-playing-her-part': [
    whenPlayed(
      lookAt(handOf(anOpponent)),
      using(chooseA(names), (name) =>
        inForce('source', cardsPlayed(anOpponent, card(withChosen(names, name)), costsMore(3))),
      ),
    ),
  ],
  'zorii-bliss-valiant-smuggler': [
    onAttack(draw(), later(regroupStarts, discardFromHand())),
    Smuggle(6, 'Cunning', 'Heroism'),
  ],
  'millennium-falcon-landos-pride': [
    asLongAs(happened(so(isPlayed(self), 'from hand')), self, Ambush),
    Smuggle(6, 'Cunning', 'Heroism'),
  ],
  'let-the-wookiee-win': [
    does(
      chooseModes(
        { chooser: anOpponent },
        readyResources(upTo(6)),
        using(ready(a(unit(friendly))), (it) => when(is(it, unit('Wookiee')), attackWith(it, gets(2, 0)))),
      ),
    ),
  ],
  'spare-the-target': [does(using(returnToHand(a(unit(enemy, nonLeader))), (it) => useAbilities('all', 'Bounty', it)))],
  'a-new-adventure': [
    does(
      using(returnToHand(a(unit(nonLeader, costing(atMost(6))))), (it) =>
        by(ownerOf(it), may(play(moved(it), 'as a unit', forFree))),
      ),
    ),
  ],
  'final-showdown': [does(ready(each(unit(friendly))), later(regroupStarts, loseTheGame))],
  'criminal-muscle': [whenPlayed(may(returnToHand(a(upgrade(not(unique))))))],
  'cloud-rider': [Ambush],
  'fugitive-wookiee': [Bounty(exhaust(a(unit())))],
  'privateer-scyk': [asLongAs(youControl(unit(another, 'Cunning')), self, Shielded)],
  'dj-blatant-thief': [
    Smuggle(7, 'Cunning', 'Cunning'),
    whenever(Smuggled, takeControlWhileInPlay(atRandom(resource(enemy)))),
  ],
  'frontier-trader': [whenPlayed(ifYouDo(may(returnToHand(a(resource(friendly)))), may(putInResources(topCard))))],
  'smugglers-starfighter': [
    whenPlayed(when(youControl(unit(another, 'Underworld')), forPhase(a(unit(enemy)), gets(-3, 0)))),
    Smuggle(4, 'Cunning'),
  ],
  'chain-code-collector': [
    Ambush,
    onAttack(when(is(defender, withKeyword('Bounty')), forAttack(defender, gets(-4, 0)))),
  ],
  'tobias-beckett-i-trust-no-one': [
    onceEachRound(whenever(plays(you, card(not(isUnit))), may(exhaust(a(unit(costing(atMost(its(cost, thatCard))))))))),
    Smuggle(5, 'Vigilance'),
  ],
  'resourceful-pursuers': [Saboteur],
  'enfys-nest-marauder': [Ambush, asLongAs(is(attacker, unit(friendly, ambushing)), defender, gets(-3, 0))],
  'fennec-shand-loyal-sharpshooter': [Ambush, onAttack(deal(different(costs, card(inDiscard)), defender))],
  wanted: [always(attached, Bounty(readyResources(2)))],
  'enticing-reward': [
    always(
      attached,
      Bounty(searchAndDraw(10, upTo(2, card(not(isUnit)))), when(is(self, not(unique)), discardFromHand())),
    ),
  ],
  'boba-fetts-armor': [
    attachesTo(unit(not('Vehicle'))),
    instead(provided(damageDealt({ to: attached }), is(attached, named('Boba Fett'))), prevent(2)),
  ],
  jetpack: [
    attachesTo(unit(not('Vehicle'))),
    whenPlayed(using(give(1, Shield, attached, 'tokens'), (it) => later(regroupStarts, defeat(it)))),
    Smuggle(4, 'Cunning'),
  ],
  'unrefusable-offer': [
    attachesTo(unit(nonLeader)),
    always(
      attached,
      Bounty(ifYouDo(play(moved(self), 'as a unit', forFree, entersReady), (it) => later(regroupStarts, defeat(it)))),
    ),
  ],
  'look-the-other-way': [does(choose(a(unit()), (it) => ifYouDo(by(controllerOf(it), may(pay(2))), [], exhaust(it))))],
  'bounty-posting': [does(using(searchAndDraw('deck', a(upgrade('Bounty'))), (it) => may(play(it))))],
  'ma-klounkee': [does(ifYouDo(returnToHand(a(unit(friendly, nonLeader, 'Underworld'))), deal(3, a(unit()))))],
  'swoop-down': [
    does(
      attackWith(
        a(unit(space)),
        Saboteur,
        attacksEitherArena,
        when(is(defender, unit(ground)), and(forAttack(defender, gets(-2, 0)), forAttack(attacker, gets(2, 0)))),
      ),
    ),
  ],
  'relentless-pursuit': [
    does(
      choose(a(unit(friendly)), (it) => [
        captures(it, a(unit(enemy, nonLeader, costing(atMost(its(cost, it)))))),
        when(is(it, unit('Bounty Hunter')), give(1, Shield, it)),
      ]),
    ),
  ],
  evacuate: [does(returnToHand(each(unit(nonLeader))))],
};
