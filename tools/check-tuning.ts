/** `npm run check-tuning`: whether `stardeck tune` finds a gain that was planted, and claims none where there is none. */
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { at } from '../src/core/at.ts';
import { pursue } from '../src/sim/lab/inquiry.ts';
import { difference, extended, gainOf } from '../src/sim/lab/streak.ts';
import { allSwaps, swapped, swapText } from '../src/sim/lab/swaps.ts';
import { type Measured, measuredOf, startTuning, tuningInquiry } from '../src/sim/lab/tuning.ts';
import { gainIntervalText, gainText, percent } from '../src/sim/rate.ts';
import { playTask, THIS_THREAD } from '../src/sim/task.ts';
import { playableCards } from '../src/unlimited/catalogue.ts';
import type { Entry } from '../src/unlimited/decks/deck-list.ts';
import { factsOf } from '../src/unlimited/decks/lookup.ts';
import { tournamentLists } from '../src/unlimited/field/tournament-lists.ts';
import type { Deck } from '../src/unlimited/setup.ts';
import { runScript } from './run-script.ts';

interface Flags {
  readonly games: number;
  readonly seeds: number;
  readonly bot: string;
  readonly long: number;
}

/** Out of 20 seeds, so many may claim a gain that is not there. */
const MOST_CLAIMS = 2;

const listNamed = (name: string) =>
  at(
    tournamentLists.filter(({ id }) => id === `2026-11-${name}`),
    0,
  );
const { list, deck } = listNamed('han-solo-green');
const opponent = listNamed('mother-talzin-mystic-monastery').deck;
const playsets = list.main.filter(({ count }) => count === 3).map(({ id }) => id);

/** Units that the deck can seldom pay for, with their aspect penalties, the dearest first. */
function tooDear(): string[] {
  const icons = [deck.leader, deck.base].flatMap((id) => factsOf(id).aspects);
  const priced = playableCards
    .filter(({ type }) => type === 'unit')
    .map(({ id, cost, aspects }) => ({ id, price: cost + 2 * aspects.filter((each) => !icons.includes(each)).length }));
  return priced.sort((a, b) => b.price - a.price || a.id.localeCompare(b.id)).map(({ id }) => id);
}

async function tuned(own: Deck, spares: Entry[], seed: number, { games, bot }: Flags): Promise<Measured[]> {
  const question = { deck: own, spares, field: [{ deck: opponent, weight: 1 }], goal: 'swaps' } as const;
  let tuning = startTuning(question, { bot, seed: `${seed}`, budget: { unit: 'games', amount: games } });
  for await (const state of pursue(tuningInquiry, tuning, THIS_THREAD, new AbortController().signal)) tuning = state;
  return measuredOf(tuning);
}

/** Each seed plants the useless card in the place of another. */
async function findPlanted(flags: Flags): Promise<void> {
  const useless = at(tooDear(), 0);
  let found = 0;
  for (let seed = 0; seed < flags.seeds; seed++) {
    const original = at(playsets, seed % playsets.length);
    const planted = swapped(deck, [{ out: original, in: useless, copies: 3 }]);
    const best = at(await tuned(planted, [{ id: original, count: 3 }], seed, flags), 0);
    console.log(`${swapText(at(best.swaps, 0))}: ${gainText(best.gain)} (${gainIntervalText(best)})`);
    found += Number(best.swaps[0]?.out === useless);
  }
  console.log(`The planted swap came first in ${found} of ${flags.seeds} seeds.`);
  if (found < flags.seeds) process.exitCode = 1;
}

/** Four cards of the deck for five spare ones, all seldom played. Swaps of the deck's real cards are on offer too. */
async function claimNothing(flags: Flags): Promise<void> {
  const dear = tooDear();
  const [outs, ins] = [dear.slice(0, 4), dear.slice(4, 9)];
  const own = swapped(
    deck,
    outs.map((id, place) => ({ out: at(playsets, place), in: id, copies: 3 })),
  );
  const spares = ins.map((id) => ({ id, count: 3 }));
  const streakOf = async (cards: Deck): Promise<string> => {
    const plan = { decks: [cards, opponent], bots: [flags.bot, flags.bot] };
    const task = { game: 'unlimited', plan, seed: 'long', sides: 2, from: 0, to: flags.long, listed: true } as const;
    return extended('', (await playTask(task)).tally);
  };
  const usual = await streakOf(own);
  for (const swap of allSwaps(own, spares).filter(({ out }) => outs.includes(out))) {
    const streak = await streakOf(swapped(own, [swap]));
    const changed = [...streak].filter((letter, game) => letter !== usual[game]).length / flags.long;
    console.log(
      `${swapText(swap)}: changes ${percent(changed)} of results, ${gainIntervalText(gainOf(difference(streak, usual), 1))}`,
    );
  }
  let claims = 0;
  for (let seed = 0; seed < flags.seeds; seed++)
    claims += Number((await tuned(own, spares, seed, flags)).some(({ clear }) => clear));
  console.log(`A gain was claimed in ${claims} of ${flags.seeds} seeds.`);
  if (20 * claims > MOST_CLAIMS * flags.seeds) process.exitCode = 1;
}

const sized = (name: string, bot: string, seeds: number): Command =>
  new Command(name)
    .option('--games <count>', 'the budget of each tuning', wholeNumber(1, 1e9), 3000)
    .option('--seeds <count>', 'how many tunings', wholeNumber(1, 1000), seeds)
    .option('--bot <name>', 'who plays', bot);

await runScript(
  new Command('npm run check-tuning --')
    .addCommand(sized('planted', 'normal', 5).action(findPlanted))
    .addCommand(
      sized('luck', 'random', 20)
        .option('--long <games>', 'in the run that measures each swap', wholeNumber(2, 1e9), 10_000)
        .action(claimNothing),
    ),
);
