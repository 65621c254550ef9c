// biome-ignore format: the names fill their lines
import {
  Attack, a, action, adjusts, allBut, always, among, and, anOpponent, another, arenas, asLongAs, atMost, attached,
  Beast, base, baseOf, by, cantBeHealed, card, chooseA, chooseModes, controlledBy, controllerOf, costing, costsLess,
  count, create, Defeated, deal, deals, defeat, discard, discardFromHand, does, draw, draws, duringActionPhase, Exhaust,
  each, eachOpponent, eachPlayer, enemy, entersPlay, Fortify, forEachPlayer, forPhase, friendly, Grit, gets, ground,
  Hidden, having, ifYouDo, inDiscard, inHand, is, later, leaderCard, may, nonLeader, Overwhelm, onAttack, onceEachPhase,
  onceEachRound, oneOrMore, or, power, provided, Raid, raidValue, ready, regroupStarts, resource, reveal, Saboteur,
  self, takesInitiative, thatCard, thatPlayer, thereIs, thisCard, thisCardIf, together, topCard, unit, unitOrBase,
  using, when, whenever, whenPlayed, withChosen, you, youControl, youHaveInitiative, yourBase,
} from '../../terms/index.ts';
import type { Effect } from '../../terms/shapes.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { ambushesBases } from './own-terms.ts';
import { attackWithTwoMore, basedOn, baseGains, createABeast, survivesDamage, withAllyOrBase } from './phrases.ts';

const hitABaseAndAnEnemy = (amount: number): Effect => together(deal(amount, a(base())), deal(amount, a(unit(enemy))));
const mayDeal = (amount: number): Effect => may(deal(amount, a(unit())));

export const aggression: Declarations<typeof facts> = {
  'third-sister-cycle-of-vengeance': [
    Overwhelm,
    whenPlayed(
      ifYouDo(mayDeal(2), (first) =>
        ifYouDo(by(controllerOf(first), mayDeal(3)), (second) => by(controllerOf(second), mayDeal(4))),
      ),
    ),
  ],
  'akoba-restless-raider': [Raid(1), whenPlayed(forPhase(a(unit()), gets(2, 0)))],
  'fetts-firespray-settling-the-score': [always(each(unit(friendly)), ambushesBases)],
  'seismic-detonation': [
    does(
      using(chooseA(arenas), (arena) => later(regroupStarts, deal(3, each(unit(enemy, withChosen(arenas, arena)))))),
    ),
  ],
  'babwa-venomor-burning-kashyyyk': [Overwhelm, whenPlayed(by(anOpponent, createABeast))],
  'poachers-starfighter': [
    whenPlayed(
      ifYouDo(
        may(defeat(self)),
        using(createABeast, (it) => deal(1, it)),
      ),
    ),
  ],
  'dookus-solar-sailer-droid-army-portent': [
    whenPlayed(when(youControl(unit(costing(atMost(1)))), by(eachOpponent, discardFromHand()))),
  ],
  'arena-acklay-screaming-predator': [whenever(survivesDamage, deal(2, each(base(enemy))))],
  'corpo-thugs': [Raid(2), Saboteur],
  'battle-scarred-destroyer': [whenPlayed(deal(4, a(unit(friendly))))],
  'general-grievous-scourge-of-dathomir': [always(each(base()), cantBeHealed), whenPlayed(deal(4, a(base())))],
  'noxious-refinery': [
    Fortify,
    baseGains(
      whenever(
        regroupStarts,
        using(reveal(topCard), (it) => when(is(it, 'Aggression'), deal(1, a(unit(enemy))))),
      ),
    ),
  ],
  'raze-to-ruin': [does(by(eachPlayer, discard(allBut(3, card(inHand)))))],
  'teebo-striped-hunter': [Hidden, always(each(unit(another, friendly, 'Ewok')), Hidden)],
  'chief-chirpa-defiant-elder': [always(self, gets(count(unit(another, friendly, 'Ewok')), 0))],
  'commandeered-tour-shuttle': [whenPlayed(may(ready(a(unit(another, having(power, atMost(3)))))))],
  'gungi-fighting-for-kashyyyk': [Grit, whenever(survivesDamage, ifYouDo(may(discardFromHand()), ready(self)))],
  'dune-sea-nomads': [Raid(3)],
  'ezra-bridger-what-are-you-afraid-of': [
    whenever(takesInitiative(you), ifYouDo(may(deal(3, yourBase)), createABeast)),
  ],
  'crosshair-ive-changed': [
    whenever(survivesDamage, by(eachPlayer, draw())),
    whenever(provided(oneOrMore(draws(anOpponent, card())), duringActionPhase), deal(2, baseOf(thatPlayer))),
  ],
  'han-solo-my-teams-ready': [action([Exhaust], ready(a(unit(another))))],
  'trap-field': [Fortify, whenever(entersPlay(unit(nonLeader, ground)), ifYouDo(may(defeat(self)), deal(3, thatCard)))],
  'heavy-ion-cannon': [
    Fortify,
    whenPlayed(draw()),
    baseGains(onceEachPhase(action([discardFromHand()], deal(2, a(unit()))))),
  ],
  'rebel-operation': [
    thisCard(costsLess(count(or(unit(friendly, 'Rebel'), leaderCard(friendly, 'Rebel'))))),
    does(draw(2)),
  ],
  'fennec-shand-a-ship-for-a-life': [Raid(2)],
  'village-troublemaker': [asLongAs(basedOn('Endor'), self, Hidden, Saboteur)],
  'adamant-ewoks': [whenPlayed(when(withAllyOrBase('Ewok', 'Endor'), may(hitABaseAndAnEnemy(1))))],
  'feisty-blurrg': [Grit],
  stormchaser: [
    whenPlayed(
      ifYouDo(may(reveal(a(card('Disaster', inHand)))), draw(), when(thereIs(card('Disaster', inDiscard)), draw())),
    ),
  ],
  'tusken-bantha-rider': [Raid(4)],
  'arena-nexu-starved-for-prey': [
    Grit,
    onceEachRound(onAttack(may(and(deal(3, a(unit(friendly, 'Creature'))), ready(self))))),
  ],
  'nightsister-prodigy': [Hidden, Overwhelm],
  aggrocrab: [thisCardIf(youHaveInitiative, costsLess(1))],
  'ty-yorrick-monster-hunter': [adjusts('abilityDamage', 1), onAttack(may(deal(1, a(unit('Creature')))))],
  'mining-guild-trespasser': [whenPlayed(may(hitABaseAndAnEnemy(2)))],
  'dathomiri-rancor': [Hidden],
  'giant-gorax': [
    Overwhelm,
    whenever(
      [Attack, Defeated],
      when(
        basedOn('Endor'),
        forEachPlayer(eachOpponent, (them) =>
          chooseModes(
            { chooser: them },
            deal(3, a(unitOrBase(controlledBy(them)))),
            by(them, and(discardFromHand(), defeat(a(resource(friendly))))),
          ),
        ),
      ),
    ),
  ],
  'neebray-manta': [whenPlayed(draw(3))],
  enraged: [always(attached, Raid(2))],
  'hunters-instinct': [asLongAs(is(attached, 'Creature'), attached, Grit)],
  'volley-fire': [does(deals(a(unit(friendly)), raidValue, a(unit(enemy))))],
  nightfall: [does(deal(1, a(unit(enemy)))), does(when(basedOn('Endor'), may(attackWithTwoMore)))],
  'run-amok': [does(createABeast), does(together(deal(1, a(unit(friendly, ground))), deal(1, a(unit(enemy, ground)))))],
  'catch-the-scent': [does(using(create(2, Beast), (them) => ready(a(unit(among(them))))))],
};
