/** How the bots with a learned evaluation play Star Realms. A move is the rest of a turn. */
import { at } from '../../../src/core/at.ts';
import type { Score } from '../../../src/core/features.ts';
import type { Seat } from '../../../src/core/rules.ts';
import type { Realms } from '../../../src/realms/realms.ts';
import type { Option, Question } from '../../../src/realms/rules/question.ts';
import { isEmperor, opponents } from '../../../src/realms/rules/seating.ts';
import type { State } from '../../../src/realms/rules/state.ts';
import { ruleOfThumb } from '../../../src/realms/strategy/easy.ts';
import { type Foresight, type Strategy, WON } from '../search/strategy.ts';
import { describeDuel, layout } from './features.ts';

/** Cards are played and plain gains are taken before anything needs thought. */
const isRoutine = (option: Option): boolean =>
  option.kind === 'play' || (option.kind === 'use' && option.ability.kind !== 'scrap' && option.ability.effect.plain);

const isAttack = ({ kind }: Option): boolean => kind === 'attack' || kind === 'attack-base';

/** As `easy` would, but attacking before it buys, so that the two are searched one after the other and not together. */
function habit(question: Question, state: State): number {
  return ruleOfThumb(question, state, state.seating.setup.format === 'hydra' || !question.options.some(isAttack));
}

function weighs({ purpose, options }: Question): boolean {
  if (purpose !== 'turn') return purpose !== 'amount';
  return options.length > 1 && !options.some(isRoutine);
}

function skips({ purpose, options }: Question, index: number): boolean {
  if (purpose !== 'turn') return false;
  const option = options[index] as Option;
  if (option.kind === 'use')
    return options.some((other, i) => i < index && other.kind === 'use' && other.ability === option.ability);
  if (option.kind !== 'buy' && option.kind !== 'end') return option.kind === 'split';
  return options.some(
    (other, i) =>
      isAttack(other) || (i < index && option.kind === 'buy' && other.kind === 'buy' && other.card === option.card),
  );
}

/** Only the second purchase needs trying out beside the first: what follows anything else is near enough by habit. */
const trials = ({ options }: Question): number =>
  options.some(({ kind }) => kind === 'buy') && !options.some(isAttack) ? 5 : 0;

export function learnedStrategy(score: Score): Strategy<Realms> {
  const features = layout.blank();
  const duel = (state: State, seat: Seat, against: Seat): number => {
    describeDuel(state, seat, against, features);
    return score(features);
  };

  /** The evaluation knows duels. Alone against many a player must outlast each; a team is as good as its duels. */
  function evaluate(state: State, seat: Seat): number {
    const { result, seating, players } = state;
    if (result) return result.winners.length === 0 ? 0 : result.winners.includes(seat) ? WON : -WON;
    if (players.length === 2) return duel(state, seat, 1 - seat);
    const team = at(seating.teams, at(seating.teamOf, seat)).filter((member) => !at(players, member).out);
    if (team.length === 0) return -WON;
    const rivals = opponents(state, seat).map((rival) => rival.seat);
    if (seating.teams.length > 2) {
      const { format } = seating.setup;
      const targets = format === 'first-blood' ? at(players, seat).reach.players : rivals;
      return -Math.log(targets.reduce((odds, rival) => odds + Math.exp(-duel(state, seat, rival)), 0));
    }
    const weight = (member: Seat): number => (isEmperor(seating, member) ? 2 : 1);
    let total = 0;
    let weights = 0;
    for (const member of team) {
      for (const rival of rivals) {
        total += weight(member) * weight(rival) * duel(state, member, rival);
        weights += weight(member) * weight(rival);
      }
    }
    return total / weights + 2 * (team.length - rivals.length);
  }

  return {
    evaluate,
    habit,
    weighs,
    skips,
    trials,
    opensStep: ({ purpose }) => purpose === 'turn',
    goesOn: (state) => !state.fresh,
  };
}

export const foresight: Foresight<Realms> = {
  effort: 70_000,
  moves: 8,
  byHabit: true,
  hopeless: 0.25,
  mover: (state) => state.players.findIndex((player) => player.acting),
};
