// biome-ignore format: the names fill their lines
import {
  Attack, a, always, among, anOpponent, another, aPlayer, arenas, asLongAs, atMost, attached, attachedTo, attachesTo,
  attackingA, attacks, attackWith, base, baseOf, both, by, cantBeAttacked, card, choose, chooseA, controllerOf,
  controls, costing, count, create, damageDealt, damaged, deal, defeat, defender, defendingPlayer, discardFromHand,
  disclose, does, doublesInPower, draw, draws, duringActionPhase, each, eachPlayer, enemy, entersPlay, entersPlayReady,
  forAttack, friendly, Grit, gainsEach, gainsTrait, gets, ground, Hidden, happened, having, ifYouDo, inArenaOf, inHand,
  is, isDefeatedAttacking, isReady, later, losesAbilities, may, missesNextReadying, not, Overwhelm, onAttack, oneOrMore,
  otherThan, outnumbers, Played, Plot, power, provided, Raid, ready, regroupStarts, resource, reworded, Saboteur, Spy,
  self, space, survivesAttack, takesInitiative, thatCard, thereIs, undamaged, unique, unit, upgrade, upTo, using, when,
  whenDefeated, whenever, whenPlayed, which, winTheGame, withChosen, you, youControl, youHaveInitiative, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { onlyAsYourFirstAction } from './own-terms.ts';

const hitsABase = damageDealt({ by: self, kind: 'combat', to: base() });

export const aggression: Declarations<typeof facts> = {
  'imperial-occupier': [whenDefeated(create(1, Spy))],
  'syril-karn-where-is-he': [
    onAttack(
      ifYouDo(
        may(disclose('Aggression', 'Aggression', 'Villainy')),
        choose(a(unit()), (it) => ifYouDo(by(controllerOf(it), may(discardFromHand())), [], deal(2, it))),
      ),
    ),
  ],
  'hunting-assassin-droid': [asLongAs(thereIs(unit(enemy, damaged)), self, Raid(2))],
  'muckraker-crab-droid': [asLongAs(is(self, isReady), self, cantBeAttacked)],
  'arihnda-pryce-on-the-road-to-power': [
    whenDefeated(ifYouDo(may(defeat(a(unit(another, friendly)))), deal(4, each(base(enemy))))),
  ],
  'dryden-vos-i-get-all-worked-up': [
    onAttack(ifYouDo(may(forAttack(self, doublesInPower(self))), missesNextReadying(self))),
  ],
  'enforcer-squadron': [Hidden],
  'miraj-scintel-the-weak-deserve-to-kneel': [
    always(each(unit(friendly, attackingA(unit(damaged)))), Overwhelm),
    whenPlayed(may(deal(3, a(unit(undamaged))))),
  ],
  'hondo-ohnaka-you-better-hurry': [always(each(unit(another, friendly)), Raid(1)), Plot],
  'the-galleon-marauding-pirate-ship': [
    whenPlayed(ifYouDo(may(disclose('Aggression', 'Aggression', 'Villainy')), create(3, Spy))),
  ],
  'fulminatrix-fleet-killer': [whenever([Played, Attack], may(deal(4, a(unit(ground)))))],
  'the-elite-squad-neutralizing-insurgents': [
    Grit,
    whenever([Played, damageDealt({ to: self })], may(deal(2, a(unit(another, unique))))),
  ],
  'tempest-assault': [
    does(when(happened(damageDealt({ by: you, to: base(enemy) })), deal(2, each(unit(enemy, space))))),
  ],
  'confidence-in-victory': [
    onlyAsYourFirstAction,
    does(
      using(chooseA(arenas), (arena) =>
        later(
          regroupStarts,
          when(
            both(youControl(unit(withChosen(arenas, arena))), thereIs(unit(enemy, withChosen(arenas, arena)), 'no')),
            winTheGame,
          ),
        ),
      ),
    ),
  ],
  'rebellious-functionary': [Hidden],
  'chopper-war-hero': [whenever(hitsABase, by(eachPlayer, discardFromHand()))],
  'karis-nemik-freedom-is-a-pure-idea': [
    Hidden,
    whenDefeated(ifYouDo(may(disclose('Aggression', 'Heroism')), using(create(1, Spy), ready))),
  ],
  'kaydel-connix-for-our-survival': [
    whenPlayed(may(choose(a(unit()), (it) => defeat(each(upgrade(not(unique), attachedTo(it))))))),
    Plot,
  ],
  'valiant-commando': [whenever(hitsABase, ifYouDo(may(defeat(self)), deal(3, thatCard)))],
  'kazuda-xiono-im-not-a-spy': [Raid(2), asLongAs(outnumbers(anOpponent, resource(), you), self, gets(2, 0))],
  'strike-force-x-wing': [whenPlayed(may(deal(2, a(unit(isReady))))), Plot],
  'luthens-haulcraft-countermeasures-armed': [
    whenDefeated(ifYouDo(may(disclose('Aggression', 'Aggression', 'Heroism')), by(anOpponent, discardFromHand(2)))),
  ],
  'inner-rim-coalition': [whenDefeated(may(ready(a(unit(costing(atMost(5)))))))],
  'alexsandr-kallus-with-new-purpose': [
    asLongAs(youHaveInitiative, each(unit(another, friendly, unique)), Raid(2)),
    whenPlayed(deal(2, upTo(3, unit(ground)))),
  ],
  'nemiks-manifesto': [
    attachesTo(unit(not('Vehicle'))),
    always(
      attached,
      gainsTrait('Rebel'),
      whenDefeated(deal(count(unit(another, friendly, 'Rebel')), each(base(enemy)))),
    ),
  ],
  'one-way-out': [does(attackWith(a(unit()), gets(1, 0), Overwhelm, forAttack(defender, losesAbilities())))],
  'oppression-breeds-rebellion': [does(when(happened(isDefeatedAttacking(unit(friendly))), draw(3)))],
  'chairman-papanoida-undaunted-diplomat': [
    whenever(
      provided(oneOrMore(draws(aPlayer, card())), duringActionPhase),
      ifYouDo(may(disclose('Aggression', 'Aggression')), create(1, Spy)),
    ),
  ],
  'reckless-rebel': [Saboteur],
  'crosshair-filled-with-doubt': [
    onAttack(ifYouDo(may(deal(1, a(unit(another, friendly)))), deal(2, baseOf(defendingPlayer)))),
  ],
  'outer-rim-constable': [whenPlayed(may(defeat(a(upgrade()))))],
  'warrior-of-clan-ordo': [onAttack(ifYouDo(may(disclose('Aggression')), [], deal(2, yourBase)))],
  'academy-disciplinarian': [whenPlayed(ifYouDo(may(deal(1, a(unit(friendly, having(power, atMost(2)))))), ready))],
  'republic-aurek-starfighter': [Grit],
  'ziton-moj-black-sun-bully': [whenever(takesInitiative(you), deal(2, a(base())))],
  'aat-incinerator': [
    whenPlayed(
      using(deal(1, upTo(4, unit(another, ground))), (hit) =>
        reworded(
          'unless that damaged a friendly unit, deal 2 damage to your base',
          when(not(happened(damageDealt({ by: self, to: unit(friendly, among(hit)) }))), deal(2, yourBase)),
        ),
      ),
    ),
  ],
  'corellian-hounds': [entersPlayReady(self, controls(anOpponent, unit(ground), 'no'))],
  'punishing-one-takes-no-prisoners': [
    always(self, gainsEach(Raid, count(unit(enemy, damaged)))),
    whenever([Played, Attack], may(deal(1, a(unit())))),
  ],
  'cinta-kaz-the-struggle-comes-first': [whenPlayed(may(attackWith(a(unit())))), Plot],
  'republic-war-walker': [Overwhelm],
  'saw-gerreras-u-wing-breaking-the-rules': [
    Saboteur,
    whenever(survivesAttack(self), may(attackWith(a(unit(another, 'Aggression'))))),
  ],
  'ambitions-reward': [whenPlayed(create(1, Spy))],
  'sudden-ferocity': [Plot],
  'its-not-over-yet': [does(may(ready(a(unit(not(which(attacks)), not(which(entersPlay))))))), does(create(1, Spy))],
  'pursue-the-lead': [
    does(using(by(aPlayer, discardFromHand()), (it) => when(is(it, costing(atMost(3))), create(1, Spy)))),
  ],
  'aggressive-negotiations': [does(attackWith(a(unit()), gets(count(card(inHand)), 0)))],
  'lets-call-it-war': [
    does(
      using(deal(3, a(unit())), (it) => when(youHaveInitiative, may(deal(2, a(unit(otherThan(it), inArenaOf(it))))))),
    ),
  ],
  'unauthorized-investigation': [does(create(1, Spy)), does(ifYouDo(may(disclose('Aggression')), create(1, Spy)))],
  'charged-with-treason': [does(ifYouDo(may(disclose('Aggression', 'Aggression')), deal(5, a(unit()))))],
  'topple-the-summit': [does(deal(3, each(unit(damaged)))), Plot],
};
