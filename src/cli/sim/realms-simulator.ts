import { at } from '../../core/at.ts';
import { playOut } from '../../core/playout.ts';
import { realms } from '../../realms/realms.ts';
import type { Setup } from '../../realms/setup.ts';
import { realmsBots } from '../../realms/strategy/bots.ts';
import type { Simulator } from './tally.ts';

export interface RealmsPlan {
  readonly setup: Setup;
  /** A name for each seat. */
  readonly bots: readonly string[];
}

/** The sides are teams, which outside team formats are single seats. They take it in turns to start. */
const simulator: Simulator<RealmsPlan> = ({ setup, bots }) => {
  const players = bots.map((name) => realmsBots[name as keyof typeof realmsBots]);
  const { teams, teamOf } = realms.start(setup).seating;
  const openings = teams.map((team) => realms.start({ ...setup, first: at(team, 0) }));
  return (game, seed) => {
    const state = realms.copy(at(openings, game % teams.length));
    const winner = playOut(realms, state, players, seed).winners[0];
    const side = winner === undefined ? undefined : at(teamOf, winner);
    return {
      winners: side === undefined ? [] : [side],
      firstPlayerWon: side === state.first,
      counts: { actions: state.actions, turns: state.turns },
    };
  };
};

export default simulator;
