// biome-ignore format: the names fill their lines
import {
  a, action, always, anOpponent, another, asLongAs, atMost, attached, attachesTo, attacker, attacks, Bounty, base, by,
  capturedBy, captures, card, costing, damageDealt, deal, discard, discardFromHand, does, draw, Experience, each,
  eachOpponent, enemy, exhausted, forFree, friendly, Grit, give, ground, heal, ifYouDo, inArenaOf, inDiscard, inHand,
  is, isAttacking, may, named, nonLeader, not, Overwhelm, onAttack, onceEachRound, or, pay, play, plays, Restore, ready,
  resource, returnToHand, Sentinel, Shield, Shielded, Smuggle, SmuggleAtCostPlus, searchAndDraw, select, self,
  strikesFirst, takeControl, thatCard, thatMuch, unit, unitOrBase, upgrade, upgraded, upTo, usableBy, using, when,
  whenever, whenPlayed, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

/** Cards with only Heroism or Villainy, or with no aspect. */

export const neutral: Declarations<typeof facts> = {
  'incinerator-trooper': [asLongAs(isAttacking(self), self, strikesFirst)],
  'ruthless-assassin': [Overwhelm, whenPlayed(deal(2, a(unit(friendly))))],
  'black-sun-starfighter': [Sentinel],
  'toro-calican-ambitious-upstart': [
    onceEachRound(whenever(plays(you, unit(another, 'Bounty Hunter')), ifYouDo(may(deal(1, thatCard)), ready(self)))),
  ],
  'hutts-henchmen': [Shielded],
  'kragan-gorr-warbird-captain': [
    whenever(attacks(unit(enemy), yourBase), give(1, Shield, a(unit(friendly, inArenaOf(attacker))))),
  ],
  'gideons-light-cruiser-dark-troopers-station': [
    Overwhelm,
    whenPlayed(
      when(
        youControl(card(named('Moff Gideon'))),
        play(unit('Villainy', or(inHand, inDiscard), costing(atMost(3))), forFree),
      ),
    ),
  ],
  'altering-the-deal': [does(discard(a(card(capturedBy(unit(friendly))))))],
  'no-bargain': [does(by(eachOpponent, discardFromHand()), draw())],
  'greef-karga-affable-commissioner': [whenPlayed(searchAndDraw(5, a(upgrade())))],
  'grey-squadron-y-wing': [
    onAttack(using(by(anOpponent, select(a(unitOrBase(friendly)), -1)), (it) => may(deal(2, it)))),
  ],
  'protector-of-the-throne': [asLongAs(is(self, upgraded), self, Sentinel)],
  'tech-source-of-insight': [always(each(resource(friendly)), SmuggleAtCostPlus(2)), Smuggle(4, 'Heroism')],
  'wookiee-warrior': [Grit, whenPlayed(when(youControl(unit(another, 'Wookiee')), draw()))],
  'tarfful-kashyyyk-chieftain': [
    Restore(2),
    whenever(
      damageDealt({ to: unit(friendly, 'Wookiee'), kind: 'combat', survives: true }),
      deal(thatMuch, a(unit(enemy, ground)), { from: thatCard }),
    ),
  ],
  'the-mandalorians-rifle': [
    attachesTo(unit(friendly, not('Vehicle'))),
    whenPlayed(when(is(attached, named('The Mandalorian')), captures(attached, a(unit(enemy, exhausted, nonLeader))))),
  ],
  'smugglers-aid': [does(heal(3, yourBase)), Smuggle(3, 'Heroism')],
  'this-is-the-way': [does(searchAndDraw(8, upTo(2, or(card('Mandalorian'), upgrade()))))],
  'bounty-guild-initiate': [
    whenPlayed(when(youControl(unit(another, 'Bounty Hunter')), may(deal(2, a(unit(ground)))))),
  ],
  'lady-proxima-white-worm-matriarch': [whenever(plays(you, card(another, 'Underworld')), may(deal(1, a(base()))))],
  'mercenary-gunship': [usableBy('anyone', action([pay(4)], takeControl(self)))],
  'mandalorian-warrior': [whenPlayed(may(give(1, Experience, a(unit(another, 'Mandalorian')))))],
  'twin-pod-cloud-car': [Restore(2)],
  'street-gang-recruiter': [whenPlayed(may(returnToHand(a(card('Underworld', inDiscard)))))],
  'rich-reward': [always(attached, Bounty(give(1, Experience, upTo(2, unit()))))],
};
