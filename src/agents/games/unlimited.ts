import { unlimitedGame } from '../../table/games/unlimited.ts';
import { legalActions } from '../../unlimited/rules/actions.ts';
import { defenderQuestion } from '../../unlimited/rules/attack.ts';
import type { Question } from '../../unlimited/rules/questions.ts';
import { knows } from '../../unlimited/rules/zones.ts';
import type { Unlimited } from '../../unlimited/unlimited.ts';
import type { OptionKind } from '../../unlimited/view/shapes.ts';
import { encodeUnlimited } from '../encoding/unlimited.ts';
import type { Playable } from '../playable.ts';

function optionKind(question: Question, index: number): OptionKind {
  if (question.options[index] === 'done') return 'done';
  switch (question.kind) {
    case 'action': {
      const action = question.options[index] as (typeof question.options)[number];
      return action.kind === 'ability' && action.ability.deploys ? 'deploy' : action.kind;
    }
    case 'play':
    case 'trigger':
      return question.kind;
    case 'card':
    case 'divide':
    case 'resource':
    case 'defender':
    case 'discount': {
      const card = question.options[index];
      return typeof card === 'object' && knows(question.seat, card) ? 'card' : 'word';
    }
    default:
      return 'word';
  }
}

export const playableUnlimited: Playable<Unlimited> = {
  game: unlimitedGame,
  promptKind: (question) => question.kind,
  optionKind,
  opensStep: (_, { kind }) => kind === 'action',
  encode: encodeUnlimited,
  opening: (game) =>
    game.next === 'action' && game.actions > 0 && game.out === 0
      ? { kind: 'action', seat: game.active, options: legalActions(game, game.active) }
      : undefined,
  sequel(game, opening, option) {
    const action = opening.kind === 'action' ? opening.options[option] : undefined;
    return action?.kind === 'attack' ? defenderQuestion(game, action.card) : undefined;
  },
};
