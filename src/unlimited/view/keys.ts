/** The stable name of each option. Keys are stored in records, so they name cards by id and must not change. */
import { joinedKey } from '../../core/joined-key.ts';
import { numberRepeats, type Seat } from '../../core/rules.ts';
import type { Action } from '../rules/actions.ts';
import { type Card, idOf } from '../rules/card.ts';
import { keywordNames } from '../rules/keywords.ts';
import type { Play } from '../rules/pricing.ts';
import type { Question } from '../rules/questions.ts';
import type { Waiting } from '../rules/triggers.ts';
import { knows } from '../rules/zones.ts';

const cardKey = (card: Card, seat: Seat): string =>
  joinedKey(card.controller, knows(seat, card) ? idOf(card) : 'face-down');

function playKey({ card, way }: Play): string {
  return `${joinedKey('play', idOf(card))}${way ? `:${way.name}` : ''}${card.zone === 'discard' ? ':discard' : ''}`;
}

function actionKey(action: Action): string {
  if (action.kind === 'play') return playKey(action.play);
  if (action.kind === 'attack') return joinedKey('attack', idOf(action.card));
  if (action.kind === 'ability') return joinedKey(action.ability.deploys ? 'deploy' : 'ability', idOf(action.card));
  return action.kind;
}

function triggerKey({ self, ability }: Waiting): string {
  return ['trigger', idOf(self), ...keywordNames(ability.keyword ?? 0)].join(':').toLowerCase();
}

function plainKeys(question: Question): string[] {
  switch (question.kind) {
    case 'action':
      return question.options.map(actionKey);
    case 'play':
      return question.options.map((play) => (play === 'done' ? play : playKey(play)));
    case 'trigger':
      return question.options.map(triggerKey);
    case 'card':
    case 'divide':
    case 'resource':
    case 'defender':
    case 'discount':
      return question.options.map((card) => (card === 'done' ? card : cardKey(card, question.seat)));
    default:
      return question.options.map(({ key }) => key);
  }
}

export const keysOf = (question: Question): string[] => numberRepeats(plainKeys(question));
