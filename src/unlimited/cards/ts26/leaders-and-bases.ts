// biome-ignore format: the names fill their lines
import {
  Attack, a, action, always, and, another, asLongAs, atLeast, attachedTo, attacksWith, attackWith, BattleDroid, by,
  cantAttackBases, card, choose, compare, costsLess, count, create, Deployed, deal, defeat, different, discard, Exhaust,
  Experience, each, enemy, entersPlay, epicAction, evenIfExhausted, event, exhaust, exhausted, friendly,
  gets, give, Hidden, happened, heal, ifYouDo, inHand, isToken, keywords, later, leader, lookAt, may, moreThan,
  nextPlayed, Overwhelm, ofKind, onAttack, play, plays, power, putInResources, Raid, Restore, ready, regroupStarts,
  repeat, resource, Sentinel, Shield, self, together, token, topCard, twoPlayers,unit, using, when, whenAttackEnds, whenever,
  which, withThe, you, yourBase, 
} from '../../terms/index.ts';
import type { PlayTerm } from '../../terms/play-changes.ts';
import type { Effect } from '../../terms/shapes.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { leaderUnits } from './phrases.ts';

const twoArrived = happened(entersPlay(unit(friendly)), atLeast(2));
const newcomer = which(entersPlay);
const giveExperienceAndDamage = choose(a(unit()), (it) =>
  when(
    compare(different(keywords, it), moreThan(count(token(ofKind(Experience), attachedTo(it))))),
    together(give(1, Experience, it), deal(1, it)),
  ),
);
const wakeEnemy = ready(a(unit(enemy, exhausted)));
const playOrDiscardTop = (...changes: PlayTerm[]): Effect =>
  using(lookAt(topCard), (it) => ifYouDo(may(play(it, ...changes)), [], may(discard(it))));

export const leadersAndBases: Declarations<typeof facts> = {
  'count-dooku-offering-aid': leader({
    leaderSide: [action([Exhaust], by(twoPlayers, and(heal(1, yourBase), create(1, BattleDroid))))],
    unitSide: [Restore(2), onAttack(create(2, BattleDroid))],
  }),
  'anakin-skywalker-protect-her-at-all-costs': leader({
    leaderSide: [action([Exhaust], when(twoArrived, give(1, Shield, a(unit(friendly, newcomer)))))],
    unitSide: [Sentinel, onAttack(give(1, Shield, a(unit(another, friendly, newcomer))))],
  }),
  'maul-collective-ambition': leader({
    leaderSide: [action([Exhaust], giveExperienceAndDamage)],
    unitSide: [whenever([Deployed, Attack], giveExperienceAndDamage)],
  }),
  'padme-amidala-follow-my-lead': leader({
    leaderSide: [
      action([Exhaust], when(twoArrived, attackWith(a(unit(friendly, newcomer)), evenIfExhausted, cantAttackBases))),
    ],
    unitSide: [whenAttackEnds(may(attackWith(a(unit(another, friendly, newcomer)), evenIfExhausted, cantAttackBases)))],
  }),
  'savage-opress-you-must-have-your-revenge': leader({
    leaderSide: [always(each(unit(friendly, withThe('most', power, unit(friendly)))), Overwhelm)],
    unitSide: [Raid(3), Overwhelm, always(each(unit(another, friendly)), Overwhelm)],
  }),
  'rex-no-other-option': leader({
    leaderSide: [action([Exhaust, wakeEnemy], nextPlayed(event(), costsLess(1)))],
    unitSide: [onAttack(ifYouDo(may(wakeEnemy), nextPlayed(event(), costsLess(2))))],
  }),
  'asajj-ventress-ambitious-apprentice': leader({
    leaderSide: [action([Exhaust], attackWith(a(unit(isToken)), gets(1, 0)))],
    unitSide: [Hidden, asLongAs(happened(attacksWith(you, unit(isToken))), self, gets(2, 0))],
  }),
  'ahsoka-tano-i-have-an-idea': leader({
    leaderSide: [whenever(plays(you, event()), ifYouDo(may(exhaust(self)), playOrDiscardTop()))],
    unitSide: [Raid(1), whenAttackEnds(playOrDiscardTop(costsLess(1)))],
  }),
  'first-battle-memorial': [epicAction([], repeat(leaderUnits, give(1, Experience, a(unit()))))],
  'dookus-palace': [epicAction([], play(unit(inHand), costsLess(leaderUnits)))],
  'executioners-arena': [epicAction([], repeat(leaderUnits, may(deal(2, a(unit())))))],
  'sundari-palace': [
    epicAction(
      [],
      repeat(
        leaderUnits,
        ifYouDo(may(putInResources(a(card(inHand)), 'ready')), later(regroupStarts, defeat(a(resource(friendly))))),
      ),
    ),
  ],
};
