/** Secret missions. A player may complete one a turn, and wins with the third. */
import { at } from '../../core/at.ts';
import type { Chance } from '../../core/random.ts';
import { does } from '../../core/text.ts';
import { byId, type Card } from '../card.ts';
import { missions } from '../cards/missions.ts';
import { action, type Context, named, withGains } from './context.ts';
import { win } from './defeat.ts';
import { ONCE, type Player, type State } from './state.ts';

export const MISSIONS_EACH = 3;
const SEATS_A_PACK = missions.length / MISSIONS_EACH;

/** Deals anew the secret missions of all but the player `kept`. Five or six players need a second pack. */
export function dealMissions({ players }: State, chance: Chance, kept?: Player): void {
  for (let first = 0; first < players.length; first += SEATS_A_PACK) {
    const holders = players.slice(first, first + SEATS_A_PACK);
    const known = holders.flatMap((player) => [...player.completed, ...(player === kept ? player.missions : [])]);
    const pack = missions.filter((mission) => !known.includes(mission));
    chance.shuffle(pack);
    for (const player of holders) {
      if (player !== kept) player.missions = pack.splice(0, MISSIONS_EACH - player.completed.length).sort(byId);
    }
  }
}

export const isMet = ({ goal }: Card, player: Player): boolean => !!goal && goal.progress(player) >= goal.steps;

export const mayComplete = ({ tally }: Player): boolean => !(tally.once & ONCE.mission);

export function completeMission(context: Context, index: number): void {
  const { state, host, player } = context;
  const mission = at(player.missions, index);
  player.missions = player.missions.toSpliced(index, 1);
  player.completed = [...player.completed, mission];
  player.tally.once |= ONCE.mission;
  const reward = player.completed.length < MISSIONS_EACH ? mission.onArrival : undefined;
  const count = `${player.completed.length} of ${MISSIONS_EACH}`;
  host.log?.(
    action(withGains(`${does(player.seat, 'complete')} the mission ${named(mission)} (${count})`, reward), 'missions'),
  );
  context.source = mission;
  if (reward) reward.run(context);
  else win(state, host, at(state.seating.teams, state.active), 'played');
}
