// biome-ignore format: the names fill their lines
import {
  Attack, a, action, allOf, allSharing, always, anOpponent, another, asLongAs, atLeast, attached, attachesTo, attacks,
  attacksWith, attackWith, BattleDroid, base, by, CloneTrooper, Coordinate, cantBeHealed, card, choose, costsLess,
  count, create, Defeated, damage, deal, deals, dealToDifferent, defeat, defender, discardFromHand, dividedBy, does,
  draw, Exhaust, Exploit, each, eachOpponent, eachPlayer, enemy, exploited, forEachOf, forPhase, friendly, Grit, gets,
  ground, happened, having, ifYouDo, inArenaOf, inHand, is, isDefeated, its, may, named, names, nonLeader, not,
  Overwhelm, onAttack, or, otherThan, outnumbers, Played, pay, power, Raid, ready, resource, reworded, Saboteur,
  searchAndDraw, self, sharing, thereIs, thisCard, together, traits, unit, upTo, when, whenDefeated, whenever,
  whenPlayed, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { attacksTwoUnits } from './own-terms.ts';

const baseBadlyDamaged = is(yourBase, having(damage, atLeast(15)));
const outnumbered = outnumbers(anOpponent, unit(), you);

const besideAFriend = inArenaOf(unit(friendly));
/** An arena where only one side has units may be chosen, and then as much is done as can be (1.3.2). */
const hitOneOfEach = reworded(
  'deal 2 damage to a friendly unit and 2 damage to an enemy unit in the same arena',
  choose(a(or(unit(friendly), unit(enemy, not(besideAFriend)))), (it) =>
    deal(2, allOf(it, a(unit(enemy, besideAFriend, inArenaOf(it))))),
  ),
);

export const aggression: Declarations<typeof facts> = {
  'bo-katan-kryze-death-watch-lieutenant': [
    asLongAs(youControl(unit(another, 'Mandalorian')), self, Overwhelm, Saboteur),
    asLongAs(youControl(unit(another, 'Trooper')), self, gets(1, 0)),
  ],
  'oom-series-officer': [whenDefeated(deal(2, a(base())))],
  'confederate-tri-fighter': [always(each(base()), cantBeHealed)],
  'asajj-ventress-count-dookus-assassin': [
    Exploit(2),
    onAttack(when(happened(attacksWith(you, unit(another, 'Separatist'))), forPhase(self, gets(3, 0)))),
  ],
  'darth-maul-revenge-at-last': [always(self, attacksTwoUnits)],
  'squadron-of-vultures': [Exploit(3)],
  'savage-opress-monster': [whenPlayed(when(outnumbered, ready(self)))],
  'count-dooku-fallen-jedi': [
    Exploit(2),
    Overwhelm,
    whenPlayed(forEachOf(exploited, (it) => may(deal(its(power, it), a(unit(enemy)))))),
  ],
  'corner-the-prey': [does(attackWith(a(unit()), gets(its(damage, defender), 0)))],
  'self-destruct': [does(ifYouDo(defeat(a(unit(friendly))), deal(4, a(unit()))))],
  'soldier-of-the-501st': [Raid(1)],
  'anakins-interceptor-where-the-fun-begins': [asLongAs(baseBadlyDamaged, self, gets(2, 0))],
  'jyn-erso-stardust': [asLongAs(happened(isDefeated(unit(enemy))), self, gets(1, 0), Saboteur)],
  'batch-brothers': [whenPlayed(create(1, CloneTrooper))],
  'jesse-hard-fighting-patriot': [Raid(1), whenPlayed(by(anOpponent, create(2, BattleDroid)))],
  'steela-gerrera-beloved-tactician': [
    whenever([Played, Defeated], ifYouDo(may(deal(2, yourBase)), searchAndDraw(8, a(card('Tactic'))))),
  ],
  'anakin-skywalker-maverick-mentor': [Coordinate(onAttack(draw()))],
  'senatorial-corvette': [Saboteur, whenDefeated(by(eachOpponent, discardFromHand()))],
  'low-altitude-gunship': [Overwhelm, whenPlayed(deal(count(unit(friendly, 'Republic')), a(unit(enemy))))],
  'saw-gerrera-resistance-is-not-terrorism': [
    Raid(2),
    onAttack(when(baseBadlyDamaged, deal(1, each(unit(enemy, ground))))),
  ],
  'resolute-under-anakins-command': [
    thisCard(costsLess(dividedBy(5, its(damage, yourBase)))),
    whenever(
      [Played, Attack],
      choose(a(unit(enemy)), (it) => deal(2, allOf(it, each(unit(enemy, sharing(names, it)))))),
    ),
  ],
  'mace-windus-lightsaber': [
    attachesTo(unit(not('Vehicle'))),
    whenPlayed(when(is(attached, named('Mace Windu')), draw(2))),
  ],
  'bold-resistance': [does(forPhase(upTo(3, unit(), allSharing(traits)), gets(2, 0)))],
  'mister-bones-i-performed-violence': [onAttack(when(thereIs(card(inHand), 'no'), may(deal(3, a(unit(ground))))))],
  'twice-the-pride': [whenPlayed(deal(2, attached))],
  'unlimited-power': [does(dealToDifferent(unit(), 4, 3, 2, 1))],
  'disaffected-senator': [action([pay(2), Exhaust], deal(2, a(base())))],
  'clone-heavy-gunner': [Coordinate(gets(2, 0))],
  'dendups-loyalist': [Overwhelm],
  'vanguard-droid-bomber': [whenPlayed(when(youControl(unit(another, 'Separatist')), deal(2, a(base(enemy)))))],
  'bold-recon-commando': [Saboteur],
  'reckless-torrent': [Coordinate(whenPlayed(may(hitOneOfEach)))],
  'relentless-rocket-droid': [asLongAs(youControl(unit(another, 'Trooper')), self, gets(2, 0))],
  'hevy-staunch-martyr': [Coordinate(Raid(2)), whenDefeated(deal(1, each(unit(enemy, ground))))],
  'kit-fisto-the-smiling-jedi': [Saboteur, Coordinate(onAttack(may(deal(3, a(unit(ground))))))],
  'aurra-sing-crackshot-sniper': [Overwhelm, whenever(attacks(unit(enemy, ground), yourBase), ready(self))],
  'heavy-persuader-tank': [Exploit(2), whenPlayed(may(deal(2, a(unit(ground)))))],
  'old-access-codes': [whenPlayed(when(outnumbered, draw()))],
  'clone-cohort': [always(attached, Raid(2), whenDefeated(create(1, CloneTrooper)))],
  'grenade-strike': [
    does(choose(a(unit()), (it) => together(deal(2, it), may(deal(1, a(unit(otherThan(it), inArenaOf(it)))))))),
  ],
  'grim-resolve': [does(attackWith(a(unit(nonLeader)), Grit))],
  'blood-sport': [does(deal(2, each(unit(ground))))],
  'strategic-analysis': [does(draw(3))],
  'caught-in-the-crossfire': [
    does(
      choose(a(unit(enemy)), (first) =>
        choose(a(unit(enemy, otherThan(first), inArenaOf(first))), (second) =>
          reworded(
            'the two deal damage equal to their power to each other',
            together(deals(first, power, second), deals(second, power, first)),
          ),
        ),
      ),
    ),
  ],
  'guerilla-insurgency': [
    does(by(eachPlayer, together(defeat(a(resource(friendly))), discardFromHand(2))), deal(4, each(unit(ground)))),
  ],
  'planetary-invasion': [
    Exploit(3),
    does(choose(upTo(3, unit()), (them) => [ready(them), forPhase(them, gets(1, 0), Overwhelm)])),
  ],
};
