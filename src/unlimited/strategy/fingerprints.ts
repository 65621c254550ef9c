/** Hashes that say when two cards, or two states, are as good as the same. */
import { hashOfText, mix, numberOf, widened } from '../../core/hash.ts';
import type { Seat } from '../../core/rules.ts';
import type { Card } from '../rules/card.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Lasting } from '../rules/lasting.ts';
import type { Game, Side } from '../rules/state.ts';
import { knows } from '../rules/zones.ts';

const ZONES = { deck: 1, hand: 2, discard: 3, resources: 4, play: 5, captured: 6, aside: 7 };

/** Where the card lies and whose it is: all that can be said of one that is face down. */
export const backPrint = ({ zone, controller, owner }: Card): number => ZONES[zone] + 8 * controller + 64 * owner;

export function cardPrint(game: Game, card: Card): number {
  let print = mix(backPrint(card), card.definition.number);
  if (card.zone !== 'play') return mix(print, card.known);
  const { now, upgrades, captured, host } = card;
  const marks = Number(card.exhausted) + 2 * Number(card.epicUsed) + 4 * Number(card.face === card.definition.front);
  print = mix(print, marks + 8 * Number(card.arena === 'space') + 16 * card.damage);
  print = mix(mix(mix(print, card.power + 1024 * card.hp), now.keywords), now.flags);
  print = mix(print, now.abilities.length + 256 * (host?.serial ?? 0));
  for (let i = 0; i < upgrades.length; i++)
    print = (print + mix(backPrint(upgrades[i] as Card), (upgrades[i] as Card).definition.number)) | 0;
  for (let i = 0; i < captured.length; i++) print = (print + cardPrint(game, captured[i] as Card)) | 0;
  for (let i = 0; i < game.lasting.length; i++) {
    const { target, term, bindings } = game.lasting[i] as Lasting;
    if (target === card || bindings?.outcome.cards.includes(card)) print = (print + mix(1, numberOf(term))) | 0;
  }
  for (const use of game.uses) if (use.card === card) print = (print + mix(2, numberOf(use.ability))) | 0;
  return print;
}

function pilePrint(game: Game, cards: readonly Card[]): number {
  let print = 0;
  for (let i = 0; i < cards.length; i++) print += widened(cardPrint(game, cards[i] as Card));
  return print;
}

function sidePrint(game: Game, { base, leaders, units, hand, deck, discard, resources, ready, markers }: Side): number {
  let order = mix(base.controller, ready);
  for (let i = 0; i < deck.length; i++) order = mix(order, (deck[i] as Card).definition.number);
  const cards = pilePrint(game, leaders) + pilePrint(game, units) + pilePrint(game, markers) + pilePrint(game, hand);
  return widened(mix(order, cardPrint(game, base))) + cards + pilePrint(game, discard) + pilePrint(game, resources);
}

function effectPrint({ term, seat, self, left = 0, fixed = [], bindings }: Lasting): number {
  const print = mix(mix(numberOf(term), seat + 8 * left), self.definition.number);
  return fixed.reduce(mix, mix(print, (bindings?.outcome.amount ?? 0) + hashOfText(bindings?.outcome.word ?? '')));
}

/** What has happened this round counts, since cards ask about it, but its order does not. */
export function fingerprint(game: Game): number {
  const turn = game.active + 8 * game.initiative + 64 * Number(game.initiativeTaken) + 128 * Number(game.passers !== 0);
  const counters = game.ruleset.format
    ? game.passers + 16 * game.out + 256 * ((game.blast ?? 4) + 8 * (game.plan ?? 4))
    : 0;
  let print = widened(mix(turn + 256 * counters, game.next.length));
  for (const side of game.sides) print += sidePrint(game, side);
  for (const effect of game.lasting) print += widened(effectPrint(effect));
  let past = game.uses.length;
  for (let i = 0; i < game.history.length; i++) {
    const { kind, seat, card, amount } = game.history[i] as GameEvent;
    past = (past + mix(mix(kind, seat + 8 * amount), card.definition.number)) | 0;
  }
  return print + widened(past);
}

export function sight(game: Game, seat: Seat): number {
  let print = 0;
  for (const { hand, deck } of game.sides)
    for (const pile of [hand, deck])
      for (const card of pile) if (knows(seat, card)) print = (print + cardPrint(game, card)) | 0;
  return print;
}
