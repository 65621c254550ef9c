// biome-ignore format: the names fill their lines
import {
  Attack, a, always, among, anOpponent, another, asLongAs, atMost, atRandom, attached, attachesTo, base, by, captures,
  card, chooseA, controllerOf, costing, costsLess, count, create, damaged, deal, defeat, defeatAsTheyLie, disclose,
  does, Experience, each, enemy, exhausted, forPhase, friendly, give, ground, Hidden, handOf, having, heal, icons,
  ifYouDo, inHand, inResources, is, its, lessThan, lookAt, may, names, nextPlayed, nonLeader, not, onAttack, Played,
  Plot, pay, play, putInResources, Raid, Restore, remainingHp, resource, reveal, Sentinel, Spy, self, topCard, unique,
  unit, using, when, whenDefeated, whenever, whenPlayed, withChosen, withKeyword, withThe, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

/** Cards with only Heroism or Villainy, or with no aspect. */

export const neutral: Declarations<typeof facts> = {
  'sith-assassin': [Hidden],
  'hutt-cartel-starfighter': [whenPlayed(deal(2, self))],
  'political-bully': [whenPlayed(when(youControl(unit(another, 'Official')), may(deal(2, a(unit(ground))))))],
  'elia-kane-false-convert': [
    Raid(1),
    whenPlayed(
      using(lookAt(atRandom(resource(enemy), 3)), (seen) =>
        ifYouDo(may(defeatAsTheyLie(a(resource(among(seen))))), (it) =>
          by(controllerOf(it), putInResources(topCard, 'ready')),
        ),
      ),
    ),
  ],
  'fn-trooper-corps': [whenPlayed(give(1, Experience, a(unit(another, friendly)))), Plot],
  'darth-nihilus-lord-of-hunger': [
    whenever(
      [Played, Attack],
      using(deal(3, a(unit(withThe('least', remainingHp, unit(another))))), (it) =>
        when(is(it, unit(not('Vehicle'))), give(1, Experience, self)),
      ),
    ),
  ],
  'when-has-become-now': [does(ifYouDo(play(card(inResources, withKeyword('Plot'))), putInResources(topCard)))],
  'contempt-for-culture': [does(deal(2, a(unit(not('Vehicle'))))), does(create(1, Spy))],
  'evil-is-everywhere': [does(defeat(a(unit(costing(atMost(icons('Villainy', unit(friendly))))))))],
  'b2emo-thats-two-lies': [
    Restore(1),
    onAttack(ifYouDo(may(disclose('Heroism', 'Heroism')), forPhase(a(unit()), Sentinel))),
  ],
  'high-command-councilor': [asLongAs(youControl(unit(another, 'Official')), self, Raid(2))],
  'maarva-andor-weve-been-sleeping': [whenDefeated(give(1, Experience, each(unit(friendly, 'Rebel'))))],
  'covert-operative': [whenPlayed(captures(self, a(unit(enemy, nonLeader, costing(atMost(2))))))],
  'heroic-arc-170': [whenPlayed(when(youControl(unit(damaged)), may(deal(2, a(unit(enemy))))))],
  'remote-escort-tank': [whenPlayed(forPhase(a(unit()), Sentinel)), Plot],
  'moral-authority': [
    attachesTo(unit(friendly, unique)),
    whenPlayed(
      captures(attached, a(unit(enemy, nonLeader, having(remainingHp, lessThan(its(remainingHp, attached)))))),
    ),
  ],
  'restore-freedom': [does(play(unit(inHand), costsLess(icons('Heroism', unit(friendly)))))],
  'grassroots-resistance': [does(deal(3, a(unit()))), does(heal(3, yourBase))],
  'asp-laborer': [Restore(1)],
  'inspectors-shuttle': [
    whenPlayed(
      using(chooseA(names), (name) =>
        using(by(anOpponent, reveal(handOf(you))), (hand) =>
          give(count(card(among(hand), withChosen(names, name))), Experience, self),
        ),
      ),
    ),
  ],
  'inspiring-senator': [whenDefeated(nextPlayed(unit('Official'), costsLess(1)))],
  'ando-commission': [Sentinel],
  'assassin-probe': [whenDefeated(deal(1, each(unit(enemy, exhausted, ground))))],
  'clandestine-connections': [always(attached, onAttack(ifYouDo(may(pay(2)), deal(2, a(base())))))],
};
