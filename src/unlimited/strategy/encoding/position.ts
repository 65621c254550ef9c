/** A two-player position as one seat knows it. */
import type { Encoder } from '../../../core/encoding.ts';
import { Layout, shortfalls } from '../../../core/features.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Game, seatAfter, sideOf } from '../../rules/state.ts';
import { describeCommand } from './command.ts';
import { DECK_LIST, describeDeckList } from './deck-list.ts';
import { describeFights, FIGHTS } from './fights.ts';
import { describeHand, HAND } from './hand.ts';
import { describeHoldings, HOLDINGS } from './holdings.ts';
import { ENEMY_COMMAND, ENEMY_UNITS, OWN_COMMAND, OWN_UNITS } from './items.ts';
import { type Tempo, tempoOf } from './tempo.ts';
import { describeUnits, UNITS } from './units.ts';

/** By resources and not by the round, which a loaded position does not know. */
const STAGE_STEPS = [4, 6, 9];

export const COUNTS = new Layout();
COUNTS.one('bias');
const STAGE_BELOW = COUNTS.each('most resources below', STAGE_STEPS);
const TURN = COUNTS.each('to act:', ['own', 'enemy', 'own after a pass', 'enemy after a pass', 'regroup']);
const OWN_HAND = COUNTS.each('in hand:', HAND.names);

const placesFor = (side: string): Record<'holdings' | 'units' | 'fights' | 'list', number> => ({
  holdings: COUNTS.each(side, HOLDINGS.names),
  units: COUNTS.each(`${side} units:`, UNITS.names),
  fights: COUNTS.each(side, FIGHTS.names),
  list: COUNTS.each(side, DECK_LIST.names),
});
const OWN = placesFor('own');
const ENEMY = placesFor('enemy');

export function describe(
  game: Game,
  seat: Seat,
  position: Encoder,
  tempo: Tempo = tempoOf(game),
  rival = seatAfter(game, seat),
): void {
  const own = sideOf(game, seat);
  const enemy = sideOf(game, rival);
  const x = position.counts;
  position.clear();
  shortfalls(x, STAGE_BELOW, STAGE_STEPS, Math.max(own.resources.length, enemy.resources.length));
  x[TURN + (tempo.acting === 0 ? 4 : (tempo.mover === seat ? 0 : 1) + (tempo.mayEnd ? 2 : 0))] = 1;
  describeUnits(position, OWN.units, OWN_UNITS, game, tempo, own, enemy);
  describeUnits(position, ENEMY.units, ENEMY_UNITS, game, tempo, enemy, own);
  describeHand(position, OWN_HAND, game, tempo, own, enemy);
  describeCommand(position, OWN_COMMAND, game, tempo, own, enemy, seat);
  describeCommand(position, ENEMY_COMMAND, game, tempo, enemy, own, seat);
  describeHoldings(x, OWN.holdings, game, tempo, own);
  describeHoldings(x, ENEMY.holdings, game, tempo, enemy);
  describeFights(x, OWN.fights, ENEMY.fights, tempo, own, enemy);
  describeDeckList(x, OWN.list, game, seat);
  describeDeckList(x, ENEMY.list, game, rival);
}
