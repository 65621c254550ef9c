/** Solves a position as a puzzle: can the player to move win before the horizon, whatever the others answer? */
import { Determinization } from '../bots/search/determinization.ts';
import { type Proof, prove } from '../bots/search/proof.ts';
import { at } from '../core/at.ts';
import { Match } from '../core/match.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import type { Text } from '../core/text.ts';
import type { GameKind } from './games.ts';

export interface Pick {
  readonly seat: Seat;
  readonly key: string;
  readonly label: Text;
  /** Which move of the line it is a part of, from 0. */
  readonly move: number;
}

export interface Solution {
  readonly outcome: 'win' | 'none' | 'budget';
  /** Where another seat chooses, it has the answer that holds out longest. */
  readonly line: readonly Pick[];
  /** The only win found goes through a shuffle or a random pick, and was tried with one result of it. */
  readonly restsOnChance: boolean;
  /** How many moves were tried. */
  readonly tries: number;
}

const SEED = 'solve';

function spelledOut<G extends GameTypes>({ rules }: GameKind<G>, state: G['state'], proof: Proof): Pick[] {
  const match = new Match(rules, state, () => SEED);
  return proof.flatMap((picks, move) =>
    picks.map(({ option }) => {
      const seat = at(match.deciding, 0);
      const { key, label } = at(match.prompt(seat)?.options ?? [], option);
      match.answer(seat, key);
      return { seat, key, label, move };
    }),
  );
}

/** It sees every card, and takes the decks in the order in which they lie. */
export function winningLine<G extends GameTypes>(
  game: GameKind<G>,
  state: G['state'],
  seat: Seat,
  work: number,
): Solution {
  const deal = Determinization.at(game.evaluator(), state, seat, Random.from(SEED));
  const sure = prove(deal, { work, trustsChance: false });
  const lucky = !sure.proof && sure.metChance ? prove(deal, { work, trustsChance: true }) : undefined;
  const { proof, isComplete } = lucky ?? sure;
  return {
    outcome: proof ? 'win' : isComplete ? 'none' : 'budget',
    line: proof ? spelledOut(game, state, proof) : [],
    restsOnChance: lucky?.proof !== undefined,
    tries: sure.tries + (lucky?.tries ?? 0),
  };
}
