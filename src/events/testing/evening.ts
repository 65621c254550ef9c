/** Events played without a server, for tests. */
import { Random } from '../../core/random.ts';
import { applied, type Change, founded } from '../changes.ts';
import type { EventState, Settings } from '../event.ts';
import { paired } from '../rounds.ts';
import { nextStep, swissTables, swissTask } from '../schedule.ts';

export const after = (state: EventState, ...changes: Change[]): EventState => changes.reduce(applied, state);

export function eventOf(players: number, settings: Partial<Settings> = {}, seed = 'seed', pods = false): EventState {
  const random = Random.from(seed);
  const usual = {
    name: 'Friday',
    game: 'toy',
    variant: {},
    bestOf: 3,
    play: 'paper',
    rounds: null,
    cut: null,
  } as const;
  const event = founded({
    id: 'event',
    seed,
    createdAt: 0,
    organisers: [],
    shape: { label: 'Pips', pods, decks: 'none' },
    settings: { ...usual, minutes: null, clock: null, rated: false, bots: false, listed: true, ...settings },
  });
  const entrants = Array.from({ length: players }, (_, index) => ({
    id: index + 1,
    name: `P${index + 1}`,
    paper: true,
    lot: random.below(2 ** 30),
  }));
  return after(event, ...entrants.map((entrant): Change => ({ type: 'entered', entrant })));
}

export function withNextRound(state: EventState): EventState {
  const next = nextStep(state);
  if (next.step === 'cut') return after(state, paired(state, next.tables, next.seeds, 0));
  return after(state, paired(state, swissTables(swissTask(state)), undefined, 0));
}
