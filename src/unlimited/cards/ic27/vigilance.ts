// biome-ignore format: the names fill their lines
import {
  Attack, a, adjusts, always, anOpponent, another, asLongAs, atMost, attachedTo, card, cardsPlayed, choose, chooseOne,
  costing, costsLess, costsMore, count, Defeated, damageDealt, deal, defeat, does, draw, Experience, each, enemy,
  entersPlay, exhausted, forEachOf, forPhase, friendly, gets, give, ground, happened, having, heal, ifYouDo, inDiscard,
  inForce, instead, is, isDefeated, may, ofKind, on, onAttack, Played, pay, play, plays, prevent, Restore, remainingHp,
  Sentinel, Shield, Shielded, self, sortTop, stillInPlay, thatMuch, thisCardIf, token, unit, unitOrBase, upgrade,
  upgraded, using, when, whenDefeated, whenever, whenPlayed, which, whileInPlay, withKeyword, you, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { chooseOneNotYetChosen, youHealYourBase } from './own-terms.ts';
import { train } from './phrases.ts';

export const vigilance: Declarations<typeof facts> = {
  'nute-gunray-ring-ring-space-calling': [always(each(unit(another, friendly, 'Separatist')), Restore(1))],
  'dryden-vos-thumb-spiking-the-scale': [
    onAttack(using(may(deal(1, a(unit(friendly)))), (it) => when(is(it, stillInPlay), train(it)))),
  ],
  'soulless-one-soulless-fun': [whenPlayed(whileInPlay(a(unit(enemy, ground)), gets(-3, 0)))],
  'general-grievous-four-armed-menace': [
    whenever(plays(you, upgrade(on(self))), chooseOneNotYetChosen(train(self), heal(3, yourBase), draw())),
  ],
  'moff-gideon-cold-calling': [thisCardIf(happened(isDefeated(unit(friendly))), costsLess(2))],
  'grand-moff-tarkin-cracking-down-on-lothal': [always(each(unit(friendly, withKeyword('Sentinel'))), gets(1, 1))],
  'grand-admiral-thrawn-listen-to-me-carefully': [
    whenever(
      [Played, Attack, Defeated],
      ifYouDo(may(train(a(unit(another, friendly)))), (it) => forPhase(it, Sentinel)),
    ),
  ],
  'darth-sidious-move-against-the-jedi': [Restore(3), whenever(youHealYourBase, deal(thatMuch, a(unit(enemy))))],
  'chimaera-grand-admirals-might': [
    Shielded,
    whenPlayed(
      forEachOf(each(unit(friendly)), (it) => give(count(upgrade(attachedTo(it))), Experience, it)),
      heal(count(upgrade(friendly)), yourBase),
    ),
  ],
  'bb-8-frazzled-friend': [onAttack(ifYouDo(heal(1, a(unit(friendly))), deal(1, a(unit(enemy)))))],
  'kaydel-connix-keep-going': [Sentinel],
  'obi-wans-interceptor-nothing-too-fancy': [always(each(unit(another, friendly, 'Republic')), gets(0, 1))],
  'yoda-a-disturbing-puzzle': [
    onAttack(
      may(
        choose(a(unit(enemy)), (it) =>
          [{ to: it }, { by: it }].map((side) =>
            inForce('phase', instead(damageDealt({ ...side, kind: 'combat' }), prevent())),
          ),
        ),
      ),
    ),
  ],
  'finn-stand-and-fight': [Sentinel, asLongAs(is(self, upgraded), self, Restore(2))],
  'admiral-holdo-we-are-the-spark': [adjusts('regroupDraw', 1)],
  'ahsoka-tano-not-on-my-death-watch': [whenPlayed(may(defeat(a(unit(costing(atMost(3)))))))],
  'rose-tico-in-the-fight': [Shielded, onAttack(may(give(1, Shield, a(unit(another, 'Resistance')))))],
  'captain-rex-staunch-advocate': [Sentinel, Shielded, Restore(3)],
  'obi-wan-kenobi-i-sense-a-trap': [
    whenPlayed(
      may(
        chooseOne(
          play(unit(inDiscard, which(isDefeated)), costsLess(5)),
          forPhase(a(unit(which(entersPlay))), gets(-5, -5)),
        ),
      ),
    ),
  ],
  'raddus-hope-of-the-resistance': [
    Restore(3),
    asLongAs(is(self, exhausted), self, cardsPlayed(anOpponent, card(), costsMore(3))),
  ],
  'qira-survivor': [
    whenPlayed(give(2, Experience, self)),
    whenDefeated(may(give(count(token(ofKind(Experience), attachedTo(self))), Experience, a(unit())))),
  ],
  'vigilant-defense': [
    does(forPhase(a(unit(friendly)), gets(0, 3), Sentinel)),
    does(heal(3, a(unitOrBase(friendly)))),
    does(defeat(a(unit(enemy, having(remainingHp, atMost(3)))))),
  ],
  'dexter-jettster-obi-wannnn': [onAttack(ifYouDo(may(pay(1)), sortTop(3)))],
};
