/** `npm run limited`: how the bots' sealed and drafted decks fare against simple baselines, with `normal` on both sides. */
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { Command, Option } from 'commander';
import { nameList, wholeNumber } from '../src/cli/flags.ts';
import { at } from '../src/core/at.ts';
import type { Bot } from '../src/core/decision.ts';
import { playOut } from '../src/core/playout.ts';
import { intervalText, rateText, scoreOf } from '../src/sim/rate.ts';
import { unlimitedGame } from '../src/table/games/unlimited.ts';
import { botOf } from '../src/table/games.ts';
import { shippedRatings } from '../src/table/shipped-ratings.ts';
import type { DeckList } from '../src/unlimited/decks/deck-list.ts';
import { toDeck } from '../src/unlimited/decks/to-deck.ts';
import { BOOSTER_SETS, type BoosterSet, MOST_DRAFTERS } from '../src/unlimited/limited/booster-sets.ts';
import { readBoosterSet } from '../src/unlimited/limited/boosters.ts';
import { suggestDeck } from '../src/unlimited/limited/build.ts';
import { type Draft, draft, picksOf } from '../src/unlimited/limited/draft.ts';
import { botPick } from '../src/unlimited/limited/drafter.ts';
import { sealedPool } from '../src/unlimited/limited/pool.ts';
import { crewOf } from './learning/threads.ts';
import { deckByStats, rarestOnAspects } from './ratings/baselines.ts';
import { runScript } from './run-script.ts';

const TRIALS = {
  sealed: 'Suggested decks against the 30 with the best stats for their price',
  'sealed-on-aspects': 'Suggested decks against the same, with cards that have no penalty first',
  draft: 'Drafted decks against those of a drafter of the rarest card, both built by the suggester',
  'draft-by-stats': 'Drafted decks against those of a drafter of the rarest card that builds by stats',
};
type Trial = keyof typeof TRIALS;

interface Task {
  readonly trial: Trial;
  readonly set: BoosterSet;
  readonly seed: string;
}

/** Each has decks of its own, so the games are nearly independent. */
const GAMES_A_TASK = MOST_DRAFTERS / 2;

/** Pairs of the learned deck and the baseline's. In a pod the two kinds of drafter sit by turns. */
function pairsFor({ trial, set, seed }: Task): DeckList[][] {
  const ratings = shippedRatings();
  if (trial === 'sealed' || trial === 'sealed-on-aspects') {
    const pools = Array.from({ length: GAMES_A_TASK }, (_, game) => sealedPool(set, `${seed} ${game}`));
    return pools.map((pool) => [suggestDeck(pool, ratings), deckByStats(pool, trial !== 'sealed')]);
  }
  const drafter: Bot<Draft> = {
    looksAhead: false,
    choose({ question: { seat, options }, state }, random) {
      const picks = picksOf(state, seat);
      return options.indexOf(
        seat % 2 === 0 ? botPick(set, options, picks, ratings) : rarestOnAspects(set, options, picks, random),
      );
    },
  };
  const state = draft.start({ set, seats: MOST_DRAFTERS });
  playOut(draft, state, Array(MOST_DRAFTERS).fill(drafter), seed);
  return Array.from({ length: GAMES_A_TASK }, (_, game) => {
    const [own, other] = [0, 1].map((seat) => ({ set, cards: picksOf(state, 2 * game + seat) }));
    if (!own || !other) throw new RangeError('A pair has two pools');
    return [suggestDeck(own, ratings), trial === 'draft' ? suggestDeck(other, ratings) : deckByStats(other, true)];
  });
}

/** How many games the learned decks won. */
export default async function wins(task: Task): Promise<number> {
  const { rules } = unlimitedGame;
  const bot = botOf(unlimitedGame, 'normal');
  return pairsFor(task).filter((lists, game) => {
    const state = rules.start({ decks: lists.map(toDeck), first: game % 2, secretLists: [task.set] });
    const { winners } = playOut(rules, state, [bot, bot], `${task.seed} game ${game}`);
    return winners.length === 1 && at(winners, 0) === 0;
  }).length;
}

async function measure(flags: {
  games: number;
  sets: string[];
  trials: Trial[];
  seed: string;
  threads: number;
}): Promise<void> {
  const sets = flags.sets.map(readBoosterSet);
  const crew = crewOf(import.meta.url, wins, flags.threads);
  const tasks = Math.ceil(flags.games / GAMES_A_TASK);
  const report = (name: string, won: number, games: number): void =>
    console.log(`  ${name} ${rateText(scoreOf(won, games))} (${intervalText(scoreOf(won, games))}) of ${games} games`);
  for (const trial of flags.trials) {
    console.log(TRIALS[trial]);
    let all = 0;
    for (const set of sets) {
      const counts = await crew.run(
        Array.from({ length: tasks }, (_, task) => ({ trial, set, seed: `${flags.seed} ${set} ${task}` })),
      );
      const won = counts.reduce((sum, each) => sum + each, 0);
      all += won;
      report(set, won, tasks * GAMES_A_TASK);
    }
    report('All', all, sets.length * tasks * GAMES_A_TASK);
  }
  await crew.close();
}

if (isMainThread) {
  await runScript(
    new Command('npm run limited --')
      .option('--games <count>', 'for each set and trial', wholeNumber(1, 1_000_000), 400)
      .option('--sets <codes>', 'with commas between them', nameList, [...BOOSTER_SETS])
      .addOption(new Option('--trials <names...>').choices(Object.keys(TRIALS)).default(Object.keys(TRIALS)))
      .option('--seed <text>', 'another seed opens other packs', 'measure')
      .option('--threads <count>', 'how many threads play', wholeNumber(1, 256), availableParallelism())
      .action(measure),
  );
}
