/** Deploying a leader (3.4.4). */
import { does } from '../../core/text.ts';
import type { Card } from './card.ts';
import { announceEntry, placeUnit } from './entering-play.ts';
import { EventKind, eventOf } from './events.ts';
import { turnOver } from './leaders.ts';
import { named } from './naming.ts';
import { offerPlot } from './plot.ts';
import { refresh } from './refresh.ts';
import type { Game } from './state.ts';
import { emit } from './triggers.ts';
import { fasten } from './upgrades.ts';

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
