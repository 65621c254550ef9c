// biome-ignore format: the names fill their lines
import {
  a, action, always, among, another, aPlayer, asLongAs, atMost, attacks, attackWith, base, by, card, choose, combined,
  compare, cost, count, Defeated, damageDealt, damaged, deal, discard, discardFromHand, dividedBy, does, doublesInPower,
  draw, Exhaust, each, enemy, equalTo, forPhase, friendly, gets, ground, Hidden, happened, inHand, is, its, may,
  Overwhelm, onAttack, Played, pay, plays, Raid, ready, remainingHp, reworded, Saboteur, self, spread, together,
  topCards, unit, upTo, using, wasDefeated, when, whenDefeated, whenever, whenPlayed, you,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { eachPlayerHolding } from './own-terms.ts';

export const aggression: Declarations<typeof facts> = {
  'commander-pyre-golden-menace': [Saboteur],
  'eighth-brother-ill-fated-escape': [whenDefeated(may(ready(a(unit('Imperial')))))],
  'general-hux-fire-ventral-cannons': [
    Overwhelm,
    always(each(unit(another, friendly, 'First Order')), gets(1, 0), Overwhelm),
  ],
  'third-sister-reckless': [onAttack(together(deal(1, a(unit(friendly, ground))), deal(1, a(unit(enemy, ground)))))],
  'grand-inquisitor-how-the-mighty-will-fall': [asLongAs(is(self, damaged), self, Raid(3), Saboteur)],
  'the-inquisitors-tie-would-rather-win': [onAttack(by(eachPlayerHolding(4), discardFromHand()))],
  'kylo-ren-relentless': [
    Hidden,
    onAttack(
      reworded(
        'if this is its first attack this phase, ready this unit',
        when(happened(attacks(self), equalTo(1)), ready(self)),
      ),
    ),
  ],
  'aurra-sing-getting-even': [Hidden, action([Exhaust], deal(4, a(unit())))],
  'supreme-leader-snoke-darkness-rising': [
    Overwhelm,
    whenPlayed(using(deal(4, each(unit(another))), (them) => draw(count(unit(friendly, among(them), wasDefeated))))),
  ],
  'supremacy-destroy-the-resistance': [
    whenPlayed(choose(a(base()), (it) => deal(dividedBy(2, its(remainingHp, it)), it))),
  ],
  'ezra-bridger-down-with-the-freedom': [Raid(2), onAttack(forPhase(a(unit(another, friendly, 'Heroism')), Raid(2)))],
  'cassian-andor-blending-in': [Hidden],
  'poe-dameron-hero-of-the-resistance': [whenever(plays(you, card(another, 'Resistance')), forPhase(self, gets(1, 0)))],
  'black-one-draw-fire-twice': [whenever([Played, Defeated], draw())],
  'hera-syndulla-against-the-odds': [whenever(plays(you, card(another, 'Rebel')), deal(1, a(base())))],
  'sabine-wren-liberator-of-krownest': [
    Saboteur,
    whenPlayed(using(discard(topCards(2, aPlayer)), (them) => may(deal(spread(cost, them), a(unit()))))),
  ],
  'rey-embracing-destiny': [action([pay(1), discardFromHand()], attackWith(a(unit()), gets(2, 0)))],
  'the-ghost-whale-watching': [
    Overwhelm,
    whenever(
      damageDealt({ by: unit(friendly), to: base(enemy) }),
      when(compare(count(card(inHand)), atMost(7)), draw()),
    ),
  ],
  'jyn-erso-her-fathers-revenge': [
    Saboteur,
    whenPlayed(choose(upTo(3, unit(), combined(cost, 7)), (them) => [ready(them), forPhase(them, Saboteur)])),
  ],
  'k-2so-evacuate-the-vault-door': [whenDefeated(together(deal(5, each(unit(enemy))), deal(5, each(base(enemy)))))],
  'saw-gerrera-for-the-cause': [onAttack(may(forPhase(a(unit(another, friendly)), doublesInPower)))],
  'act-of-aggression': [
    does(draw()),
    does(may(deal(3, a(unit())))),
    does(forPhase(a(unit(friendly)), gets(3, 0), Overwhelm)),
  ],
};
