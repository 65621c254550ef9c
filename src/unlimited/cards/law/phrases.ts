/** Compositions that cards of several aspects share. */
import type { Aspect } from '../../facts.ts';
// biome-ignore format: the names fill their lines
import {
  aspects, attacker, attacks, Credit, card, create, different, enemy, friendly, happened, ifYouDo, ignoringPenalty,
  inHand, is, isDefeated, may, not, ofKind, or, otherThan, pay, play, self, stillInPlay, token, unit, when, youControl,
} from '../../terms/index.ts';
import type { Condition, Effect } from '../../terms/shapes.ts';

export const gainCredit = create(1, Credit);
export const anyCredit = token(ofKind(Credit));
export const friendlyCredit = token(friendly, ofKind(Credit));
export const enemyCredit = token(enemy, ofKind(Credit));

export const friendlyAspects = different(aspects, unit(friendly));
export const fielding = (one: Aspect, other: Aspect): Condition => youControl(unit(or(one, other)));

export const friendlyUnitFell = happened(isDefeated(unit(friendly)));
export const noOtherAttacker = not(happened(attacks(unit(otherThan(attacker)))));
export const ifItSurvived = (then: Effect): Effect => when(is(self, stillInPlay), then);

export const forOneResource = (then: Effect): Effect => ifYouDo(may(pay(1)), then);
export const playOffAspect = play(card(inHand), ignoringPenalty());
