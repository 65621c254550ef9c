// biome-ignore format: the names fill their lines
import {
  Attack, a, always, and, anOpponent, another, asLongAs, aspects, atMost, attached, attachesTo, attacker, attackWith,
  base, by, cantAttackBases, cantBePlayed, card, cardsPlayed, chooseA, chooseModes, costsLess, costsMore, count,
  Defeated, damaged, deal, defeat, defender, defendingPlayer, different, discard, does, draw, Experience, each, enemy,
  event, exhaust, firstPlayed, forAnyPlayers, forPhase, friendly, Grit, gets, give, ground, happened, having, heal,
  healAmong, ifYouDo, inForce, inHand, is, isDefeated, isDefending, isLeader, may, named, names, nextPlayed, nonLeader,
  not, on, onAttack, otherThan, Played, Restore, remainingHp, reveal, Sentinel, Shield, Shielded, searchAndDraw, select,
  self, sortTop, together, topCards, undamaged, unit, unitOrBase, upgrade, upTo, using, when, whenDefeated, whenever,
  whenPlayed, withChosen, you, youControl, youHaveInitiative, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const vigilance: Declarations<typeof facts> = {
  'inferno-four-unforgetting': [whenever([Played, Defeated], sortTop(2))],
  'scout-bike-pursuer': [Grit],
  'death-trooper': [whenPlayed(together(deal(2, a(unit(friendly, ground))), deal(2, a(unit(enemy, ground)))))],
  'del-meeko-providing-overwatch': [Restore(1), cardsPlayed(anOpponent, event(), costsMore(1))],
  'lieutenant-childsen-death-star-prison-warden': [
    Sentinel,
    whenPlayed(using(reveal(upTo(4, card('Vigilance', inHand))), (shown) => give(shown.amount, Experience, self))),
  ],
  'gideon-hask-ruthless-loyalist': [whenever(isDefeated(unit(enemy)), give(1, Experience, a(unit(friendly))))],
  'academy-defense-walker': [Sentinel, whenPlayed(give(1, Experience, each(unit(friendly, damaged))))],
  'count-dooku-darth-tyranus': [Shielded, whenPlayed(may(defeat(a(unit(having(remainingHp, atMost(4)))))))],
  'at-at-suppressor': [whenPlayed(exhaust(each(unit(ground))))],
  'avenger-hunting-star-destroyer': [
    whenever([Played, Attack], using(by(anOpponent, select(a(unit(friendly, nonLeader)), -1)), defeat)),
  ],
  'power-of-the-dark-side': [does(using(by(anOpponent, select(a(unit(friendly)), -1)), defeat))],
  'search-your-feelings': [does(searchAndDraw('deck', a(card())))],
  'superlaser-blast': [does(defeat(each(unit())))],
  'restored-arc-170': [Restore(1)],
  'yoda-old-master': [Restore(2), whenDefeated(forAnyPlayers(draw()))],
  'kanan-jarrus-revealed-jedi': [
    onAttack(
      ifYouDo(may(discard(topCards(count(unit(friendly, 'Spectre')), defendingPlayer))), (cards) =>
        heal(different(aspects, cards), yourBase),
      ),
    ),
  ],
  'vigilant-honor-guards': [asLongAs(is(self, undamaged), self, Sentinel)],
  'obi-wan-kenobi-following-fate': [
    Sentinel,
    whenDefeated(using(give(2, Experience, a(unit(another, friendly))), (it) => when(is(it, unit('Force')), draw()))),
  ],
  'the-ghost-spectre-home-base': [
    Shielded,
    whenever([Played, Attack], may(give(1, Shield, a(unit(another, 'Spectre'))))),
  ],
  'luke-skywalker-jedi-knight': [
    Restore(3),
    whenPlayed(
      when(
        happened(isDefeated(unit(friendly))),
        forPhase(a(unit(enemy)), gets(-6, -6)),
        forPhase(a(unit(enemy)), gets(-3, -3)),
      ),
    ),
  ],
  'redemption-medical-frigate': [
    Sentinel,
    whenPlayed(using(healAmong(8, unitOrBase()), (healed) => deal(healed.amount, self))),
  ],
  'lukes-lightsaber': [
    attachesTo(unit(not('Vehicle'))),
    whenPlayed(when(is(attached, named('Luke Skywalker')), and(heal('all', attached), give(1, Shield, attached)))),
  ],
  'jedi-lightsaber': [
    attachesTo(unit(not('Vehicle'))),
    asLongAs(is(attached, unit('Force')), attached, onAttack(forPhase(defender, gets(-2, -2)))),
  ],
  'the-force-is-with-me': [
    does(
      using(give(2, Experience, a(unit(friendly))), (it) => [
        when(youControl(unit('Force')), give(1, Shield, it)),
        may(attackWith(it)),
      ]),
    ),
  ],
  'bendu-the-one-in-the-middle': [Sentinel, onAttack(nextPlayed(card(not('Heroism'), not('Villainy')), costsLess(2)))],
  protector: [always(attached, Sentinel)],
  vigilance: [
    does(
      chooseModes(
        { count: 2 },
        discard(topCards(6, anOpponent)),
        heal(5, a(base())),
        defeat(a(unit(having(remainingHp, atMost(3))))),
        give(1, Shield, a(unit())),
      ),
    ),
  ],
  '2-1b-surgical-droid': [onAttack(may(heal(2, a(unit(another)))))],
  'distant-patroller': [whenDefeated(may(give(1, Shield, a(unit('Vigilance')))))],
  'guardian-of-the-whills': [firstPlayed('round', you, upgrade(on(self)), costsLess(1))],
  'regional-governor': [
    whenPlayed(
      using(chooseA(names), (name) =>
        inForce('source', cardsPlayed(anOpponent, card(withChosen(names, name)), cantBePlayed)),
      ),
    ),
  ],
  'cloud-city-wing-guard': [Sentinel],
  'wilderness-fighter': [Shielded],
  'baze-malbus-temple-guardian': [Grit, asLongAs(youHaveInitiative, self, Sentinel)],
  'system-patrol-craft': [Sentinel],
  'rugged-survivors': [Grit, onAttack(when(youControl(unit(isLeader)), may(draw())))],
  'cargo-juggernaut': [Shielded, whenPlayed(when(youControl(unit(another, 'Vigilance')), heal(4, yourBase)))],
  devotion: [always(attached, Restore(2))],
  electrostaff: [attachesTo(unit(not('Vehicle'))), asLongAs(isDefending(attached), attacker, gets(-1, 0))],
  entrenched: [always(attached, cantAttackBases)],
  'moment-of-peace': [does(give(1, Shield, a(unit())))],
  repair: [does(heal(3, a(unitOrBase())))],
  'it-binds-all-things': [
    does(
      using(heal(upTo(3), a(unit())), (it) =>
        when(youControl(unit('Force')), may(deal(it.amount, a(unit(otherThan(it)))))),
      ),
    ),
  ],
  'make-an-opening': [does(forPhase(a(unit()), gets(-2, -2)), heal(2, yourBase))],
  takedown: [does(defeat(a(unit(having(remainingHp, atMost(5))))))],
  vanquish: [does(defeat(a(unit(nonLeader))))],
};
