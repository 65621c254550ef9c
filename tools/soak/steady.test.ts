import { expect, it } from 'vitest';
import { playOut } from '../../src/core/playout.ts';
import { Random } from '../../src/core/random.ts';
import { unlimited } from '../../src/unlimited/unlimited.ts';
import { unlimitedSubject } from './unlimited-subject.ts';

const GAMES = 100;
const subject = unlimitedSubject();

/** What every card in play is at each question of a game, and how many of those found the game steady. */
function trace(seed, skipsRefreshes) {
  const random = Random.from(seed);
  const game = unlimited.start(subject.setup(random));
  if (!skipsRefreshes) Object.defineProperty(game, 'steady', { get: () => false, set() {} });
  const answer = subject.player(random, new Set());
  const seen = [];
  let steady = 0;
  const bot = {
    looksAhead: false,
    choose({ question }) {
      seen.push(
        game.live.map(({ power, hp, now }) => [power, hp, now.flags, now.keywords, now.abilities.length]).join(),
      );
      if (game.steady) steady++;
      return answer(question, game);
    },
  };
  playOut(unlimited, game, [bot, bot], seed);
  return { seen, steady };
}

it('changes no game to skip the refreshes of a steady one', { timeout: 300_000 }, () => {
  let steady = 0;
  for (let game = 0; game < GAMES; game++) {
    const quick = trace(`steady ${game}`, true);
    expect(quick.seen).toEqual(trace(`steady ${game}`, false).seen);
    steady += quick.steady;
  }
  expect(steady).toBeGreaterThan(10 * GAMES);
});
