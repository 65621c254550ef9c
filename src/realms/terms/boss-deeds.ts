/** What a boss does to a player, by the faction of the card that it turns up. */
import { does, possessive, subject } from '../../core/text.ts';
import { bossOf, strikeBase } from '../rules/boss.ts';
import { named, outcome } from '../rules/context.ts';
import { putOnDeck, takeAt } from '../rules/piles.ts';
import type { BossDeed, Raid } from '../special-cards.ts';

/** A number that a deed reads from the table. */
interface Measure {
  readonly text: string;
  readonly of: (raid: Raid) => number;
}

export const flat = (amount: number): Measure => ({ text: `${amount}`, of: () => amount });

export const timesItsCost = (times: number): Measure => ({
  text: `${times} times the card's cost`,
  of: ({ card }) => times * (card?.cost ?? 0),
});

export const timesTheDearest = (times: number): Measure => ({
  text: `${times} times the highest cost in the trade row`,
  of: ({ state }) => times * Math.max(...state.row.map((card) => card?.cost ?? 0)),
});

export const attacksWith = (measure: Measure): BossDeed => ({
  text: `it attacks you with ${measure.text}`,
  run(raid) {
    raid.combat += measure.of(raid);
  },
});

export const heals = (measure: Measure): BossDeed => ({
  text: `its authority rises by ${measure.text}`,
  run(raid) {
    const boss = bossOf(raid.state);
    const amount = measure.of(raid);
    raid.state.boss = { ...boss, authority: boss.authority + amount };
    raid.tell(`Gains ${amount} authority (now ${boss.authority + amount})`);
  },
});

export const destroysABaseOr = (combat: number): BossDeed => ({
  text: `it destroys a base, or gains ${combat} combat if there is none`,
  run(raid) {
    if (strikeBase(raid, Number.POSITIVE_INFINITY) !== undefined) return;
    raid.combat += combat;
    raid.tell(`Finds no base to destroy: +${combat} combat`);
  },
});

export const youDiscard = (count: number): BossDeed => ({
  text: `you discard ${count} cards`,
  run({ tell }, victim) {
    victim.owes += count;
    tell(`${subject(victim.seat)} must discard ${count} cards`);
  },
});

export const aCardGoesBack: BossDeed = {
  text: 'a random card of your hand goes on top of your deck',
  run({ host, tell }, victim) {
    const { seat, hand } = victim;
    if (hand.length === 0) return;
    const card = takeAt(hand, host.chance.below(hand.length));
    putOnDeck(victim, card, false);
    tell(`A random card of ${possessive(seat)} hand goes back on the deck`);
    const which = `${does(seat, 'lose')} ${named(card)} for this turn.`;
    host.log?.({ ...outcome(`${does(seat, 'see')} which`), secret: { seats: [seat], text: which } });
  },
};

export const andAlso = (first: BossDeed, second: BossDeed): BossDeed => ({
  text: `${first.text}, and ${second.text}`,
  run(raid, victim) {
    first.run(raid, victim);
    second.run(raid, victim);
  },
});
