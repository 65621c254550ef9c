/**
 * Copies a game between steps. Cards point at each other, so each is copied once and found again by its serial.
 * Each literal names every field, in the order in which it is first made: a spread or another order would give the
 * copy another hidden class, which slows all the rules.
 */
import { copyEach } from '../../core/lists.ts';
import type { Attack } from './attack.ts';
import { type Card, cloneCard } from './card.ts';
import { cloneEvent, type GameEvent } from './events.ts';
import type { Lasting } from './lasting.ts';
import type { Binding } from './scope.ts';
import { type Game, gameOf, type Side, type Use } from './state.ts';

/** What has been copied so far. */
interface Copies {
  readonly cards: (Card | undefined)[];
  /** Originals and their copies by turns. There are too few for a map. */
  readonly attacks: Attack[];
}

function copyCard(original: Card, copies: Copies): Card {
  if (original.inert) return original;
  return copies.cards[original.serial] ?? firstCopy(original, copies);
}

function firstCopy(original: Card, copies: Copies): Card {
  const copy = cloneCard(original);
  copies.cards[original.serial] = copy;
  copy.host &&= copyCard(copy.host, copies);
  copy.next &&= copyCard(copy.next, copies);
  if (copy.upgrades.length > 0) copy.upgrades = copyCards(copy.upgrades, copies);
  if (copy.captured.length > 0) copy.captured = copyCards(copy.captured, copies);
  return copy;
}

function copyCards(originals: readonly Card[], copies: Copies): Card[] {
  const cards = originals.slice();
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i] as Card;
    if (!card.inert) cards[i] = copyCard(card, copies);
  }
  return cards;
}

function copyAttack(original: Attack, copies: Copies): Attack {
  const index = copies.attacks.lastIndexOf(original);
  if (index >= 0) return copies.attacks[index + 1] as Attack;
  const copy: Attack = {
    attacker: copyCard(original.attacker, copies),
    defenders: copyCards(original.defenders, copies),
    seat: original.seat,
    defendingSeat: original.defendingSeat,
    ambush: original.ambush,
    baseDamage: original.baseDamage,
    outer: original.outer && copyAttack(original.outer, copies),
  };
  copies.attacks.push(original, copy);
  return copy;
}

function copyBindings(binding: Binding | undefined, copies: Copies): Binding | undefined {
  if (!binding) return undefined;
  const { done, cards, amount, word, seat } = binding.outcome;
  const plain = { done, cards: copyCards(cards, copies), amount };
  const outcome = word === undefined && seat === undefined ? plain : { ...binding.outcome, cards: plain.cards };
  return { slot: binding.slot, outcome, outer: copyBindings(binding.outer, copies) };
}

function copyEvent(original: GameEvent, copies: Copies): GameEvent {
  const event = cloneEvent(original, original.kind, original.attack && copyAttack(original.attack, copies));
  event.card = copyCard(event.card, copies);
  event.source &&= copyCard(event.source, copies);
  if (event.others.length > 0) event.others = copyCards(event.others, copies);
  event.used = undefined;
  return event;
}

const copyLasting = (effect: Lasting, copies: Copies): Lasting => ({
  term: effect.term,
  target: effect.target && copyCard(effect.target, copies),
  self: copyCard(effect.self, copies),
  seat: effect.seat,
  bindings: copyBindings(effect.bindings, copies),
  fixed: effect.fixed,
  until: effect.until,
  attack: effect.attack && copyAttack(effect.attack, copies),
  left: effect.left,
});

const copySide = (side: Side, copies: Copies): Side => ({
  base: copyCard(side.base, copies),
  leaders: copyCards(side.leaders, copies),
  units: copyCards(side.units, copies),
  hand: copyCards(side.hand, copies),
  deck: copyCards(side.deck, copies),
  discard: copyCards(side.discard, copies),
  resources: copyCards(side.resources, copies),
  ready: side.ready,
  markers: copyCards(side.markers, copies),
});

const copyUse = (use: Use, copies: Copies): Use => ({ ...use, card: copyCard(use.card, copies) });

export const copyGame = (game: Game): Game => copyKeeping(game, new Array(game.serials + 1));

/** A copy with further lasting effects, to find out what they would do. */
export const copyWith = (game: Game, effects: readonly Lasting[]): Game =>
  copyKeeping(game, [], [...game.lasting, ...effects]);

/** `cards` has, by serial, those that need no copy. */
export function copyKeeping(game: Game, cards: Copies['cards'], lasting = game.lasting): Game {
  const copies: Copies = { cards, attacks: [] };
  const copy = gameOf(game, game);
  copy.sides = copyEach(game.sides, copySide, copies);
  copy.live = copyCards(game.live, copies);
  copy.actors = game.actors.slice();
  copy.lasting = copyEach(lasting, copyLasting, copies);
  copy.uses = copyEach(game.uses, copyUse, copies);
  copy.history = copyEach(game.history, copyEvent, copies);
  copy.attack &&= copyAttack(copy.attack, copies);
  return copy;
}
