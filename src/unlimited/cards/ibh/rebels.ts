// biome-ignore format: the names fill their lines
import {
  a, action, among, and, another, atMost, attackWith, base, costing, damage, deal, dealToDifferent, defender, discard,
  does, draw, drawThese, Exhaust, each, enemy, exactly, exhaust, forAttack, friendly, gets, ground, having, heal,
  inArenaOf, its, leader, lessThan, may, nonLeader, onAttack, otherThan, pay, Raid, Restore, ready, returnToHand,
  reveal, Sentinel, self, space, theRestOf, thereIs, topCards, unit, using, when, whenDefeated, whenPlayed, youControl,
  yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const rebels: Declarations<typeof facts> = {
  'leia-organa-get-to-your-transports': leader({
    leaderSide: [action([pay(1), Exhaust], heal(1, a(unit(friendly))))],
    unitSide: [onAttack(heal(1, exactly(2, unit(friendly))))],
  }),
  'chewbacca-rrruuuurrr': [Sentinel],
  'rogue-squadron-speeder': [Raid(1)],
  'ill-cover-for-you': [does(dealToDifferent(unit(enemy), 1, 1))],
  'rebellion-y-wing': [onAttack(deal(1, a(base())))],
  'ive-found-them': [
    does(using(reveal(topCards(3)), (shown) => and(drawThese(a(unit(among(shown)))), discard(theRestOf(shown))))),
  ],
  'han-solo-scruffy-looking-nerf-herder': [Raid(2), onAttack(forAttack(defender, gets(-2, 0)))],
  'r2-d2-known-to-make-mistakes': [
    onAttack(when(youControl(unit('Command')), exhaust(a(unit(enemy, ground, costing(atMost(4))))))),
  ],
  recovery: [does(heal(5, a(unit())))],
  'bright-hope-narrow-escape': [Sentinel],
  'tauntaun-mount': [whenDefeated(heal(2, yourBase))],
  'ion-cannon': [action([Exhaust], deal(3, a(unit(space))))],
  'go-for-the-legs': [does(exhaust(a(unit(enemy, ground))))],
  'c-3po-oh-dear-oh-dear': [whenPlayed(when(youControl(unit('Cunning')), draw()))],
  'luke-skywalker-do-you-read-me': [Restore(2), whenPlayed(may(deal(3, a(unit(ground)))))],
  'improvised-detonation': [does(attackWith(a(unit()), gets(2, 0)))],
  'general-rieekan-stalwart-tactician': [action([Exhaust], attackWith(a(unit(another, 'Heroism')), gets(2, 0)))],
  'millennium-falcon-bucket-of-bolts': [
    whenPlayed(when(thereIs(base(enemy, having(damage, lessThan(its(damage, yourBase))))), ready(self))),
  ],
  'watch-this': [
    does(
      using(returnToHand(a(unit(nonLeader, costing(atMost(6))))), (it) =>
        exhaust(each(unit(enemy, otherThan(it), inArenaOf(it)))),
      ),
    ),
  ],
};
