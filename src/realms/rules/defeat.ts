/** Leaving the game, and who wins by it. */
import { at } from '../../core/at.ts';
import type { Result, Seat } from '../../core/rules.ts';
import { does, listed, possessive, subject } from '../../core/text.ts';
import { byId } from '../card.ts';
import { action, askCard, contextFor, named, outcome, type RealmsHost } from './context.ts';
import { takeAt } from './piles.ts';
import { picksFrom } from './question.ts';
import { emperorOf, isEmperor, neighbour, settleArmor, settleReach } from './seating.ts';
import { newTally, type Player, type State } from './state.ts';

/** Puts a seat out, with all who share its authority. Their cards stay in their piles, out of the game. */
export function defeat(state: State, host: RealmsHost, seat: Seat, reason: Result['reason']): void {
  for (const loser of at(state.seating.sharing, seat)) {
    const player = at(state.players, loser);
    for (const { card } of player.inPlay) if (!card.token && card.type !== 'scenario') player.discard.push(card);
    player.inPlay = [];
    player.tally = newTally();
    player.trade = player.combat = player.owes = 0;
    player.acting = false;
    player.out = true;
    if (reason === 'played') host.log?.(outcome(`${does(loser, 'are', 'is')} defeated`));
  }
  const winners = state.boss ? undefined : winnersAfter(state, seat);
  if (winners) {
    win(state, host, winners, reason);
    return;
  }
  if (state.boss && state.players.every(({ out }) => out)) {
    state.result = { winners: [], reason, beatenBy: state.boss.card.name };
    host.log?.(action('The boss wins'));
  }
  settleReach(state);
  settleArmor(state);
  if (state.seating.setup.format === 'emperor' && reason === 'played') bequeath(state, host, at(state.players, seat));
}

export function win(state: State, host: RealmsHost, winners: readonly Seat[], reason: Result['reason']): void {
  state.result = { winners, reason };
  settleReach(state);
  host.log?.(action(winners.length > 1 ? `${listed(winners.map(subject))} win` : does(at(winners, 0), 'win')));
}

function winnersAfter(state: State, loser: Seat): readonly Seat[] | undefined {
  const { seating } = state;
  if (seating.setup.format === 'first-blood') return [neighbour(state, loser, -1).seat];
  const surviving = seating.teams.filter(
    (team) => team.some((seat) => !at(state.players, seat).out) && !(isEmperor(seating, loser) && team.includes(loser)),
  );
  return surviving.length === 1 ? surviving[0] : undefined;
}

/** A defeated Admiral may leave one card to their Emperor. */
function bequeath(state: State, host: RealmsHost, admiral: Player): void {
  const { seat, discard } = admiral;
  // Sorted, so that the pile tells nothing of how the hidden cards lay.
  discard.push(...[...admiral.hand.splice(0), ...admiral.deck.splice(0)].sort(byId));
  admiral.stacked = [];
  const options = picksFrom(discard, 'discard', seat).filter(({ card }) => card.type === 'ship' || card.isBase);
  const gift = askCard(contextFor(state, host, admiral), 'give', 'you may leave a card to your Emperor', options, true);
  if (!gift) return;
  at(state.players, emperorOf(seat)).discard.push(takeAt(discard, gift.index));
  host.log?.(outcome(`${does(seat, 'put')} ${named(gift.card)} into ${possessive(emperorOf(seat))} discard pile`));
}
