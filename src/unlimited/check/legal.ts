/** The engine's actions in the words of a case. */
import { type Difference, listDifference, type Naming } from '../positions/differences.ts';
import { type Action, isCardAction, legalActions } from '../rules/actions.ts';
import { defendersFor } from '../rules/attack.ts';
import { type Card, idOf } from '../rules/card.ts';
import type { Game } from '../rules/state.ts';
import type { Legal, Step } from './case.ts';

export const idOrBase = (card: Card): string => (card.role === 'base' ? 'base' : idOf(card));

/** How picks name a card: `1:wampa`. */
export const referenceTo = (card: Card): string => `${card.controller}:${idOrBase(card)}`;

export function legalIn(game: Game): Legal {
  const play = new Set<string>();
  const attack: Legal['attack'] = {};
  for (const action of legalActions(game, game.active)) {
    if (action.kind === 'play') play.add(idOf(action.card));
    if (action.kind !== 'attack') continue;
    const id = idOf(action.card);
    attack[id] = [...new Set([...(attack[id] ?? []), ...defendersFor(game, action.card).map(idOrBase)])];
  }
  return { play: [...play], attack };
}

export function legalDifferences(expected: Legal, actual: Legal, name: Naming): Difference[] {
  const attacks = ({ attack }: Legal): string[] =>
    Object.entries(attack).flatMap(([attacker, defenders]) =>
      (defenders.length > 0 ? defenders : ['nothing']).map((defender) => `${name(attacker)} on ${name(defender)}`),
    );
  return [
    ...listDifference('legal.play', expected.play.map(name), actual.play.map(name)),
    ...listDifference('legal.attack', attacks(expected), attacks(actual)),
  ];
}

export type Move = Pick<Step, 'do' | 'card' | 'via'>;

export function moveOf(action: Action): Move {
  if (!isCardAction(action)) return { do: action.kind };
  const card = idOf(action.card);
  if (action.kind === 'attack') return { do: 'attack', card };
  if (action.kind === 'ability') return { do: action.ability.deploys ? 'deploy' : 'ability', card };
  const way = action.play.way?.name;
  if (way === 'piloting' || way === 'smuggle') return { do: 'play', card, via: way };
  return action.card.zone === 'discard' ? { do: 'play', card, via: 'discard' } : { do: 'play', card };
}

export function isMove(action: Action, move: Move): boolean {
  const own = moveOf(action);
  if (own.do !== move.do || own.card !== move.card) return false;
  // Whether a leader deploys as a pilot is a later question, which the outcome settles.
  if (action.kind !== 'play') return true;
  return own.via === move.via || (move.via === 'discard' && action.card.zone === 'discard');
}
