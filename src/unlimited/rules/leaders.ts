/** Leaders turning over (3.4): each side that comes up is a new card. */
import { does } from '../../core/text.ts';
import type { Card } from './card.ts';
import { announceEntry, placeUnit } from './entering-play.ts';
import { EventKind, eventOf } from './events.ts';
import { named } from './naming.ts';
import { offerPlot } from './plot.ts';
import { refresh } from './refresh.ts';
import { type Game, sideOf } from './state.ts';
import { emit } from './triggers.ts';
import { fasten } from './upgrades.ts';
import { renew } from './zones.ts';

function turnOver(game: Game, leader: Card): Card {
  const { leaders } = sideOf(game, leader.owner);
  const next = renew(game, leader, 'play', leader.owner);
  leaders[leaders.indexOf(leader)] = next;
  return next;
}

/** Into an arena ready, or onto a host as a pilot. Without `deploys` it enters play but was not deployed (3.4.4b). */
export function deployLeader(game: Game, leader: Card, host: Card | undefined, deploys = true): Card {
  const card = turnOver(game, leader);
  card.face = card.definition.back;
  if (host) fasten(card, host);
  else placeUnit(game, card, false);
  game.log?.(
    `${does(card.owner, deploys ? 'deploy' : 'place')} ${named(card)}${host ? ` on ${named(host)}` : ''}.`,
    '3.4.4',
  );
  refresh(game);
  if (deploys) {
    emit(game, eventOf(game, EventKind.deployed, card.owner, card));
    offerPlot(game, card);
  }
  announceEntry(game, [card]);
  return card;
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
