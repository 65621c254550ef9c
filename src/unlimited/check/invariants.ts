/** What must hold between any two steps of Unlimited, whatever the cards. Cheap enough to check after every step. */
import { type Card, hasFlag, idOf, isToken, isUnique, type Zone } from '../rules/card.ts';
import type { Definition } from '../rules/definition.ts';
import { Flag } from '../rules/flags.ts';
import { type Game, isOut, type Side } from '../rules/state.ts';

/** Sums of these differ, all but surely, when the cards do. */
const weightOf = ({ number }: Definition): number =>
  Math.imul(Math.imul(number + 1, 0x9e3779b1) ^ (number << 7), 0x85ebca6b) >>> 12;

class Census {
  /** By owner. */
  readonly cards = [0, 0, 0, 0];
  readonly sums = [0, 0, 0, 0];
  broken: string | undefined;
  private readonly game: Game;

  constructor(game: Game, withPiles: boolean) {
    this.game = game;
    let seat = 0;
    for (const side of game.sides) this.side(side, seat++, withPiles);
    game.undealt?.forEach((cards, owner) => {
      for (const definition of cards) this.add(definition, owner);
    });
  }

  private add(definition: Definition, owner: number): void {
    (this.cards[owner] as number)++;
    (this.sums[owner] as number) += weightOf(definition);
  }

  private side(side: Side, seat: number, withPiles: boolean): void {
    if (!isOut(this.game, seat)) {
      this.holder(side.base, seat);
      for (const leader of side.leaders) if (leader.role === 'leader') this.count(leader, 'play', seat);
    }
    for (const marker of side.markers) this.count(marker, 'play', seat);
    for (const unit of side.units) this.holder(unit, seat);
    for (const card of side.hand) this.count(card, 'hand', seat);
    if (withPiles) {
      for (const card of side.deck) this.count(card, 'deck', seat);
      for (const card of side.discard) this.count(card, 'discard', seat);
      for (const card of side.resources) this.count(card, 'resources', seat);
    } else {
      (this.cards[seat] as number) += side.deck.length + side.discard.length;
      for (const { owner } of side.resources) (this.cards[owner] as number)++;
    }
    if (!(side.ready >= 0 && side.ready <= side.resources.length))
      this.broken = `The count of ready resources is impossible: ${side.ready} of ${side.resources.length}`;
  }

  private holder(card: Card, seat: number): void {
    this.count(card, 'play', seat);
    if (!(Number.isInteger(card.damage + card.power + card.hp) && card.damage >= 0))
      this.report('Damage, power or HP is not a count', card);
    if (card.damage >= card.hp && !hasFlag(card, Flag.survivesWithoutHp)) this.report('A dead card is in play', card);
    for (const upgrade of card.upgrades) this.held(upgrade, 'play', card);
    for (const captive of card.captured) this.held(captive, 'captured', card);
  }

  private held(card: Card, zone: Zone, host: Card): void {
    this.count(card, zone, card.controller);
    for (const captive of card.captured) this.held(captive, 'captured', card);
    if (card.host !== host) this.report('A card does not know its host', card);
  }

  private count(card: Card, zone: Zone, seat: number): void {
    if (card.zone !== zone || card.controller !== seat || card.next) this.report('A card is in the wrong list', card);
    if (isOut(this.game, card.owner) || isOut(this.game, seat)) this.report('A player who is out has a card', card);
    if (!isToken(card)) this.add(card.definition.copy?.real ?? card.definition, card.owner);
    else if (zone !== 'play') this.report('A token is out of play', card);
    if (card.owner !== seat && (zone === 'hand' || zone === 'deck' || zone === 'discard'))
      this.report("A card is in another player's pile", card);
  }

  private report(invariant: string, card: Card): void {
    this.broken ??= `${invariant}: ${idOf(card)}`;
  }
}

function duplicateIn({ live }: Game): Card | undefined {
  for (const card of live) {
    if (card.zone !== 'play' || !isUnique(card)) continue;
    for (const other of live) {
      if (other === card) break;
      if (other.definition === card.definition && other.controller === card.controller && other.zone === 'play')
        return card;
    }
  }
  return undefined;
}

/**
 * Returns a function that says what a later state of this game breaks, if anything. Decks, discard piles and resources
 * are always counted; `piles` says how often each card in them is looked at.
 */
export function watchInvariants(
  origin: Game,
  piles: 'every step' | 'every round' = 'every step',
): (game: Game) => string | undefined {
  const { sums, cards } = new Census(origin, true);
  return (game) => {
    // A game ends in the middle of whatever was resolving, and a player resigns a step before their cards go.
    if (game.result || game.leaving !== 0) return undefined;
    const whole = piles === 'every step' || game.next === 'round';
    const census = new Census(game, whole);
    if (census.broken) return census.broken;
    for (let seat = 0; seat < game.sides.length; seat++) {
      const isKept = census.cards[seat] === cards[seat] && (!whole || census.sums[seat] === sums[seat]);
      if (!isKept && !isOut(game, seat)) return 'Cards are not conserved';
    }
    if (game.next === 'action' && isOut(game, game.active)) return 'It is the turn of a player who is out';
    if (game.attack || game.waiting.length > 0 || game.holding !== 0) return 'A step left something unfinished';
    const duplicate = duplicateIn(game);
    return duplicate && `A player has two of a unique card: ${idOf(duplicate)}`;
  };
}
