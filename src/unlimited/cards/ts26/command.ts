// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, allowPlaying, always, among, anOpponent, another, anyNumberOf, asLongAs, atLeast, attached,
  attachesTo, attacker, attackWith, attackWithSeveral, BattleDroid, Bounty, base, by, CloneTrooper, captures, card,
  chooseOne, compare, costsLess, count, create, damageDealt, deal, different, discard, does, draw, Experience, each,
  eachOpponent, eachPlayer, enemy, exhaust, forEachPlayer, forPhase, friendly, gets, give, Hidden, handOf, having, heal,
  ifYouDo, ignoringPenalty, inArenaOf, inDiscard, inForce, 
  inPlayerOrder,instead, is, isLeader, isUpgrade, its, keywords, lessThan,
  lookAt, may, nonLeader, not, Overwhelm, ofKind, on, onArrival, onAttack, onDefense, otherThan, ownerOf, Played, play,
  power, prevent, putInResources, Raid, Restore, ready, regroupStarts, resourcesOf, Saboteur, Sentinel, self, thisCard,
  token, topCard, undamaged, unique, unit, upTo, using, when, whenDefeated, whenever, whenPlayed, you, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { forEachWhoDoes } from './own-terms.ts';

import { cheaperWithLeaders } from './phrases.ts';

const stealFromHand = using(lookAt(handOf(anOpponent)), (hand) =>
  ifYouDo(discard(a(card(among(hand)))), (it) => [
    by(ownerOf(it), draw()),
    when(is(it, unit()), allowPlaying(it, ignoringPenalty())),
  ]),
);
const unharmedInCombat = inForce('attack', instead(damageDealt({ to: attacker, kind: 'combat' }), prevent()));

export const command: Declarations<typeof facts> = {
  'gar-saxon-sundari-pillager': [Hidden, Overwhelm, Raid(2), Restore(2)],
  'the-darksaber-only-the-strongest-shall-rule': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, Sentinel),
    whenPlayed(when(compare(different(keywords, unit(friendly)), atLeast(4)), ready(attached))),
  ],
  'assault-lander-laat': [whenPlayed(create(2, CloneTrooper)), whenever(regroupStarts, deal(4, self))],
  'sundari-gauntlet': [Sentinel, onDefense(deal(1, yourBase))],
  'fiery-alliance': [whenPlayed(may(using(deal(1, a(unit(friendly, otherThan(attached)))), attackWith)))],
  'mother-talzin-stealing-the-spirit': [Sentinel, whenDefeated(stealFromHand)],
  'fortune-and-glory-hondos-luxury-yacht': [
    whenPlayed(captures(self, a(unit(another, nonLeader)))),
    Bounty(captures(a(unit(friendly)), (guard) => a(unit(nonLeader, otherThan(guard))))),
  ],
  'prime-minister-almec-scheming-populist': [
    Saboteur,
    whenPlayed(
      using(forPhase(a(unit(friendly)), gets(2, 2)), (it) =>
        exhaust(each(unit(enemy, inArenaOf(it), having(power, lessThan(its(power, it)))))),
      ),
    ),
  ],
  'separatist-council-quarrelsome-holdouts': [
    whenever([Played, Attack], chooseOne(create(1, BattleDroid), give(2, Experience, a(token(ofKind(BattleDroid)))))),
  ],
  'general-grievous-crush-them': [
    always(self, gets(resourcesOf(you), resourcesOf(you))),
    asLongAs(is(self, undamaged), self, Sentinel),
  ],
  'lom-pyke-making-a-withdrawal': [
    whenPlayed(
      forEachPlayer(inPlayerOrder(eachOpponent), (them) =>
        forEachWhoDoes(by(them, may(heal(5, yourBase))), give(2, Experience, a(unit()))),
      ),
    ),
  ],
  'sith-traditions': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, onAttack(give(1, Experience, self)), whenDefeated(give(1, Experience, a(unit(friendly))))),
  ],
  'coruscanti-spy': [Raid(2), whenPlayed(heal(2, anyNumberOf(base())))],
  'wartime-mercenaries': [whenDefeated(by(anOpponent, may(give(1, Experience, a(unit())))))],
  'jedi-general': [
    Ambush,
    whenPlayed(
      using(create(count(card(friendly, 'Republic', not(isUpgrade), isLeader)), CloneTrooper), (them) =>
        give(1, Experience, them),
      ),
    ),
  ],
  'galactic-escalation': [does(by(eachPlayer, putInResources(topCard)))],
  mechanize: [
    does(
      play(
        unit(not('Vehicle'), inDiscard),
        onArrival((it) => give(1, Experience, it)),
      ),
    ),
  ],
  'backed-by-the-pykes': [
    does(give(1, Experience, a(unit(friendly)))),
    does(may(deal(count(token(ofKind(Experience), on(unit(friendly)))), a(unit())))),
  ],
  brothers: [does(attackWithSeveral(2, unit(unique), unharmedInCombat))],
  'take-charge': [cheaperWithLeaders, does(give(1, Experience, upTo(3, unit())))],
  encircle: [
    thisCard(costsLess(count(unit(friendly)))),
    does(captures(a(unit(friendly)), (guard) => a(unit(enemy, nonLeader, inArenaOf(guard))))),
  ],
};
