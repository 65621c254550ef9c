// biome-ignore format: the names fill their lines
import {
  Attack, a, action, always, and, andThen, anOpponent, another, anyAmount, anyNumberOf, asLongAs, atLeast, atMost,
  attached, attachedBase, attachedTo, attacks, Beast, base, card, carrying, choose, chooseModes, combined, cost,
  costing, count, create, damage, damageDealt, damaged, deal, defeat, discard, distribute, does, draw, each, enemy,
  exactly, exhaust, Fortify, forAttack, forFree, friendly, Grit, gainsEach, gets, give, ground, happened, having, heal,
  ifYouDo, inDiscard, inHand, instead, is, isDefeated, isDefending, isLeader, its, may, missesNextReadying, named,
  nonLeader, not, Overwhelm, ofKind, on, onAttack, onceEachRound, or, Played, pay, play, plays, plus, power, prevent,
  putOn, Raid, Restore, ready, regroupStarts, remainingHp, replaceWith, Sentinel, Shield, Shielded, searchAndDraw, self,
  sharing, thereIs, token, traits, unit, unitOrBase, upgrade, upgraded, upTo, using, Weakness, when, whenAttackEnds,
  whenDefeated, whenever, whenPlayed, which, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { blowsForEvery } from './own-terms.ts';
import {
  attackAUnitEvenIfExhausted,
  basedOn,
  baseGains,
  createABeast,
  weaken,
  weakenAUnit,
  weakened,
  withAllyOrBase,
} from './phrases.ts';

const upgradesOnYourBase = count(upgrade(on(yourBase)));
const defeatAWeakling = defeat(a(unit(nonLeader, having(power, atMost(4)))));

export const vigilance: Declarations<typeof facts> = {
  'hunter-everyone-get-to-cover': [
    whenPlayed(chooseModes({ count: 2, mayRepeat: true }, give(1, Shield, a(unit())), attackAUnitEvenIfExhausted)),
  ],
  'kelnacca-solitary-master': [
    Restore(2),
    whenPlayed(using(may(pay(anyAmount)), (paid) => blowsForEvery(3, paid.amount, its(power, self), unit(enemy)))),
  ],
  'bacta-tank': [
    Fortify,
    whenPlayed(heal(upTo(3), a(unit(not('Vehicle'))))),
    action([defeat(self)], putOn('top', a(unit(not('Vehicle'), inDiscard)))),
  ],
  'bestial-bond': [whenPlayed(when(is(attached, unit(or('Creature', 'Force'))), createABeast))],
  'mother-talzin-pledged-to-the-sisterhood': [Raid(1), always(each(unit(another, friendly)), Restore(1))],
  'talzins-shuttle-mysterious-arrival': [
    Raid(1),
    whenPlayed(when(happened(plays(anOpponent, card()), atLeast(2)), may(give(2, Weakness, a(unit()))))),
  ],
  'keeper-of-skara-nal-awoken': [
    Restore(2),
    onAttack(
      ifYouDo(
        may(discard(exactly(2, card(inHand, named('Keeper of Skara Nal'))))),
        forAttack(self, gets(15, 0), Overwhelm),
      ),
    ),
  ],
  'dooku-corruption-must-be-eradicated': [
    Overwhelm,
    whenPlayed(ifYouDo(may(ready(a(unit(another)))), (it) => heal(its(cost, it), a(base())))),
  ],
  'clone-x-assassin': [whenDefeated(may(weakenAUnit))],
  'vice-admiral-rampart-a-new-era-of-safety': [
    instead(isDefeated(upgrade(on(yourBase))), replaceWith(may(defeat(self)))),
  ],
  'director-krennic-the-work-has-stalled': [onAttack(when(is(yourBase, upgraded), draw()))],
  'nuvo-vindi-blue-shadow-perfected': [
    whenPlayed(may(weakenAUnit)),
    onceEachRound(whenever(isDefeated(unit(enemy, weakened)), may(weakenAUnit))),
  ],
  'rho-medical-shuttle': [whenever([Played, Attack], may(heal(1, a(unitOrBase(another)))))],
  'scorch-imperial-commando': [onAttack(may(deal(1, a(unit(upgraded)))))],
  'clone-of-the-zillo-beast-emperors-experiment': [
    always(each(unit(another, friendly)), gets(-2, -2)),
    onAttack(may(weakenAUnit)),
  ],
  'carrion-spike-harbinger-of-tyranny': [
    Shielded,
    always(self, gets(upgradesOnYourBase, 0), gainsEach(Restore, upgradesOnYourBase)),
  ],
  'the-great-progenitor-first-of-the-drengir': [
    whenAttackEnds(ifYouDo(may(weaken(self)), create(count(token(ofKind(Weakness), attachedTo(self))), Beast))),
  ],
  'imperial-commandos': [whenPlayed(may(defeatAWeakling))],
  'imperial-venator': [Sentinel, Grit],
  'dark-sanctum': [Fortify, baseGains(whenever(regroupStarts, and(draw(), deal(2, self))))],
  ravage: [does(distribute(upTo(3), Weakness, unit()))],
  'grand-army-marine': [whenPlayed(give(1, Shield, a(unit(friendly, 'Gungan'))))],
  'peppi-bow-shaak-herder': [Restore(1), asLongAs(is(self, upgraded), self, gets(1, 1))],
  'yord-fandar-devoutly-disciplined': [asLongAs(thereIs(base(having(damage, atLeast(15)))), self, Sentinel)],
  'wookiee-protector': [Sentinel],
  'yanna-sanctuary-elder': [Grit, Restore(1)],
  'boss-nass-otoh-gunga-boss': [
    whenever(
      [Played, Attack],
      ifYouDo(
        may(defeat(a(token(ofKind(Shield), on(unit(friendly, 'Gungan')))))),
        using(createABeast, (it) => give(1, Shield, it)),
      ),
    ),
  ],
  'qui-gon-jinn-well-handle-this': [
    Grit,
    whenPlayed(
      using(may(defeat(a(unit(which((it) => attacks(it, yourBase)))))), (it) => when(is(it, isLeader), defeat(self))),
    ),
  ],
  'radiant-vii-negotiating-for-naboo': [whenPlayed(ifYouDo(may(deal(3, self)), give(1, Shield, self)))],
  'fambaa-shield-team': [
    whenPlayed(give(1, Shield, each(unit(friendly, ground, not(carrying(token(ofKind(Shield)))))))),
  ],
  'alliance-shield-generator': [
    Fortify,
    instead(damageDealt({ to: attachedBase, amount: atLeast(5) }), andThen(prevent(), and(defeat(self), draw()))),
  ],
  'batcher-loyal-hound': [Restore(1), asLongAs(isDefending(self), self, gets(1, 0))],
  'gunga-city-guard': [Restore(1), asLongAs(withAllyOrBase('Gungan', 'Naboo'), self, Shielded)],
  'remote-scout': [whenPlayed(searchAndDraw(8, a(upgrade())))],
  'n-1-patroller': [whenPlayed(may(defeat(a(unit(nonLeader, having(remainingHp, atMost(1)))))))],
  'venomous-wyyyshokk': [whenDefeated(may(weaken(a(unit(damaged)))))],
  'numa-still-fighting': [Restore(1), instead(damageDealt({ to: self }), prevent(1))],
  'territorial-mudhorn': [Sentinel],
  'opee-sea-killer': [asLongAs(basedOn('Naboo'), self, Grit)],
  'pelta-relief-frigate': [whenPlayed(and(heal(2, yourBase), heal(2, a(unit(friendly)))))],
  'starlit-purrgil': [Restore(2), whenPlayed(may(exhaust(a(unit()))))],
  'sando-aqua-monster': [
    Grit,
    whenPlayed(
      when(
        basedOn('Naboo'),
        ifYouDo(may(defeat(anyNumberOf(unit(ground), combined(power, its(power, self))))), (them) =>
          deal(its(power, them), self),
        ),
      ),
    ),
  ],
  'carbonite-chamber': [Fortify, action([defeat(self)], choose(a(unit(not('Vehicle'))), missesNextReadying))],
  'dire-prowess': [whenPlayed(may(weakenAUnit))],
  resonate: [
    does(when(youControl(unit(nonLeader, sharing(traits, card(friendly, isLeader)))), heal(4, a(unitOrBase())))),
  ],
  'always-a-bigger-fish': [
    does(
      ifYouDo(defeat(a(unit(friendly, 'Creature'))), (it) =>
        play(unit('Creature', inHand, costing(atMost(plus(its(cost, it), 3)))), forFree),
      ),
    ),
  ],
  torrent: [does(when(basedOn('Naboo'), give(2, Weakness, a(unit())), weakenAUnit))],
  'trust-yourself': [does(give(1, Shield, a(unit()))), does(searchAndDraw(3, a(card())))],
  'dragons-might': [does(defeatAWeakling)],
};
