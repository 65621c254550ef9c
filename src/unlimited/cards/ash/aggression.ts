// biome-ignore format: the names fill their lines
import {
  Advantage, Attack, AttackEnds, a, action, always, anOpponent, another, arenas, asLongAs, atLeast, attached,
  attachedTo, attachesTo, attacker, attacks, attackWith, base, by, card, chooseA, controlledBy, cost, costing, count,
  Defeated, damage, damageDealt, damaged, deal, defeat, defender, defendingPlayer, discard, discardFromHand, divide,
  dividedBy, does, double, draw, draws, Exhaust, each, enemy, entersPlay, exhaust, forAttack, forPhase, friendly, Grit,
  gets, give, ground, Hidden, happened, having, hitABase, ifYouDo, inArenaOf, inHand, instead, is, isDefeated,
  isDefending, its, loses, losesAbilities, may, moreThan, named, not, Overwhelm, ofKind, on, onAttack, onceEachRound,
  oneOrMore, or, Played, power, Raid, ready, regroupStarts, Saboteur, Support, self, takesInitiative, thatCard, token,
  undamaged, unique, unit, upgrade, upgraded, upTo, using, wasDefeated, when, whenAttackEnds, whenDefeated, whenever,
  whenPlayed, which, withChosen, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { friendlyAttackEnds, onlyNonVehicles } from './phrases.ts';

const giveAnAdvantage = give(1, Advantage, a(unit()));

export const aggression: Declarations<typeof facts> = {
  'baylan-skoll-fallen-jedi': [
    Overwhelm,
    whenever(
      [Played, AttackEnds],
      when(happened(damageDealt({ to: base(enemy) })), giveAnAdvantage),
      when(happened(isDefeated(upgrade(friendly))), may(exhaust(a(unit())))),
    ),
  ],
  'poe-dameron-ill-come-back-for-you': [always(each(unit()), loses('Sentinel'))],
  'outcast-mercenary-starship': [whenever(entersPlay(unit(friendly)), forPhase(thatCard, gets(1, 0)))],
  'tie-striker': [Saboteur],
  'mortar-trooper': [action([Exhaust], deal(1, upTo(3, unit(ground))))],
  'tempest-lieutenant': [Overwhelm],
  'vanes-snub-fighter-brash-and-proud': [whenever(friendlyAttackEnds, when(hitABase, give(1, Advantage, self)))],
  'praetorian-elite': [Grit],
  'justifier-relentless': [
    whenever(
      [Played, Attack],
      using(may(deal(1, a(unit()))), (it) => when(is(it, wasDefeated), giveAnAdvantage)),
    ),
  ],
  'the-cyborg-mech-mysterious-threat': [
    Grit,
    whenPlayed(or(deal(2, a(unit(undamaged, ground))), deal(5, a(unit(damaged, ground))))),
  ],
  'ninth-sister-hulking-inquisitor': [
    Overwhelm,
    whenPlayed(
      ifYouDo(by(anOpponent, discardFromHand()), (it) => may(divide(its(cost, it), unit(), { anyNumber: true }))),
    ),
  ],
  'eviscerator-burn-them-away': [
    always(each(token(ofKind(Advantage), on(unit(friendly)))), losesAbilities()),
    whenever([Played, Attack], give(2, Advantage, each(unit(another, friendly)))),
  ],
  'deadly-vulnerability': [
    instead(damageDealt({ to: attached }), double),
    asLongAs(isDefending(attached), attacker, loses('Overwhelm')),
  ],
  'operation-cinder': [does(deal(5, yourBase), deal(5, each(unit())))],
  'green-leader-crynyds-sacrifice': [whenDefeated(may(deal(2, a(unit()))))],
  'honorable-nite-owl': [Support, Raid(1)],
  'grogu-yes-yes-yes': [whenever(takesInitiative(you), may(attackWith(a(unit()))))],
  'r5-d4-built-for-adventure': [Support, onAttack(defeat(each(upgrade(attachedTo(defender)))))],
  'danger-squadron-wingmen': [onAttack(may(give(1, Advantage, a(unit(another)))))],
  'han-solo-itll-work': [Saboteur, whenPlayed(deal(3, self), give(3, Advantage, a(unit())))],
  'alphabet-squadron-u-wing-quiet-devotion': [Overwhelm, whenever(regroupStarts, giveAnAdvantage)],
  'kachirho-militia': [Hidden, onceEachRound(whenever(attacks(unit(enemy, ground), yourBase), ready(self)))],
  'zeb-orrelios-fists-work-every-time': [
    whenPlayed(give(3, Advantage, a(unit(another)))),
    whenever(isDefeated(upgrade(friendly)), deal(1, a(base()))),
  ],
  'rash-action': [
    does(attackWith(a(unit()), gets(1, 0), whenAttackEnds(when(hitABase, by(defendingPlayer, discardFromHand()))))),
  ],
  'reckless-sacrifice': [
    does(ifYouDo(discard(a(unit(inHand))), (it) => deal(5, a(unit(costing(moreThan(its(cost, it)))))))),
  ],
  'alamite-hunter': [Overwhelm],
  'clan-vizsla-soldier': [whenDefeated(may(defeat(a(upgrade()))))],
  'ewok-warrior': [Hidden],
  'flarestar-attack-shuttle': [whenever([Played, Defeated], may(giveAnAdvantage))],
  'migs-mayfeld-how-about-a-toast': [Support, onAttack(when(is(self, upgraded), deal(2, defender), deal(1, defender)))],
  'axe-woves-undaunted': [whenever(oneOrMore(draws(you, card())), give(1, Advantage, self))],
  'desert-sharpshooter': [whenPlayed(may(deal(2, a(unit(upgraded, ground)))))],
  'pegasus-tri-wing': [whenPlayed(ifYouDo(may(defeat(a(upgrade(friendly)))), ready(self)))],
  'razor-crest-outfitted-armament': [Saboteur, onAttack(ifYouDo(may(discardFromHand()), forAttack(self, gets(2, 0))))],
  'shydopp-pirate-skiff': [Saboteur],
  'starfortress-heavy-bomber': [whenPlayed(may(deal(6, a(unit(not(unique), ground)))))],
  'wookiee-chieftain': [Grit],
  'imposing-scout-walker': [
    whenPlayed(using(may(deal(3, a(unit(ground)))), (it) => when(is(it, wasDefeated), give(3, Advantage, self)))),
  ],
  'onyx-cinder-adventure-awaits': [Hidden, always(each(unit(another, friendly)), Hidden)],
  'knobby-white-ice-spider': [Hidden, whenPlayed(give(count(unit(enemy)), Advantage, self))],
  'boba-fetts-rancor-emotionally-complex-creature': [
    whenPlayed(
      deal(5, yourBase),
      using(deal(5, a(unit(enemy, ground))), (it) => deal(5, it)),
    ),
    onAttack(may(deal(dividedBy(5, its(damage, yourBase)), a(base())))),
  ],
  'bokken-saber': [onlyNonVehicles, always(attached, whenAttackEnds(give(1, Advantage, self)))],
  'mark-my-words': [attachesTo(unit(damaged)), always(attached, Overwhelm)],
  'unfettered-ambition': [
    whenPlayed(give(count(upgrade(attachedTo(attached), not(named('Advantage')))), Advantage, attached)),
  ],
  'whistling-birds': [
    onlyNonVehicles,
    always(
      attached,
      whenAttackEnds(when(hitABase, deal(2, each(unit(inArenaOf(self), controlledBy(defendingPlayer)))))),
    ),
  ],
  'follow-me': [does(ifYouDo(attackWith(a(unit())), give(3, Advantage, a(unit()))))],
  intimidation: [does(when(youControl(unit(having(power, atLeast(4)))), draw(2)))],
  'treacherous-minefield': [
    does(using(chooseA(arenas), (arena) => forPhase(each(unit(withChosen(arenas, arena))), onAttack(deal(2, self))))),
  ],
  reckoning: [does(deal(its(damage, unit(friendly)), a(unit())))],
  'galvanized-leap': [does(ready(a(unit(which((it) => damageDealt({ to: it }))))))],
};
