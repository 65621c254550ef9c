/** The start and end of a turn. A team takes one turn together, which ends when its last member says so. */
import { at } from '../../core/at.ts';
import { does, possessive } from '../../core/text.ts';
import { unlockAllies } from './allies.ts';
import { action, named, outcome, type RealmsHost } from './context.ts';
import { drawCards, takeAt } from './piles.ts';
import { type InPlay, inPlay, newTally, type Player, type State } from './state.ts';

const HAND_SIZE = 5;
/** The rules have no stalemate, and decks can be scrapped away. */
const MAX_ROUNDS = 200;

/** Makes ready a player whose turn it is. */
export function wake(player: Player, log?: RealmsHost['log']): void {
  player.acting = true;
  unlockAllies(player);
  for (const { card } of player.inPlay) {
    if (card.combatEachTurn === 0) continue;
    player.combat += card.combatEachTurn;
    log?.(action(`${possessive(player.seat)} ${named(card)}: +${card.combatEachTurn} combat`));
  }
}

export function startTurn(state: State, host: RealmsHost): void {
  const team = at(state.seating.teams, state.active);
  host.log?.({
    text: `Round ${state.round}: ${team.length > 1 ? `team ${state.active + 1}'s` : possessive(state.active)} turn`,
    depth: 0,
    heading: true,
  });
  state.fresh = true;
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
  startTurn(state, host);
}

function discardAndDraw(state: State, host: RealmsHost, player: Player): void {
  const { discard, hand } = player;
  let staying = 0;
  for (let i = 0; i < player.inPlay.length; i++) {
    const { card } = player.inPlay[i] as InPlay;
    if (card.type === 'ship') discard.push(card);
    else player.inPlay[staying++] = inPlay(card);
  }
  while (player.inPlay.length > staying) player.inPlay.pop();
  for (let card = hand.pop(); card; card = hand.pop()) discard.push(card);
  for (const card of player.tally.returning) {
    discard.push(takeAt(state.scrapHeap, state.scrapHeap.lastIndexOf(card)));
    host.log?.(outcome(`${named(card)} returns to ${possessive(player.seat)} discard pile`));
  }
  player.trade = player.combat = player.owes = 0;
  player.tally = newTally();
  drawCards(host, player, HAND_SIZE);
}
