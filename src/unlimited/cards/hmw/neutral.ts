// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, always, and, anOpponent, another, anyNumberOf, asLongAs, atMost, attached, attacker, attacking,
  attackWith, base, by, combined, controls, cost, costing, costsLess, deal, defeat, defender, does, draw, each,
  eachPlayer, enemy, exactly, exhaust, Fortify, forAttack, forFree, forPhase, friendly, Grit, gets, give, ground,
  having, heal, ifYouDo, is, isReady, may, not, Overwhelm, on, onAttack, or, otherThan, Played, pay, playEach, power,
  Raid, Restore, Saboteur, Sentinel, Shield, Shielded, search, select, self, sharing, space, thisCardIf, times, traits,
  unit, unitOrBase, upgrade, upgraded, using, Weakness, when, whenever, whenPlayed, youControl, youHaveResources,
  yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { baseGains, createABeast, weakenAUnit } from './phrases.ts';

export const neutral: Declarations<typeof facts> = {
  'occupation-officer': [whenPlayed(when(youHaveResources(6), may(weakenAUnit)))],
  'sun-fac-poggles-second': [whenPlayed(forPhase(a(unit()), Grit))],
  'separatist-harbinger': [
    whenever(
      [Played, Attack],
      using(by(anOpponent, select(a(unitOrBase(friendly)), -1)), (it) => may(deal(2, it))),
    ),
  ],
  'trandoshan-collaborator': [Raid(3), Saboteur],
  'pyke-sarisa': [whenPlayed(forPhase(a(unit()), Sentinel))],
  'surveillance-cruiser': [
    whenPlayed(when(controls(anOpponent, base(or('Endor', 'Kashyyyk', 'Naboo', 'Tatooine'))), draw())),
  ],
  'defoliator-tank': [
    Overwhelm,
    onAttack(when(is(defender, not(unit(or('Droid', 'Vehicle')))), ifYouDo(may(pay(2)), give(2, Weakness, defender)))),
  ],
  'frenzied-tri-fighters': [whenPlayed(may(defeat(a(upgrade(costing(atMost(3)))))))],
  'imperial-cavalry': [whenPlayed(and(createABeast, deal(1, a(unit(enemy)))))],
  'blockade-ship': [Sentinel, always(each(unit(attacking, enemy, ground)), gets(-1, 0))],
  'villainous-ambition': [whenPlayed(when(is(attached, 'Villainy'), may(deal(2, a(unit())))))],
  'forced-pacification': [
    does(using(defeat(anyNumberOf(unit(friendly))), (them) => exhaust(exactly(times(2, them.amount), unit(enemy))))),
  ],
  'captain-tarpals-grand-army-captain': [Shielded, Raid(2)],
  'c-3po-captivating-storyteller': [
    whenPlayed(may(forPhase(a(unit('Ewok')), gets(2, 2))), may(forPhase(a(unit('Rebel')), gets(2, 2)))),
  ],
  'jedi-interceptor': [asLongAs(youHaveResources(6), self, gets(2, 0))],
  'ewok-archers': [asLongAs(youControl(unit(another, costing(atMost(3)))), self, Ambush)],
  'pack-guardian': [asLongAs(is(self, isReady), self, Sentinel)],
  'queen-amidala-retaking-theed': [thisCardIf(is(yourBase, upgraded), costsLess(2)), Restore(2)],
  'ben-kenobi-dont-be-afraid': [
    whenPlayed(may(exhaust(a(unit(having(power, atMost(3))))))),
    onAttack(may(heal(3, a(unit(another))))),
  ],
  'mylaya-rider': [whenPlayed(and(createABeast, heal(2, yourBase)))],
  'wrecker-wrecking-the-empire': [
    whenPlayed(using(by(eachPlayer, select(a(unit(friendly)), -1)), (them) => deal(3, them))),
  ],
  'heroic-bravery': [whenPlayed(when(is(attached, 'Heroism'), give(1, Shield, attached)))],
  'twilek-kalikori': [
    whenPlayed(
      when(
        is(attached, "Twi'lek"),
        using(search(8, anyNumberOf(unit("Twi'lek"), combined(cost, 5))), (found) =>
          playEach(found, 'as a unit', forFree),
        ),
      ),
    ),
  ],
  'familiar-strategem': [
    does(
      attackWith(
        a(unit()),
        when(is(attacker, sharing(traits, unit(friendly, otherThan(attacker)))), forAttack(attacker, gets(2, 0))),
      ),
    ),
  ],
  renew: [does(may(defeat(a(upgrade('Condition'))))), does(heal(3, yourBase))],
  'friendly-eopie': [Restore(2)],
  'wild-space-wanderer': [whenPlayed(may(defeat(a(upgrade(on(base()))))))],
  'landing-pad': [Fortify, baseGains(always(each(unit(friendly, space)), gets(1, 0)))],
  growth: [does(createABeast), does(heal(3, yourBase)), does(draw())],
};
