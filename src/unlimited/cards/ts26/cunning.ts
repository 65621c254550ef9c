// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, always, and, anOpponent, another, anyNumberOf, asItEnters, asLongAs, atMost, attached, attachesTo,
  attacks, attackWith, by, card, choose, costing, costsLess, Defeated, damageDealt, deal, discard, discardFromHand,
  does, draw, Experience, each, eachOpponent, eachPlayer, enemy, event, exhaust, forPhase, gainsWhenPlayedOf, gets,
  give, Hidden, handOf, happened, ifYouDo, inHandOf, 
  inPlayerOrder, losesTrait, may, nextPlayed, nonLeader, not, onAttack, pay, plays,
  Restore, readyResources, returnToHand, reveal, rightHandOpponent,Saboteur, Sentinel, Shield, Shielded, self, thatCard, thisCard, times,
  timesHappened, unique, unit, whenDefeated, whenever, whenPlayed, whileInPlay, withAbility, you, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { cheaperWithLeaders } from './phrases.ts';

const borrowWhenPlayed = choose(a(unit(another, withAbility('When Played'))), (it) =>
  whileInPlay(self, gainsWhenPlayedOf(it)),
);
const spareAnEnemy = ifYouDo(may(give(1, Shield, a(unit(enemy)))), nextPlayed(event(), costsLess(2)));

export const cunning: Declarations<typeof facts> = {
  'kouhun-assassination': [
    does(ifYouDo(by(anOpponent, may(discardFromHand())), forPhase(a(unit(not('Vehicle'))), gets(-8, -8)))),
  ],
  'fives-i-have-proof': [Sentinel, asItEnters(may(borrowWhenPlayed))],
  'ahsokas-lightsabers-dont-hurt-them': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, whenever([Attack, Defeated], spareAnEnemy)),
  ],
  'tribunal-grave-of-the-332nd': [
    thisCard(costsLess(times(2, timesHappened(plays(you, card(another)))))),
    whenPlayed(forPhase(each(unit(another)), gets(-2, -2))),
  ],
  'abandoned-the-order': [
    always(attached, losesTrait('Jedi'), Restore(1)),
    whenPlayed(may(returnToHand(a(unit(nonLeader))))),
  ],
  'moralo-eval-infamous-murderer': [
    Shielded,
    whenever(damageDealt({ to: yourBase, kind: 'combat' }), may(deal(1, a(unit())))),
  ],
  'pre-vizsla-for-mandalore': [Hidden, Saboteur],
  'jango-fett-guarding-the-count': [
    asLongAs(happened(attacks(unit(enemy), yourBase)), self, Ambush),
    onAttack(forPhase(a(unit(enemy)), gets(-3, 0))),
  ],
  'wartime-profiteer': [whenDefeated(by(eachOpponent, may(readyResources())))],
  'deployed-droideka': [
    Ambush,
    whenPlayed(ifYouDo(may(pay(2)), and(give(1, Experience, self), give(1, Shield, self)))),
  ],
  'barriss-offee-its-only-a-matter-of-time': [
    Hidden,
    whenever(attacks(unit(enemy)), may(give(1, Experience, thatCard))),
  ],
  underestimated: [attachesTo(unit(costing(atMost(4))))],
  'reveal-intentions': [
    does(by(eachPlayer, reveal(handOf(you)))),
    does(by(inPlayerOrder(eachPlayer), discard(a(card(inHandOf(rightHandOpponent))))), by(eachPlayer, draw())),
  ],
  mislead: [does(give(1, Shield, a(unit()))), does(forPhase(a(unit()), gets(-3, 0)))],
  'evade-arrest': [does(exhaust(anyNumberOf(unit(not(unique)))))],
  'take-aim': [cheaperWithLeaders, does(attackWith(a(unit()), gets(2, 0), Saboteur))],
};
