/** What must hold between any two steps of Unlimited, whatever the cards. Cheap enough to check after every step. */
import { type Card, hasFlag, idOf, isToken, isUnique, type Zone } from '../rules/card.ts';
import type { Definition } from '../rules/definition.ts';
import { Flag } from '../rules/flags.ts';
import type { Game, Side } from '../rules/state.ts';

const weights = new Map<Definition, number>();

/** Sums of these differ, all but surely, when the cards or their owners do. */
function weightOf(definition: Definition, owner: number): number {
  let weight = weights.get(definition);
  if (weight === undefined) {
    weight = Math.imul(weights.size + 1, 0x9e3779b1) >>> 10;
    weights.set(definition, weight);
  }
  return weight * (1 + 7 * owner);
}

class Census {
  sum = 0;
  broken: string | undefined;

  constructor(game: Game) {
    for (const [seat, side] of game.sides.entries()) this.side(side, seat);
    for (const [seat, cards] of game.undealt?.entries() ?? [])
      for (const definition of cards) this.sum += weightOf(definition, seat);
  }

  private side(side: Side, seat: number): void {
    this.holder(side.base, seat);
    for (const leader of side.leaders) if (leader.role === 'leader') this.count(leader, 'play', seat);
    for (const marker of side.markers) this.count(marker, 'play', seat);
    for (const unit of side.units) this.holder(unit, seat);
    for (const card of side.hand) this.count(card, 'hand', seat);
    for (const card of side.deck) this.count(card, 'deck', seat);
    for (const card of side.discard) this.count(card, 'discard', seat);
    for (const card of side.resources) this.count(card, 'resources', seat);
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
    if (card.host !== host) this.report('A card does not know its host', card);
  }

  private count(card: Card, zone: Zone, seat: number): void {
    if (card.zone !== zone || card.controller !== seat || card.next) this.report('A card is in the wrong list', card);
    if (!isToken(card)) this.sum += weightOf(card.definition.copy?.real ?? card.definition, card.owner);
    else if (zone !== 'play') this.report('A token is out of play', card);
    if (card.owner !== seat && (zone === 'hand' || zone === 'deck' || zone === 'discard'))
      this.report("A card is in another player's pile", card);
  }

  private report(invariant: string, card: Card): void {
    this.broken ??= `${invariant}: ${idOf(card)}`;
  }
}

function duplicateIn({ live }: Game): Card | undefined {
  const uniques = live.filter((card) => card.zone === 'play' && isUnique(card));
  return uniques.find((card, i) =>
    uniques.some((other, j) => j < i && other.definition === card.definition && other.controller === card.controller),
  );
}

/** Returns a function that says what a later state of this game breaks, if anything. */
export function watchInvariants(origin: Game): (game: Game) => string | undefined {
  const { sum } = new Census(origin);
  return (game) => {
    // A game ends in the middle of whatever was resolving.
    if (game.result) return undefined;
    const census = new Census(game);
    if (census.broken) return census.broken;
    if (census.sum !== sum) return 'Cards are not conserved';
    if (game.attack || game.waiting.length > 0 || game.holding !== 0) return 'A step left something unfinished';
    const duplicate = duplicateIn(game);
    return duplicate && `A player has two of a unique card: ${idOf(duplicate)}`;
  };
}
