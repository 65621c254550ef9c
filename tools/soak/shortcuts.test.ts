import { expect, it } from 'vitest';
import { emptyTally, soakGame } from './soak.ts';
import { unlimitedSubject } from './unlimited-subject.ts';

const subject = unlimitedSubject();
const faultsOf = (tested, games) =>
  Array.from({ length: games }, (_, game) =>
    soakGame(tested, `shortcuts ${game}`, emptyTally(), 'cheap', undefined, true),
  )
    .filter(Boolean)
    .map(({ error }) => error.message);

it('changes no game to skip refreshes', { timeout: 60_000 }, () => {
  expect(faultsOf(subject, 60)).toEqual([]);
});

it('notices a change that was not reported', { timeout: 60_000 }, () => {
  const player = (...args) => {
    const choose = subject.player(...args);
    return (question, game) => {
      if (question.kind === 'action') game.reads = 0;
      return choose(question, game);
    };
  };
  const careless = { ...subject, player, watch: () => () => undefined };
  expect(faultsOf(careless, 1)).toEqual(['The game goes differently without its shortcuts']);
});
