import type { Card } from './card.ts';
import { named } from './naming.ts';
import { type Game, sideOf } from './state.ts';
import { renew } from './zones.ts';

export function turnOver(game: Game, leader: Card): Card {
  const { leaders } = sideOf(game, leader.owner);
  const next = renew(game, leader, 'play', leader.owner);
  leaders[leaders.indexOf(leader)] = next;
  return next;
}

export function returnLeader(game: Game, leader: Card): void {
  turnOver(game, leader).exhausted = true;
}

/** For a leader with two leader sides. */
export function flipLeader(game: Game, leader: Card): void {
  const { front, back } = leader.definition;
  const next = turnOver(game, leader);
  next.face = leader.face === front ? back : front;
  next.exhausted = leader.exhausted;
  game.log?.(`${named(leader)} turns into ${named(next)}.`);
}
