/** The built-in evaluation, for a game at any question. */
import { at } from '../core/at.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { botOf } from '../table/games.ts';
import type { Moment } from './moment.ts';

/** The judge is sound only between moves, so `easy` first finishes a move under way, in a fork. */
export function chanceAt<G extends GameTypes>(moment: Moment<G>, seat: Seat): number {
  const { game } = moment.playable;
  const isSettled = ({ result, isBetweenSteps, state }: Moment<G>): boolean =>
    result !== undefined || (isBetweenSteps && !game.guide.goesOn(state));
  let now = moment;
  if (!isSettled(now)) {
    const [easy, random] = [botOf(game, 'easy'), Random.from('chance')];
    for (now = now.fork(seat, 'chance'); !isSettled(now); ) {
      const question = at(now.open, 0);
      now = now.after({ seat: question.seat, option: easy.choose(now.decision(question), random) });
    }
  }
  if (!now.result) return game.judge.chance(now.state, seat);
  const { winners, beatenBy } = now.result;
  return winners.length === 0 && !beatenBy ? 0.5 : Number(winners.includes(seat));
}
