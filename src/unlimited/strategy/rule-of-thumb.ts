/** Answers given without looking ahead, from what a question says it is for: help friends, harm enemies. */
import type { Seat } from '../../core/rules.ts';
import { type Card, costOf, isLeader, remainingHp } from '../rules/card.ts';
import type { CardQuestion, Question, WordQuestion } from '../rules/questions.ts';
import { allCards, type Game } from '../rules/state.ts';
import { knows } from '../rules/zones.ts';
import { handWorth, unitWorth } from './evaluation.ts';
import { isKeepable, wantsResource, wishToKeep } from './hand.ts';

/** The first of the best. */
function indexOfBest<T>(options: readonly T[], score: (option: T) => number): number {
  let best = 0;
  let bestScore = -Infinity;
  for (let i = 0; i < options.length; i++) {
    const scored = score(options[i] as T);
    if (scored <= bestScore) continue;
    best = i;
    bestScore = scored;
  }
  return best;
}

function worthOf(card: Card, seat: Seat): number {
  if (card.zone !== 'play') return handWorth(card, seat);
  return card.role === 'unit' ? unitWorth(card) : 1;
}

function pickCard({ seat, options, intent = 0, picked = [] }: CardQuestion): number {
  return indexOfBest(options, (card) => {
    if (card === 'done') return 0;
    const given = picked.filter((other) => other === card).length;
    const liking = (intent || 1) * (card.controller === seat ? 1 : -1) * worthOf(card, seat);
    // Damage beyond a unit's HP is wasted on an enemy, and damage short of it costs a friend little.
    if (intent < 0 && liking > 0 && given > 0 && given >= remainingHp(card)) return 0.01;
    return liking;
  });
}

/** The name or trait of most weight among the opponents' cards: deck lists are open, though where cards lie is not. */
function pickName({ seat, options }: WordQuestion, game: Game): number {
  const weights = new Map<string, number>();
  for (const card of allCards(game)) {
    if (card.owner === seat || card.zone === 'discard' || card.role === 'base' || isLeader(card)) continue;
    if (game.features.secretLists && !knows(seat, card)) continue;
    const weight = (1 + costOf(card)) * (card.zone === 'hand' && knows(seat, card) ? 10 : 1);
    const { title, traits } = card.face.identity;
    for (const name of [title, ...traits]) weights.set(name, (weights.get(name) ?? 0) + weight);
  }
  return indexOfBest(options, ({ key }) => weights.get(key) ?? 0);
}

function pickWord({ kind, seat, options, intent = 0 }: WordQuestion, game: Game): number {
  if (kind === 'mulligan')
    return indexOfBest(options, ({ key }) => Number((key === 'keep') === isKeepable(game, seat)));
  if (kind === 'number') return intent < 0 ? 0 : options.length - 1;
  return indexOfBest(options, (word) => (word.seat === undefined ? 0 : (intent || 1) * (word.seat === seat ? 1 : -1)));
}

/** The best last. */
const WAYS_TO_PASS = ['pass', 'plan', 'blast', 'initiative'];

export function ruleOfThumb(question: Question, game: Game): number {
  const { seat } = question;
  switch (question.kind) {
    case 'action':
      return indexOfBest(question.options, ({ kind }) => WAYS_TO_PASS.indexOf(kind));
    case 'resource':
      return indexOfBest(question.options, (card) => {
        if (card !== 'done') return -wishToKeep(game, seat, card);
        return wantsResource(game, seat) ? -Infinity : Infinity;
      });
    case 'defender':
      return indexOfBest(question.options, (card) => Number(card !== 'done' && card.role === 'base'));
    case 'card':
    case 'divide':
    case 'discount':
      return pickCard(question);
    case 'play':
      return indexOfBest(question.options, (play) => (play === 'done' ? 0 : handWorth(play.card, seat)));
    case 'name':
      return pickName(question, game);
    case 'trigger':
      return 0;
    default:
      return pickWord(question, game);
  }
}
