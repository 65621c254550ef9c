/** The start and end of a turn. A team takes one turn together, which ends when its last member says so. */
import { at } from '../../core/at.ts';
import { NONE } from '../../core/lists.ts';
import { does, possessive } from '../../core/text.ts';
import type { Card } from '../card.ts';
import { HEAD_STARTS } from '../extras.ts';
import { baseFactions, unlockAllies } from './allies.ts';
import { action, named, outcome, type RealmsHost } from './context.ts';
import { drawCards, takeAt } from './piles.ts';
import { type InPlay, inPlay, newTally, type Player, type State } from './state.ts';

/** The rules have no stalemate, and decks can be scrapped away. */
const MAX_ROUNDS = 200;

/** Makes ready a player whose turn it is. */
export function wake(player: Player, log?: RealmsHost['log']): void {
  player.acting = true;
  unlockAllies(player);
  for (let i = 0; i < player.inPlay.length; i++) {
    const { card } = player.inPlay[i] as InPlay;
    if (card.combatEachTurn === 0) continue;
    player.combat += card.combatEachTurn;
    log?.(action(`${possessive(player.seat)} ${named(card)}: +${card.combatEachTurn} combat`));
  }
}

function whoseTurn({ seating, active, boss }: State): string {
  if (at(seating.teams, active).length === 1) return possessive(active);
  return boss ? "the players'" : `team ${active + 1}'s`;
}

/** The boss's turn is a step of its own, before the players' turn of each round past their head start. */
export function startTurnOrBoss(state: State, host: RealmsHost): void {
  const { difficulty } = state.seating.setup;
  if (difficulty && state.round > HEAD_STARTS[difficulty]) {
    state.due = 'boss';
    state.fresh = false;
  } else startTurn(state, host);
}

/** What a scenario does as a turn begins can ask questions and fill pools, so it is a step after the checkpoint. */
export const firstDue = ({ scenario }: State): State['due'] => (scenario?.decree?.asTurnBegins ? 'opening' : 'action');

export function startTurn(state: State, host: RealmsHost): void {
  const team = at(state.seating.teams, state.active);
  host.log?.({ text: `Round ${state.round}: ${whoseTurn(state)} turn`, depth: 0, heading: true });
  state.fresh = true;
  state.due = firstDue(state);
  for (const seat of team) {
    const player = at(state.players, seat);
    if (player.out) continue;
    state.turns++;
    // An event may have had the player scrap cards during another's turn.
    player.tally.scrappedFromPiles = 0;
    wake(player, host.log);
  }
}

export function endTurn(state: State, host: RealmsHost, player: Player): void {
  player.acting = false;
  host.log?.(action(`${does(player.seat, 'end')} the turn`));
  passTurnIfOver(state, host);
}

export function passTurnIfOver(state: State, host: RealmsHost): void {
  const { teams } = state.seating;
  if (state.players.some((player) => player.acting)) return;
  for (const seat of at(teams, state.active)) {
    const player = at(state.players, seat);
    if (!player.out) discardAndDraw(state, host, player);
  }
  state.scenario?.decree?.asTurnEnds?.(state, host);
  if (state.absorbed.length > 0) state.absorbed = [];
  let { round } = state;
  do {
    state.active = (state.active + 1) % teams.length;
    if (state.active === state.first) round++;
  } while (at(teams, state.active).every((seat) => at(state.players, seat).out));
  if (round > MAX_ROUNDS) {
    state.result = { winners: [], reason: 'limit' };
    host.log?.(action(`The game is drawn after ${MAX_ROUNDS} turns each`));
    return;
  }
  state.round = round;
  startTurnOrBoss(state, host);
}

function discardAndDraw(state: State, host: RealmsHost, player: Player): void {
  const { discard, hand } = player;
  const docked = takeDocking(player);
  let staying = 0;
  for (let i = 0; i < player.inPlay.length; i++) {
    const { card } = player.inPlay[i] as InPlay;
    if (card.type !== 'ship') player.inPlay[staying++] = inPlay(card);
    else if (card.token === undefined) discard.push(card);
  }
  while (player.inPlay.length > staying) player.inPlay.pop();
  if (!state.scenario?.decree?.keepsHand) for (let card = hand.pop(); card; card = hand.pop()) discard.push(card);
  for (const card of player.tally.returning) {
    discard.push(takeAt(state.scrapHeap, state.scrapHeap.lastIndexOf(card)));
    host.log?.(outcome(`${named(card)} returns to ${possessive(player.seat)} discard pile`));
  }
  player.trade = player.combat = player.owes = 0;
  player.tally = newTally();
  drawCards(host, player, player.handSize - hand.length);
  for (let i = 0; i < docked.length; i++) {
    const card = docked[i] as Card;
    hand.push(card);
    host.log?.(outcome(`${named(card)} docks, and returns to ${possessive(player.seat)} hand`, 'docking'));
  }
}

/** Takes out of play the ships that have a base to dock with. */
function takeDocking(player: Player): readonly Card[] {
  let docked: readonly Card[] = NONE;
  for (let i = player.inPlay.length - 1; i >= 0; i--) {
    const { docksWith } = (player.inPlay[i] as InPlay).face;
    if (docksWith !== 0 && docksWith & baseFactions(player)) docked = [takeAt(player.inPlay, i).card, ...docked];
  }
  return docked;
}
