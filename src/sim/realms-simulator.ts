import { at } from '../core/at.ts';
import { playOut } from '../core/playout.ts';
import { realms } from '../realms/realms.ts';
import type { Setup } from '../realms/setup.ts';
import { realmsGame } from '../table/games/realms.ts';
import { type Pilots, seatBots } from './pilots.ts';
import type { Simulator } from './tally.ts';

export interface RealmsPlan extends Pilots {
  readonly setup: Setup;
}

/** The sides are teams, which outside team formats are single seats. They take it in turns to start. A boss is the last side. */
const simulator: Simulator<RealmsPlan> = ({ setup, ...pilots }, host = playOut) => {
  const players = seatBots(realmsGame, pilots);
  const { teams, teamOf } = realms.start(setup).seating;
  const openings = teams.map((team) => realms.start({ ...setup, first: at(team, 0) }));
  return (game, seed) => {
    const state = realms.copy(at(openings, game % teams.length));
    const { winners, beatenBy } = host(realms, state, players, `${seed}:${game}`);
    const bossSide = beatenBy === undefined ? undefined : teams.length;
    const side = winners[0] === undefined ? bossSide : at(teamOf, winners[0]);
    return {
      winners: side === undefined ? [] : [side],
      first: setup.difficulty === 'expert' ? teams.length : game % teams.length,
      counts: { actions: state.actions, turns: state.turns },
    };
  };
};

export default simulator;
