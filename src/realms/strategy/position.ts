/** A duel as the network reads it: its counts, and as items the bases in play, each player's cards and the trade row. */
import type { Encoder } from '../../core/encoding.ts';
import { Layout } from '../../core/features.ts';
import { sortByNumber } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Card } from '../card.ts';
import { SCOUT, VIPER } from '../cards/starters.ts';
import { priceOf } from '../rules/prices.ts';
import { ownedBy, type Player, type State } from '../rules/state.ts';
import { profileOf } from './card-profile.ts';
import { countChallenge, countDuel } from './counts.ts';
import { readinessFor } from './pursuit.ts';

export const POOLS = ['own bases', 'rival bases', 'own cards', 'rival cards', 'row of the mover', 'row of the other'];
export const BOARD_POOLS = 2;
const [BASES, CARDS, ROW] = [0, 2, 4];
/** The two vectors of a card. */
const [OWNED, IN_PLAY] = [0, 1] as const;

export const ITEM = new Layout();
const BASE = ITEM.each('base', ['of the mover', 'of the other']);
const STARTERS = ITEM.each('starters', ['Scouts', 'Vipers']);
const OFFERED = ITEM.each('offered', ['at all', 'own allies', 'rival allies']);
const MISSION = ITEM.each('mission', ['readiness', 'is the last']);
const DISCOUNT = ITEM.each('discount for', ['the own side', 'the rival']);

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

function describeMissions(position: Encoder, player: Player): void {
  const shares = readinessFor(player, ownedBy(player));
  player.missions.forEach((mission, index) => {
    position.begin(BASES);
    position.addCard(profileOf(mission).place, IN_PLAY);
    position.add(MISSION, Math.round(6 * (shares[index] ?? 0)));
    if (shares.length === 1) position.add(MISSION + 1);
  });
}

/** In a challenge the rival is the boss, whatever `against` says. */
export function describeDuel(state: State, seat: Seat, against: Seat, position: Encoder): void {
  const own = state.players[seat] as Player;
  const rival = state.boss ? undefined : (state.players[against] as Player);
  position.clear();
  if (state.boss) countChallenge(state, seat, state.boss, position.counts);
  else countDuel(state, seat, against, position.counts);
  if (own.missions.length > 0) describeMissions(position, own);
  const ownMembers = describePlayer(position, own, 0);
  const rivalMembers = rival ? describePlayer(position, rival, 1) : 0;
  for (let slot = 0; slot < state.row.length; slot++) {
    const card = state.row[slot];
    if (!card) continue;
    position.begin(ROW + (own.acting ? 0 : 1));
    position.addCard(profileOf(card).place, OWNED);
    position.add(OFFERED);
    position.add(OFFERED + 1, alliesOf(card, ownMembers));
    position.add(OFFERED + 2, alliesOf(card, rivalMembers));
    if (!state.bargains) continue;
    position.add(DISCOUNT, card.cost - priceOf(state, own, card, slot));
    if (rival) position.add(DISCOUNT + 1, card.cost - priceOf(state, rival, card, slot));
  }
}
