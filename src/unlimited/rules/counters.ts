/** Taking the initiative (1.15.5), or one of Twin Suns' two other counters (12.5). */
import type { Seat } from '../../core/rules.ts';
import { does } from '../../core/text.ts';
import type { Card } from './card.ts';
import { draw, logCards } from './card-flow.ts';
import { dealDamage } from './damage.ts';
import { EventKind, eventOf } from './events.ts';
import { Facet } from './facets.ts';
import { settle } from './maintenance.ts';
import { ask } from './questions.ts';
import { type Game, opponentsOf, sideOf } from './state.ts';
import { emit } from './triggers.ts';
import { moveToBottom } from './zones.ts';

export type Counter = 'initiative' | 'blast' | 'plan';

const BLAST_DAMAGE = 1;

function takeInitiative(game: Game, seat: Seat): void {
  game.initiative = seat;
  game.initiativeTaken = true;
  game.changed |= Facet.turn;
  game.log?.(`${does(seat, 'take')} the initiative.`, '1.15.5');
  emit(game, eventOf(game, EventKind.initiativeTaken, seat, sideOf(game, seat).base));
}

/** The player deals it, and no card is its source. */
function blast(game: Game, seat: Seat): void {
  const bases = opponentsOf(game, seat).map((opponent) => sideOf(game, opponent).base);
  dealDamage(
    game,
    bases.map((base) => eventOf(game, EventKind.damaged, seat, base, BLAST_DAMAGE)),
  );
}

function plan(game: Game, seat: Seat): void {
  draw(game, seat, 1);
  settle(game);
  const options: Card[] = [...sideOf(game, seat).hand];
  if (game.result || options.length === 0) return;
  const term = 'plan: put a card from your hand on the bottom of your deck';
  const buried = moveToBottom(game, ask(game, { kind: 'card', seat, term, intent: -1, options }));
  logCards(game, [buried], (name) => `${does(seat, 'put')} ${name} on the bottom of the deck.`);
}

export function takeCounter(game: Game, seat: Seat, counter: Counter): void {
  if (counter === 'initiative') takeInitiative(game, seat);
  else {
    game[counter] = seat;
    game.log?.(`${does(seat, 'take')} the ${counter} counter.`, '12.5.2');
    game.depth = 1;
    (counter === 'blast' ? blast : plan)(game, seat);
  }
  settle(game);
}
