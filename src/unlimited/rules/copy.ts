/** Copies a game between steps. Cards point at each other, so each is copied once and found again by its serial. */
import type { Attack } from './attack.ts';
import { type Card, cloneCard, NO_CARDS } from './card.ts';
import type { GameEvent } from './events.ts';
import type { Binding } from './scope.ts';
import { type Game, NO_HOST } from './state.ts';

export function copyGame(game: Game): Game {
  const copies: (Card | undefined)[] = new Array(game.serials + 1);
  const attacks = new Map<Attack, Attack>();

  function card(original: Card): Card {
    const done = copies[original.serial];
    if (done) return done;
    const copy = cloneCard(original);
    copies[original.serial] = copy;
    copy.host &&= card(copy.host);
    copy.next &&= card(copy.next);
    copy.upgrades = cards(copy.upgrades);
    copy.captured = cards(copy.captured);
    return copy;
  }
  const cards = (list: readonly Card[]): readonly Card[] => (list.length > 0 ? list.map(card) : NO_CARDS);

  function attack(original: Attack): Attack {
    const copy = attacks.get(original) ?? {
      ...original,
      attacker: card(original.attacker),
      defenders: cards(original.defenders),
      outer: original.outer && attack(original.outer),
    };
    attacks.set(original, copy);
    return copy;
  }
  const bindings = (binding: Binding | undefined): Binding | undefined =>
    binding && {
      slot: binding.slot,
      outcome: { ...binding.outcome, cards: cards(binding.outcome.cards) },
      outer: bindings(binding.outer),
    };
  const event = (original: GameEvent): GameEvent => ({
    kind: original.kind,
    seat: original.seat,
    card: card(original.card),
    amount: original.amount,
    source: original.source && card(original.source),
    others: cards(original.others),
    tags: original.tags,
    by: original.by,
    attack: original.attack && attack(original.attack),
    action: original.action,
    used: undefined,
    attributes: original.attributes,
    controller: original.controller,
    role: original.role,
  });

  return {
    ...game,
    sides: game.sides.map((side) => ({
      base: card(side.base),
      leaders: side.leaders.map(card),
      units: side.units.map(card),
      hand: side.hand.map(card),
      deck: side.deck.map(card),
      discard: side.discard.map(card),
      resources: side.resources.map(card),
      ready: side.ready,
      markers: side.markers.map(card),
    })),
    actors: [...game.actors],
    lasting: game.lasting.map((effect) => ({
      ...effect,
      self: card(effect.self),
      target: effect.target && card(effect.target),
      bindings: bindings(effect.bindings),
      attack: effect.attack && attack(effect.attack),
    })),
    uses: game.uses.map((use) => ({ ...use, card: card(use.card) })),
    history: game.history.map(event),
    live: game.live.map(card),
    host: NO_HOST,
    log: undefined,
    headings: [],
    lookedAt: [],
    attack: game.attack && attack(game.attack),
    waiting: [],
    layers: undefined,
  };
}
