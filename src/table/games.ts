/** The one list of games. Each is loaded on demand, so a page that plays one never downloads the other. */
import type { Judge } from '../bots/learned.ts';
import type { Evaluator } from '../bots/search/evaluator.ts';
import type { Bot } from '../core/decision.ts';
import type { Guide } from '../core/guide.ts';
import { InputError } from '../core/input-error.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import type { Text } from '../core/text.ts';

export interface GameKind<G extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;
  readonly rules: Rules<G>;
  /** Checks JSON that nobody vouches for. Throws `InputError`. */
  readSetup(json: unknown): G['setup'];
  /** Makes a game of a written position, if this game has such a format. Throws `InputError`. */
  loadPosition?(json: unknown): G['state'];
  seatsIn(state: G['state']): number;
  /** For a game that can make cards without end. */
  cardsInPlay?(state: G['state']): number;
  /** By name, weakest first. */
  readonly bots: Readonly<Record<string, Bot<G>>>;
  readonly guide: Guide<G>;
  /** With the shipped weights, which it loads at the first call. */
  evaluator(): Evaluator<G>;
  readonly judge: Judge<G>;
  /** An option as part of a line of play, where its label may be too long for that. */
  briefly?(option: G['prompt']['options'][number]): Text;
  /** The judge's `chance` is sound only at a checkpoint: half a turn misleads it. */
  readonly judgedByTurn?: true;
  /** When a player may undo without asking: whenever all the others are bots, or until something hidden was seen. */
  readonly undo: 'against-bots' | 'until-seen';
  /** The share of the usual pause that a bot takes before an action, for a game of many small ones. */
  readonly pause?: number;
  /** What a bot does while a person is deciding too: takes this option, waits for them, or thinks as usual (the default). */
  besideAPerson?(question: G['question'], state: G['state']): number | 'wait' | 'think';
}

const games = {
  unlimited: async (): Promise<GameKind> => (await import('./games/unlimited.ts')).unlimitedGame,
  realms: async (): Promise<GameKind> => (await import('./games/realms.ts')).realmsGame,
};

/** Whatever else lists the games is a `Record` of this, so that leaving one out does not compile. */
export type GameId = keyof typeof games;

export const gameIds = Object.keys(games) as readonly GameId[];

export async function loadGame(id: string): Promise<GameKind> {
  const known = gameIds.find((each) => each === id);
  if (!known) throw new InputError(`There is no game "${id}". The games are: ${gameIds.join(', ')}.`);
  return games[known]();
}

export function botOf<G extends GameTypes>(game: GameKind<G>, name: string): Bot<G> {
  const bot = Object.hasOwn(game.bots, name) ? game.bots[name] : undefined;
  if (bot) return bot;
  throw new InputError(`${game.title} has no bot "${name}". Its bots are: ${Object.keys(game.bots).join(', ')}.`);
}
