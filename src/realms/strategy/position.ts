/** A duel as the network reads it: its counts, and as items the bases in play, each player's cards and the trade row. */
import type { Encoder } from '../../core/encoding.ts';
import { Layout } from '../../core/features.ts';
import { sortByNumber } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Card } from '../card.ts';
import { SCOUT, VIPER } from '../cards/starters.ts';
import type { Player, State } from '../rules/state.ts';
import { profileOf } from './card-profile.ts';
import { countDuel } from './counts.ts';

export const POOLS = ['own bases', 'rival bases', 'own cards', 'rival cards', 'row of the mover', 'row of the other'];
export const BOARD_POOLS = 2;
const [BASES, CARDS, ROW] = [0, 2, 4];
/** The two vectors of a card. */
const [OWNED, IN_PLAY] = [0, 1] as const;

export const ITEM = new Layout();
const BASE = ITEM.each('base', ['of the mover', 'of the other']);
const STARTERS = ITEM.each('starters', ['Scouts', 'Vipers']);
const OFFERED = ITEM.each('offered', ['at all', 'own allies', 'rival allies']);

const pilesOf = ({ hand, deck, discard }: Player): Card[][] => [hand, deck, discard];

/** Returns, a byte for each faction, how many of its cards the player has. */
function describePlayer(position: Encoder, player: Player, side: number): number {
  for (const { card } of player.inPlay) {
    if (card.type === 'ship') continue;
    position.begin(BASES + side);
    position.addCard(profileOf(card).place, IN_PLAY);
    position.add(BASE + (player.acting ? 0 : 1));
  }
  const bought = player.inPlay.map(({ card }) => card);
  let [scouts, vipers, members] = [0, 0, 0];
  for (const pile of pilesOf(player)) for (const card of pile) bought.push(card);
  position.begin(CARDS + side);
  // Sorted, or the sum's rounding would tell something of where the cards lie.
  for (const card of sortByNumber(bought)) {
    if (card === SCOUT) scouts++;
    else if (card === VIPER) vipers++;
    else position.addCard(profileOf(card).place, OWNED);
    for (let faction = 0; faction < 4; faction++) members += ((card.factions >> faction) & 1) << (8 * faction);
  }
  position.add(STARTERS, scouts);
  position.add(STARTERS + 1, vipers);
  return members;
}

function alliesOf({ factions }: Card, members: number): number {
  let allies = 0;
  for (let faction = 0; faction < 4; faction++)
    if ((factions >> faction) & 1) allies += (members >> (8 * faction)) & 255;
  return Math.min(6, allies);
}

export function describeDuel(state: State, seat: Seat, against: Seat, position: Encoder): void {
  const own = state.players[seat] as Player;
  position.clear();
  countDuel(state, seat, against, position.counts);
  const ownMembers = describePlayer(position, own, 0);
  const rivalMembers = describePlayer(position, state.players[against] as Player, 1);
  for (const card of state.row) {
    if (!card) continue;
    position.begin(ROW + (own.acting ? 0 : 1));
    position.addCard(profileOf(card).place, OWNED);
    position.add(OFFERED);
    position.add(OFFERED + 1, alliesOf(card, ownMembers));
    position.add(OFFERED + 2, alliesOf(card, rivalMembers));
  }
}
