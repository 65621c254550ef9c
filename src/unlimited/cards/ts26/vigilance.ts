// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, action, always, anOpponent, another, asLongAs, atLeast, BattleDroid, base, by, CloneTrooper, card,
  costsLess, create, Defeated, deal, does, draw, Exhaust, Experience, each, enemy, forPhase, friendly, Grit, gets, give,
  ground, Hidden, happened, heal, inDiscard, inHand, is, isDefeated, isHealed, isToken, its, not, onAttack, otherThan,
  Played, Plot, power, putInResources, putOn, Raid, Restore, Sentinel, Shield, search, searchAndDraw, select, self,
  takeControl, thereIs, thisCardIf, undamaged, unit, upTo, usableBy, using, when, whenDefeated, whenever, whenPlayed,
  youHaveResources, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { cheaperWithLeaders } from './phrases.ts';

export const vigilance: Declarations<typeof facts> = {
  'darth-sidious-under-a-cloak-of-darkness': [
    Hidden,
    always(each(unit(another, friendly, 'Separatist')), gets(1, 0)),
    whenever(isDefeated(unit(not(isToken))), create(1, BattleDroid)),
  ],
  'yoda-begun-the-clone-war-has': [
    thisCardIf(youHaveResources(7), costsLess(2)),
    whenever(
      [Played, Defeated],
      using(create(1, CloneTrooper), (it) => forPhase(it, Sentinel)),
    ),
  ],
  'c-3po-die-jedi-dogs': [
    whenPlayed(takeControl(self, anOpponent)),
    usableBy('opponents', action([Exhaust], deal(its(power, self), a(unit(another, ground))))),
  ],
  'king-katuunko-great-king-of-toydaria': [whenPlayed(forPhase(each(unit()), Restore(1)))],
  'rush-clovis-trapped-by-authority': [Ambush, Restore(2)],
  'jendirian-valley-refugee-freighter': [Restore(1), whenPlayed(using(search(8, a(card())), putInResources))],
  'coleman-trebor-jedi-rescuer': [
    Hidden,
    whenPlayed(using(deal(1, each(base(enemy))), (dealt) => heal(dealt.amount, yourBase))),
  ],
  '501st-veteran': [Grit, Raid(1), asLongAs(is(self, undamaged), self, Sentinel)],
  'dookus-solar-sailer-beautiful-and-expensive': [
    whenever([Played, Attack], when(happened(isHealed(base())), give(1, Experience, a(unit(another, 'Separatist'))))),
  ],
  'captain-vaughn-search-the-tunnels': [Grit, whenDefeated(searchAndDraw(3, a(card())), putOn('top', a(card(inHand))))],
  'obi-wan-kenobi-steadfast-knight': [always(each(unit(another, friendly, 'Republic')), Restore(1))],
  'twilight-escaping-malevolence': [whenPlayed(when(thereIs(card(inDiscard), atLeast(5)), heal(3, yourBase)))],
  'relief-frigate': [whenPlayed(using(select(a(base()), -1), (it) => heal(3, each(base(otherThan(it))))))],
  'wartime-refugee': [onAttack(by(anOpponent, heal(1, yourBase)))],
  'arena-reek-lumbering-beast': [Sentinel],
  'secret-marriage': [
    does(using(give(1, Shield, upTo(2, unit(not('Vehicle')))), (them) => when(is(them, enemy), draw()))),
    Plot,
  ],
  'take-cover': [cheaperWithLeaders, does(using(heal(upTo(3), a(unit())), (it) => give(1, Shield, it)))],
  'vanquish-the-legion': [does(forPhase(each(unit(enemy, ground)), gets(-2, -2)))],
};
