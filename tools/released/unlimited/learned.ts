/** How the bots with a learned evaluation play Unlimited. */
import { at } from '../../../src/core/at.ts';
import type { Score } from '../../../src/core/features.ts';
import type { Card } from '../../../src/unlimited/rules/card.ts';
import type { Question } from '../../../src/unlimited/rules/questions.ts';
import { isEndless } from '../../../src/unlimited/strategy/easy.ts';
import { ruleOfThumb as habit } from '../../../src/unlimited/strategy/rule-of-thumb.ts';
import type { Unlimited } from '../../../src/unlimited/unlimited.ts';
import { type Foresight, type Strategy, WON } from '../search/strategy.ts';
import { profileOf } from './deeds.ts';
import { describe, layout } from './describe.ts';
import { ifEnded, tempoOf } from './tempo.ts';

/** A mulligan is judged by the hands that it could bring. */
const MULLIGAN_DEALS = 8;
/** In a single deal, a guess about a deck is always right. */
const GUESS_DEALS = 6;
/** The picks in the middle of a move were weighed once already, when the move was chosen. */
const FURTHER_TRIALS = 10;

const areAlike = (a: Card, b: Card): boolean =>
  a.definition === b.definition &&
  a.zone === b.zone &&
  a.zone !== 'resources' &&
  a.controller === b.controller &&
  a.now === b.now &&
  a.damage === b.damage &&
  a.exhausted === b.exhausted &&
  a.power === b.power &&
  a.host === b.host &&
  a.known === b.known &&
  a.captured.length + b.captured.length === 0 &&
  a.upgrades.length === b.upgrades.length &&
  a.upgrades.every(({ definition }, i) => definition === b.upgrades[i]?.definition);

function repeatsAnother(question: Question, index: number): boolean {
  if (question.kind === 'action') {
    const action = question.options[index];
    if (action?.kind !== 'play' && action?.kind !== 'attack') return false;
    return question.options.some(
      (other, i) =>
        i < index && other.kind === action.kind && other.card !== action.card && areAlike(other.card, action.card),
    );
  }
  if (question.kind === 'trigger') {
    const { ability, self } = at(question.options, index);
    return question.options.some(
      (other, i) => i < index && other.ability === ability && other.self.definition === self.definition,
    );
  }
  if (question.kind !== 'resource' && question.kind !== 'defender' && question.kind !== 'card') return false;
  const card = at(question.options, index);
  if (card === 'done') return false;
  return question.options.some((other, i) => i < index && other !== 'done' && areAlike(other, card));
}

function deals({ kind, source }: Question): number | undefined {
  if (kind === 'mulligan') return MULLIGAN_DEALS;
  return kind === 'option' && source && profileOf(source.face).gambles ? GUESS_DEALS : undefined;
}

const isDetail = ({ kind }: Question): boolean => kind === 'mulligan' || kind === 'resource' || kind === 'divide';

function trials(question: Question): number | undefined {
  if (isDetail(question)) return 0;
  return question.kind === 'action' ? undefined : FURTHER_TRIALS;
}

export function learnedStrategy(score: Score): Strategy<Unlimited> {
  const features = layout.blank();
  return {
    evaluate(game, seat) {
      const { result } = game;
      if (result) return result.winners.length === 0 ? 0 : result.winners.includes(seat) ? WON : -WON;
      const tempo = tempoOf(game);
      describe(game, seat, features, tempo);
      const value = score(features);
      if (!tempo.mayEnd || tempo.isSettled) return value;
      // A pass lets the other player end the phase, which they will if that suits them.
      describe(game, seat, features, ifEnded(tempo));
      return tempo.mover === seat ? Math.max(value, score(features)) : Math.min(value, score(features));
    },
    habit,
    weighs: ({ kind }, game) => (kind === 'action' ? !isEndless(game) : kind !== 'first-player' && kind !== 'name'),
    skips: repeatsAnother,
    opensStep: ({ kind }) => kind === 'action',
    deals,
    isDetail,
    trials,
  };
}

export const foresight: Foresight<Unlimited> = {
  effort: 30_000,
  moves: 4,
  byHabit: false,
  hopeless: 0.6,
  isFarEnough: (game) => game.next === 'regroup',
  mover: (game) => tempoOf(game).mover,
};
