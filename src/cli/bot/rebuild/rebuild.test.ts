import { expect, test } from 'vitest';
import { Random } from '../../../core/random.ts';
import { Table } from '../../../table/table.ts';
import { starters, twinSunsStarters } from '../../../unlimited/decks/starters.ts';
import { tournamentLists } from '../../../unlimited/field/tournament-lists.ts';
import { onlineTurn } from '../online-turn.ts';
import { realmsRebuilder } from './realms.ts';
import { unlimitedRebuilder } from './unlimited.ts';

/** With more, it plays them to their end, and prints the shares that docs/agents.md gives. */
const GAMES = Number(process.env.STARDECK_RUNS ?? 1);

const deckAt = (all, number) => all[number % all.length].deck;
const twoOf = (all, game) => [deckAt(all, game), deckAt(all, 5 * game + 3)];
const SETUPS = {
  Unlimited: [unlimitedRebuilder, (game) => ({ decks: twoOf(game % 2 ? tournamentLists : starters, game) })],
  'Twin Suns': [
    unlimitedRebuilder,
    (game) => ({ format: 'twin-suns', decks: [0, 1, 2].map((seat) => deckAt(twinSunsStarters, game + seat)) }),
  ],
  'Star Realms': [realmsRebuilder, (game) => ({ sets: [game % 2 ? 'core' : 'all'] })],
};

/** The turns of seat 0 in a game of `easy` against itself, each as a server would have told it. */
function* turnsOf(rebuilder, given, seed) {
  const { game } = rebuilder.playable;
  const setup = game.readSetup(given);
  const players = Array.from({ length: game.rules.seats(setup) }, (_, seat) => ({ name: `${seat}` }));
  const table = Table.open(game, { setup, players, seed });
  for (const seen = []; !table.result; ) {
    const [seat] = table.deciding;
    const { view, prompt, log } = JSON.parse(JSON.stringify(table.snapshot(0)));
    if (seat === 0 || table.unseenAnswers === 0) seen.push({ view });
    const told = { seat, variant: setup, deck: setup.decks?.[0], seen: seen.slice(-80), prompt, log };
    if (seat === 0) yield onlineTurn(rebuilder, told);
    const key = table.suggestion(seat, 'easy');
    if (seat === 0) seen.at(-1).key = key;
    table.play(seat, { type: 'answer', key });
  }
}

const keysOf = (options) => options.map(({ key }) => key).sort();

test.each(Object.entries(SETUPS))(
  '%s: nearly every question is rebuilt from what the seat was told',
  (name, [rebuilder, setupFor]) => {
    const [random, missed] = [Random.from('on'), []];
    let questions = 0;
    for (let game = 0; game < GAMES; game++) {
      for (const turn of turnsOf(rebuilder, setupFor(game), `${game}`)) {
        if (GAMES === 1 && questions === 30) break;
        questions++;
        let fork = {};
        try {
          fork = turn.fork(questions);
        } catch (error) {
          expect(error.message).toContain('cannot be rebuilt');
          missed.push(turn.prompt.kind);
          continue;
        }
        expect(keysOf(fork.options(0))).toEqual(keysOf(turn.options));
        expect(rebuilder.gist(fork.view(0))).toBe(rebuilder.gist(turn.view));
        if (turn.prompt.kind === 'action') expect(fork.view(0).sides[0].hand).toEqual(turn.view.sides[0].hand);
        expect(fork.log(0)).toHaveLength(turn.log.length);
        for (let i = 0; i < 5 && !fork.result; i++) {
          const options = fork.options(fork.deciding[0]);
          fork.answer(fork.deciding[0], options[random.below(options.length)]);
        }
      }
    }
    if (GAMES > 1)
      console.log(`${name}: ${missed.length} of ${questions} questions were not rebuilt: ${missed.sort()}`);
    expect(missed.length / questions).toBeLessThan(0.05);
  },
  300_000,
);
