/** A moment of a game as a puzzle's position: the player to act in seat 0, and nothing hidden that could matter. */
import { at } from '../../src/core/at.ts';
import { definitionOf } from '../../src/unlimited/cards/pool.ts';
import type { SidePosition } from '../../src/unlimited/positions/position.ts';
import { positionOf, writePosition } from '../../src/unlimited/positions/write-position.ts';
import { Keyword } from '../../src/unlimited/rules/keywords.ts';
import type { Game } from '../../src/unlimited/rules/state.ts';

const DECK_SIZE = 12;
const DISCARDS_KEPT = 2;
const SEAT_FIELDS = new Set(['active', 'initiative', 'owner', 'controller', 'player', 'seat']);

const isPlayableFromResources = (id: string): boolean =>
  ((definitionOf(id)?.front.printed.keywords ?? 0) & (Keyword.Smuggle | Keyword.Plot)) !== 0;

export function setting(game: Game, standIn: string): unknown {
  const isTurned = game.active === 1;
  const seated = (key: string, value: unknown): unknown =>
    isTurned && SEAT_FIELDS.has(key) ? 1 - Number(value) : value;
  const whole: ReturnType<typeof positionOf> = JSON.parse(JSON.stringify(positionOf(game)), seated);
  const stripped = (side: SidePosition, seat: number): SidePosition => {
    const kept = side.resources.cards.filter(({ card }) => seat === 0 && isPlayableFromResources(card));
    const blank = side.resources.cards.slice(kept.length).map(() => ({ card: standIn, owner: seat }));
    return {
      ...side,
      // A defender who has taken the initiative plays no more cards.
      hand: seat === 1 && game.initiativeTaken ? [] : side.hand,
      deck: Array(DECK_SIZE).fill(standIn),
      discard: seat === 0 ? side.discard.slice(-DISCARDS_KEPT) : [],
      resources: { ...side.resources, cards: [...kept, ...blank] },
      // Power and HP follow from the cards.
      units: side.units.map((unit) => ({ ...unit, power: 0, hp: 0 })),
    };
  };
  const players = [game.active, 1 - game.active].map((seat) => at(whole.players, seat)).map(stripped);
  return writePosition({ ...whole, players });
}
