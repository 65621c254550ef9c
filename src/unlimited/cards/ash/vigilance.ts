// biome-ignore format: the names fill their lines
import {
  a, allOf, always, among, and, another, anyNumberOf, aPlayer, asLongAs, atLeast, atMost, atThePriceOf, attached,
  attachedTo, base, baseDamageThisAttack, both, cantBePlayed, card, cardsPlayed, chooseA, combined, completesAttack,
  costing, costsLess, create, Defeated, damageDealt, damageFrom, deal, defeat, defender, discard, dividedBy, does,
  double, draw, each, eachOpponent, enemy, exhaust, firstPlayed, forPhase, friendly, Grit, gets, give, ground, happened,
  having, heal, hostOf, ifYouDo, inDiscard, inForce, instead, is, isAttacking, isDefeated, isDefending, isToken,
  itHappened, lookAt, loses, Mandalorian, may, moreThan, moved, named, names, nextPlayed, nonLeader, not, Overwhelm,
  ofKind, on, onAttack, onceEachRound, pay, play, plays, prevent, preventAllBut, Restore, readies, remainingHp,
  returnToHand, reveal, Saboteur, Sentinel, Shield, Shielded, Support, search, searchesTop, select, self, so, space,
  thatCard, thereIs, together, token, topCards, unit, unitOrBase, upgrade, upgraded, upTo, using, when, whenAttackEnds,
  whenDefeated, whenever, whenPlayed, withChosen, withKeyword, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { fitting } from './own-terms.ts';
import { leavesAMandalorian, onlyNonVehicles } from './phrases.ts';

export const vigilance: Declarations<typeof facts> = {
  'enoch-solemn-servant': [
    whenDefeated(
      may(using(deal(upTo(6), yourBase), (hit) => nextPlayed(unit(), costsLess(dividedBy(2, damageFrom(hit)))))),
    ),
  ],
  'paz-vizsla-for-a-brighter-future': [
    Sentinel,
    whenDefeated(when(not(itHappened(so(Defeated, 'by combat damage'))), create(2, Mandalorian))),
  ],
  'scorpenek-annihilator-droid': [Sentinel, Shielded, Overwhelm],
  'marrok-mysterious-warrior': [Sentinel, asLongAs(is(self, upgraded), self, loses('Sentinel'), Saboteur)],
  'hera-syndulla-renegade-general': [whenAttackEnds(heal(baseDamageThisAttack, yourBase))],
  'rancor-keeper': [
    onceEachRound(whenever(damageDealt({ to: unit(friendly), survives: true }), deal(1, anyNumberOf(base())))),
  ],
  'reanimated-night-trooper': [whenDefeated(using(lookAt(topCards(1, aPlayer)), (it) => may(discard(it))))],
  'scion-shuttle-at-morgans-bidding': [Support, asLongAs(isAttacking(self), defender, gets(-1, -1))],
  'gar-saxon-coveting-power': [onceEachRound(whenever(plays(you, upgrade(on(self))), may(create(1, Mandalorian))))],
  'imperial-armored-commando': [Sentinel, Shielded],
  'shin-hati-going-somewhere': [
    asLongAs(both(is(self, nonLeader, ground), youControl(unit(another, nonLeader, ground), 'no')), self, Sentinel),
  ],
  'morgan-elsbeth-life-abandoned': [Support, whenDefeated(may(forPhase(a(unit()), gets(-2, -2))))],
  'reinforcing-light-cruiser': [Restore(1), whenPlayed(may(exhaust(a(unit()))))],
  'chimaera-a-frightening-reality': [
    whenPlayed(ifYouDo(may(select(allOf(a(unit(friendly)), a(unit(enemy, nonLeader))), -1)), defeat)),
    whenever(isDefeated(unit(enemy)), heal(2, yourBase)),
  ],
  'pre-vizsla-strong-willed-ruler': [
    whenPlayed(
      using(defeat(anyNumberOf(unit(nonLeader), combined(remainingHp, 6))), (them) => create(them.amount, Mandalorian)),
    ),
  ],
  'pointless-to-resist': [asLongAs(isAttacking(attached, base()), attached, gets(-3, 0))],
  'blade-of-talzin-a-gift-of-shadows': [
    onlyNonVehicles,
    whenDefeated(
      when(both(is(hostOf(self), unit(friendly, 'Night')), is(moved(self), inDiscard)), returnToHand(moved(self))),
    ),
  ],
  'huyang-your-aptitude-falls-short': [onAttack(may(forPhase(a(unit(upgraded)), gets(-4, 0))))],
  'lothal-e-wing': [asLongAs(thereIs(unit(enemy, upgraded)), self, Restore(2))],
  'duchesss-protector': [leavesAMandalorian],
  'leia-organa-vigilant-for-danger': [Support, onAttack(ifYouDo(may(deal(1, self)), heal(2, yourBase)))],
  'cobb-vanth-let-me-handle-this': [
    Grit,
    whenever(plays(you, unit(another)), ifYouDo(may(deal(2, self)), give(1, Shield, thatCard))),
  ],
  'the-mandalorian-devoted-rescuer': [
    Shielded,
    instead(
      damageDealt({ to: unit(another, friendly) }),
      atThePriceOf(may(defeat(a(token(ofKind(Shield), attachedTo(self))))), prevent()),
    ),
  ],
  'bo-katans-gauntlet-reinforce-from-above': [
    Restore(1),
    always(each(unit(another, friendly, not(isToken))), leavesAMandalorian),
  ],
  'the-armorer-secrecy-is-our-survival': [
    Shielded,
    whenPlayed(give(1, Shield, each(unit(friendly, withKeyword('Shielded'))))),
  ],
  'home-one-heart-of-the-fleet': [Sentinel, whenPlayed(heal('all', each(unit(friendly))))],
  'lukes-jedi-lightsaber-constructed-by-hand': [
    onlyNonVehicles,
    asLongAs(is(attached, named('Luke Skywalker')), attached, Sentinel),
  ],
  'get-lost': [does(defeat(a(unit(upgraded, nonLeader))))],
  'domesticated-loth-cat': [always(each(unit(enemy)), loses('Ambush'), loses('Support'))],
  'noti-nomad': [Shielded],
  'at-attin-safety-droid': [instead(damageDealt({ to: yourBase, amount: moreThan(4) }), preventAllBut(4))],
  'battered-haulcraft': [whenPlayed(together(deal(1, self), deal(1, a(unit(enemy, space)))))],
  'doctor-pershing-dedicated-to-research': [Support, onAttack(when(is(self, having(remainingHp, atLeast(3))), draw()))],
  'palace-chef-droid': [Sentinel, asLongAs(isDefending(self), self, gets(2, 0))],
  'mos-eisley-modifier': [Support, Grit],
  'pit-droid-team': [firstPlayed('phase', you, upgrade(on(unit(another, friendly))), costsLess(1))],
  'remnant-official': [Restore(2)],
  'ryder-azadi-restored-governor': [
    Restore(1),
    whenPlayed(
      using(chooseA(names), (name) =>
        inForce('source', cardsPlayed(eachOpponent, card(withChosen(names, name)), cantBePlayed)),
      ),
    ),
  ],
  'b-wing-rearguard': [asLongAs(youControl(unit(ground)), self, Sentinel)],
  'koska-reeves-warrior-of-mandalore': [
    asLongAs(youControl(unit(isToken)), self, Sentinel),
    whenPlayed(when(happened(isDefeated(unit(friendly))), create(1, Mandalorian))),
  ],
  'covert-believers': [leavesAMandalorian],
  'nebulon-c-frigate': [whenPlayed(may(heal(3, a(unitOrBase()))))],
  'trexler-armored-marauder': [Grit, whenPlayed(may(give(1, Shield, a(unit(costing(atMost(3)))))))],
  'summa-verminoth': [Sentinel, onAttack(defeat(each(unit(another, space))))],
  'arcana-star-map-path-to-peridea': [always(attached, instead(searchesTop(you), double))],
  'grav-charge': [whenever(completesAttack(attached), and(deal(4, attached), defeat(self)))],
  'durasteel-plating': [whenPlayed(give(1, Shield, attached))],
  'cybernetic-enhancements': [whenPlayed(draw())],
  'the-conflict-within': [always(attached, whenever(readies(self), ifYouDo(may(pay(3)), [], exhaust(self))))],
  perseverance: [does(using(heal(3, a(unit())), (it) => give(1, Shield, it)))],
  reforge: [
    does(
      ifYouDo(defeat(a(upgrade(on(unit(friendly))))), (old) =>
        ifYouDo(search(8, a(upgrade(fitting(hostOf(old))))), (found) =>
          and(reveal(found), play(upgrade(among(found), on(hostOf(old))), costsLess(4))),
        ),
      ),
    ),
  ],
  'buy-time': [does(using(create(1, Mandalorian), (it) => forPhase(it, Sentinel)))],
  'foundling-rescue': [does(may(defeat(a(unit(having(remainingHp, atMost(2)))))), create(1, Mandalorian))],
};
