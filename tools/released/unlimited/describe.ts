/** A two-player position as one seat knows it. No feature is about a single card, so they carry to any deck. */
import { type Features, Layout, shortfalls } from '../../../src/core/features.ts';
import type { Seat } from '../../../src/core/rules.ts';
import { type Game, seatAfter, sideOf } from '../../../src/unlimited/rules/state.ts';
import { DECK_LIST, describeDeckList } from './deck-list.ts';
import { describeFights, FIGHTS } from './fights.ts';
import { describeHand, HAND } from './hand.ts';
import { describeHoldings, HOLDINGS } from './holdings.ts';
import { type Tempo, tempoOf } from './tempo.ts';
import { describeUnits, UNITS } from './units.ts';

const ROUND_STEPS = [3, 5, 8];

export const layout = new Layout();
const ROUND_BELOW = layout.each('round below', ROUND_STEPS);
const TURN = layout.each('turn', ['own', 'enemy', 'own after a pass', 'enemy after a pass', 'regroup']);
const OWN_HAND = layout.each('in hand:', HAND.names);

const placesFor = (side: string): Record<'holdings' | 'units' | 'fights' | 'list', number> => ({
  holdings: layout.each(side, HOLDINGS.names),
  units: layout.each(side, UNITS.names),
  fights: layout.each(side, FIGHTS.names),
  list: layout.each(side, DECK_LIST.names),
});
const OWN = placesFor('own');
const ENEMY = placesFor('enemy');

export function describe(game: Game, seat: Seat, x: Features, tempo: Tempo = tempoOf(game)): void {
  const rival = seatAfter(game, seat);
  const own = sideOf(game, seat);
  const enemy = sideOf(game, rival);
  x.fill(0);
  shortfalls(x, ROUND_BELOW, ROUND_STEPS, game.round + (game.next === 'round' ? 1 : 0));
  x[TURN + (tempo.acting === 0 ? 4 : (tempo.mover === seat ? 0 : 1) + (tempo.mayEnd ? 2 : 0))] = 1;
  describeHand(x, OWN_HAND, game, tempo, own, enemy);
  describeHoldings(x, OWN.holdings, game, tempo, own);
  describeHoldings(x, ENEMY.holdings, game, tempo, enemy);
  describeUnits(x, OWN.units, game, own);
  describeUnits(x, ENEMY.units, game, enemy);
  describeFights(x, OWN.fights, ENEMY.fights, tempo, own, enemy);
  describeDeckList(x, OWN.list, game, seat);
  describeDeckList(x, ENEMY.list, game, rival);
}
