/** Starting a game for a program, from settings or from a record. */
import { LiveGame } from '../agents/live-game.ts';
import { Moment, stepSeeds } from '../agents/moment.ts';
import type { Playable } from '../agents/playable.ts';
import type { Game } from '../agents/types.ts';
import { InputError } from '../core/input-error.ts';
import type { GameTypes } from '../core/rules.ts';
import { isResignation } from '../core/step-run.ts';
import type { GameKind } from '../table/games.ts';
import { readRecord } from '../table/read-record.ts';
import { resume } from '../table/resume.ts';
import { type Beginning, originOf } from '../table/start.ts';
import { Table } from '../table/table.ts';
import { mustBeSettings, readSeating, type Seating } from './seating.ts';

type GameOf<G extends GameTypes> = Game<G['prompt'], G['view']>;

/** Programs start game after game from one set-up, and no game changes its origin. */
let latest: { readonly key: string; readonly state: unknown } | undefined;

function originFor<G extends GameTypes>(game: GameKind<G>, beginning: Beginning): G['state'] {
  if (beginning.start) return originOf(game, beginning);
  const key = game.id + JSON.stringify(beginning.setup);
  if (latest?.key !== key) latest = { key, state: originOf(game, beginning) };
  return latest.state;
}

export function startGame<G extends GameTypes>(
  playable: Playable<G>,
  { setup: given, start }: Beginning,
  seating: Seating<G['prompt'], G['view']>,
): GameOf<G> {
  const { game } = playable;
  const setup = start ? undefined : game.readSetup(given);
  const state = originFor(game, { setup, start });
  const { players, pilots, seed, effort, isSpoken } = readSeating(game, game.seatsIn(state), seating);
  // The caller may go on to change the position that it gave.
  const options = { setup, start: start && JSON.parse(JSON.stringify(start)), players, seed };
  const openTable = (): Table<G> => Table.open(game, options);
  const moment = Moment.from(playable, { state, lines: () => [] }, stepSeeds(seed));
  return new LiveGame(moment, { pilots, seed, effort, isSpoken, openTable }, { seq: 0, resigned: [] });
}

export function resumeGame<G extends GameTypes>(
  playable: Playable<G>,
  json: unknown,
  seating: Omit<Seating<G['prompt'], G['view']>, 'seed'>,
): GameOf<G> {
  mustBeSettings(seating);
  const { game } = playable;
  const record = readRecord(json);
  if (record.game !== game.id) throw new InputError(`This record is of "${record.game}", not of ${game.title}.`);
  const seedFor = stepSeeds(record.seed);
  const { match, origin, from } = resume(game, record, seedFor);
  const steps = [...match.steps, match.current];
  const lines = () => record.steps.slice(0, from).flatMap(({ log }) => log);
  let moment = Moment.from(playable, { state: origin, lines }, (step) => steps[step]?.seed ?? seedFor(from + step));
  const answers = steps.flatMap((step) => step.answers);
  for (const answer of answers) moment = moment.afterAnswer(answer);
  const { pilots, seed, effort, isSpoken } = readSeating(game, record.players.length, {
    ...seating,
    seed: record.seed,
  });
  const resigned = answers.filter(({ key }) => isResignation(key)).map(({ seat }) => seat);
  const openTable = (): Table<G> => Table.resume(game, record);
  const arrangement = { pilots, seed, effort, isSpoken, openTable, recorded: answers.length };
  return new LiveGame(moment, arrangement, { seq: record.progress.seq, resigned });
}
