/** One option of a question, for the policy: the card that asks, what it asks for, and the option itself. */
import type { Encoder } from '../../../../core/encoding.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Card } from '../../../rules/card.ts';
import type { Play } from '../../../rules/pricing.ts';
import type { Question } from '../../../rules/questions.ts';
import type { Game } from '../../../rules/state.ts';
import type { Waiting } from '../../../rules/triggers.ts';
import { knows } from '../../../rules/zones.ts';
import { nodeOf } from '../../../terms/tree.ts';
import { knownFaceOf } from '../known-cards.ts';
import { describeAction, describePlay } from './actions.ts';
import { ASKING, DEEDS, DONE, KINDS } from './features.ts';
import { describePick, describeTrigger, describeWord } from './picks.ts';

/** The term that asks, and the first number that it was written with. */
function deedOf({ term }: Question): [op: string, amount: number] {
  if (typeof term !== 'object') return ['', 0];
  const { op, args } = nodeOf(term);
  const [first] = args;
  if (op === 'may' && typeof first === 'object') return [first.op, Number(first.args[0]) || 0];
  return [op, typeof first === 'number' ? first : 0];
}

export function describeOption(game: Game, question: Question, option: number, item: Encoder): void {
  const { seat, source } = question;
  const [deed, amount] = deedOf(question);
  item.addNamed(KINDS, question.kind);
  item.addNamed(DEEDS, deed);
  if (source && knows(seat, source)) item.addCard(knownFaceOf(source).place, ASKING);
  switch (question.kind) {
    case 'action':
      describeAction(item, game, question, question.options[option] as Action);
      break;
    case 'play': {
      const play = question.options[option] as Play | 'done';
      if (play === 'done') item.add(DONE + 1);
      else describePlay(item, game, play, []);
      break;
    }
    case 'trigger':
      describeTrigger(item, question.options[option] as Waiting, seat);
      break;
    case 'card':
    case 'divide':
    case 'resource':
    case 'defender':
    case 'discount':
      describePick(item, game, question, question.options[option] as Card | 'done', deed === 'deal' ? amount : 0);
      break;
    default:
      describeWord(item, game, question, option);
  }
}
