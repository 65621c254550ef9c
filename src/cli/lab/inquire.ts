/** What the lab's commands share: their terms, their opponents, progress and Ctrl+C. */
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { SingleBar } from 'cli-progress';
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/text.ts';
import { AGAINST_PEOPLE } from '../../sim/against-people.ts';
import { type Inquiry, type Progress, pursue, shareSpent, type Terms } from '../../sim/lab/inquiry.ts';
import { rounded } from '../../sim/rate.ts';
import { weightsAsText } from '../../sim/weights-text.ts';
import { unlimitedGame } from '../../table/games/unlimited.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { isAgent } from '../agents/names.ts';
import { print } from '../output.ts';
import { namedDecks } from '../sim/deck-folder.ts';
import { whole } from '../sim/report-text.ts';
import { botsForSeats, INTERRUPTED, openLanes, stopOnSignal } from '../sim/simulate.ts';
import { weightsInFile } from '../weights-file.ts';
import type { LabFlags } from './commands.ts';

export function termsOf({ bots, effort, seed, games, minutes }: LabFlags): Terms {
  if (new Set(bots).size > 1) throw new InputError('One bot plays every deck here. Give --bots one name.');
  if (bots.some(isAgent))
    throw new InputError('A built-in bot plays here. An agent of your own plays in `stardeck sim`.');
  return {
    bot: at(botsForSeats(bots.slice(0, 1), 1, Object.keys(unlimitedGame.bots)), 0),
    effort,
    seed: seed ?? randomBytes(4).toString('hex'),
    budget: games === undefined ? { unit: 'seconds', amount: 60 * minutes } : { unit: 'games', amount: games },
  };
}

/** Each deck of a folder has the folder's weight. A deck that is named again takes the later weight. */
export async function fieldNamed(sources: readonly string[]): Promise<{ name: string; deck: Deck; weight: number }[]> {
  const field = new Map<string, { name: string; deck: Deck; weight: number }>();
  for (const source of sources) {
    const [, named = source, written = '1'] = (!existsSync(source) && /^(.+)=([^=]*)$/s.exec(source)) || [];
    const weight = /^(\d{1,9}\.?\d*|\.\d+)%?$/.test(written) ? Number.parseFloat(written) : undefined;
    if (weight === undefined) throw new InputError(`${source}: A weight is a number, as in ${named}=3.`);
    const { decks, skipped } = await namedDecks(named);
    if (skipped.length > 0) process.exitCode = 1;
    for (const { name, deck } of decks) field.set(JSON.stringify(deck), { name, deck, weight });
  }
  const weighted = [...field.values()].filter(({ weight }) => weight > 0);
  if (weighted.length === 0) throw new InputError('Every opponent has a weight of 0.');
  return weighted;
}

interface Answer<State, Json> {
  json(state: State): Json;
  text(json: Json, state: State): string;
}

/** Plays until the budget is spent or Ctrl+C is pressed, and prints the answer. */
export async function inquire<State extends Progress, Json extends object>(
  inquiry: Inquiry<State>,
  start: State,
  flags: LabFlags,
  answer: Answer<State, Json>,
): Promise<void> {
  const weights = flags.weights && weightsAsText(await weightsInFile(flags.weights, 'unlimited'));
  const lanes = await openLanes(flags);
  const stop = stopOnSignal();
  const format = '{bar} {percentage}%, {games} games';
  const bar = new SingleBar({ format, clearOnComplete: true, noTTYOutput: !flags.json, notTTYSchedule: 10_000 });
  let state = start;
  bar.start(1, 0, { games: 0 });
  try {
    for await (state of pursue(inquiry, start, lanes, stop.signal, weights))
      bar.update(Math.min(1, shareSpent(state)), { games: state.games });
  } finally {
    bar.stop();
    await lanes.close();
  }
  const { games, errors, seconds, seed, bot } = state;
  const interrupted = stop.signal.aborted;
  if (errors > 0) {
    console.error(`${counted(errors, 'game')} failed, and count for nobody.`);
    process.exitCode = 1;
  }
  if (interrupted) {
    console.error('Stopped early. This is what the games so far say.');
    process.exitCode = INTERRUPTED;
  }
  const json = answer.json(state);
  const totals = `${whole(games)} games by ${bot}, in ${seconds.toFixed(0)} seconds. Seed ${seed}.`;
  print(flags, { ...json, games, errors, seconds: rounded(seconds), seed, bot, interrupted }, () =>
    [answer.text(json, state), `${AGAINST_PEOPLE}\n${totals}`].join('\n\n'),
  );
}
