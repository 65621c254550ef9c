/** Leaving the game (11.3), and what follows from it in Twin Suns (12.6.2, 12.7.1). Callers settle the game afterwards. */
import { emptyList, gather } from '../../core/lists.ts';
import type { Result, Seat } from '../../core/rules.ts';
import { does } from '../../core/text.ts';
import { type Card, isPresent, isToken } from './card.ts';
import { heal } from './damage.ts';
import { rescue } from './entering-play.ts';
import { EventKind, NOBODY } from './events.ts';
import { Facet } from './facets.ts';
import { endGame } from './game-end.ts';
import { openPile } from './inert-cards.ts';
import { returnLeader } from './leaders.ts';
import { named } from './naming.ts';
import { refresh } from './refresh.ts';
import { scopeOf } from './scope.ts';
import { createCard, type Game, isOut, seatsFrom, sideOf } from './state.ts';
import { lift, move } from './zones.ts';

/** A player who has lost, and who is responsible for that (1.18). */
export interface Fall {
  readonly seat: Seat;
  readonly by: Seat;
}

/** Whoever was last to damage the base. */
export function fallOf(game: Game, base: Card): Fall {
  const blow = game.history.findLast(({ kind, card }) => kind === EventKind.damaged && card === base);
  return { seat: base.controller, by: blow?.seat ?? NOBODY };
}

/** Out of the game, without showing anybody what it was. */
function setAside(game: Game, card: Card): Card {
  const gone = createCard(game, card.definition.copy?.real ?? card.definition, card.owner, 'aside');
  gone.known = card.known;
  card.next = gone;
  return gone;
}

/** From now on the seat is nobody's opponent, and is asked nothing. Its cards are still there. */
export function markOut(game: Game, seat: Seat): void {
  game.out |= 1 << seat;
  game.leaving |= 1 << seat;
  game.changed |= Facet.cards | Facet.turn;
  // The initiative is available again (11.3.4).
  if (game.initiative === seat) game.initiativeTaken = false;
}

/** Whether that leaves anyone to play on. With two players the loser's side stays as it was. */
export function putOut(game: Game, seats: readonly Seat[], reason: Result['reason']): boolean {
  if (game.ruleset.format) for (const seat of seats) markOut(game, seat);
  if (!game.ruleset.format || seatsFrom(game, 0).length < 2) endGame(game, seats, reason);
  return !game.result;
}

const withAllItHolds = (card: Card): Card[] => [card, ...gather([...card.upgrades, ...card.captured], withAllItHolds)];

/** All that is in play or captured, each card ahead of those that it holds. */
const cardsOnTable = ({ sides }: Game): Card[] =>
  gather(sides, ({ base, markers, units }) => gather([base, ...markers, ...units], withAllItHolds));

/** A card of a player who is still in the game, from the play area of one who is not (11.3.1). */
function sendHome(game: Game, card: Card): void {
  if (isToken(card)) {
    lift(game, card);
    setAside(game, card);
  } else if (card.definition.facts.type === 'leader') returnLeader(game, card);
  else {
    game.log?.(`${named(card)} goes to its owner's discard pile.`, '11.3.1');
    move(game, card, 'discard');
  }
}

function emptyPiles(game: Game, seat: Seat): void {
  const side = sideOf(game, seat);
  for (const pile of ['hand', 'deck', 'discard'] as const) {
    for (const card of side[pile]) if (!card.inert) setAside(game, card);
    side[pile] = emptyList();
  }
  if (game.undealt) game.undealt = game.undealt.map((cards, owner) => (owner === seat ? [] : cards));
}

/** The base and the leaders stay with the side, set aside, to show who sat there. */
function retire(game: Game, seat: Seat): void {
  const side = sideOf(game, seat);
  const { damage } = side.base;
  side.base = Object.assign(setAside(game, side.base), { damage });
  side.leaders = side.leaders.map((leader) => leader.next ?? setAside(game, leader));
}

/** Takes away the cards of those who are out. Nothing is defeated, and nothing leaves play for a trigger (11.3.1a). */
export function clearAway(game: Game): void {
  const leaving = game.sides.map((_, seat) => seat).filter((seat) => game.leaving & (1 << seat));
  game.leaving = 0;
  const freed: Card[] = [];
  const resources = gather(game.sides, (side) => [...openPile(side, 'resources')]);
  for (const card of [...cardsOnTable(game), ...resources]) {
    const { host, owner, controller } = card;
    const isStranded = host !== undefined && (!isPresent(host) || (host.role === 'base' && isOut(game, host.owner)));
    if (card.role === 'base') continue;
    if (isOut(game, owner)) {
      lift(game, card);
      setAside(game, card);
    } else if (card.zone === 'captured') {
      if (isStranded) freed.push(card);
    } else if (isStranded || isOut(game, controller)) sendHome(game, card);
  }
  for (const seat of leaving) {
    emptyPiles(game, seat);
    retire(game, seat);
  }
  game.changed |= Facet.cards;
  refresh(game);
  for (const captive of freed) rescue(game, captive);
}

/** For players whose base has fallen, or who lose by a card's text. */
export function eliminate(game: Game, falls: readonly Fall[]): void {
  if (game.result) return;
  const { ruleset } = game;
  const seats = falls.map(({ seat }) => seat);
  if (ruleset.format) for (const seat of seats) game.log?.(`${does(seat, 'are', 'is')} eliminated.`, '11.3.1');
  if (!putOut(game, seats, 'played')) return;
  clearAway(game);
  for (const { by } of falls) {
    if (by === NOBODY || isOut(game, by)) continue;
    const { base } = sideOf(game, by);
    heal(scopeOf(game, base), base, ruleset.healing);
  }
  if (!ruleset.hasLastPhase || game.isLastPhase) return;
  game.isLastPhase = true;
  game.log?.('**This is the last phase.** When it ends, the most remaining HP wins.', '12.7.1');
}
