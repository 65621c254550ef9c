/** The settings that both games share: who plays, and how. */
import { quoted, USUAL_AGENT_SECONDS } from '../agents/consult.ts';
import { type Arrangement, type Pilot, readSeed } from '../agents/live-game.ts';
import type { Agent, Seed } from '../agents/types.ts';
import { withEffort } from '../core/decision.ts';
import { InputError } from '../core/input-error.ts';
import type { GameTypes, Prompt, Seat } from '../core/rules.ts';
import type { Player } from '../table/client.ts';
import { botOf, type GameKind } from '../table/games.ts';

export interface Seating<P extends Prompt, View> {
  /** A built-in bot or an agent for each seat that has one: `{ 1: 'easy' }`. Your program answers for the others. */
  readonly bots?: Readonly<Record<Seat, string | Agent<P, View> | { readonly default: Agent<P, View> }>>;
  /** The same seed and answers give the same game. A new one by default. */
  readonly seed?: Seed;
  /** Scales the search of `hard`, as a bot and in `suggest`: 0.1 is a tenth. */
  readonly effort?: number;
  /** `false` plays much faster: no record, log or prompt text is made until it is asked for. */
  readonly record?: boolean;
  /** How long an agent's promise may take before it loses the game. 10 by default. */
  readonly agentSeconds?: number;
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function mustBeSettings(settings: unknown): void {
  if (!isObject(settings) || Array.isArray(settings))
    throw new InputError(`The settings must be an object, not ${quoted(settings)}.`);
}

function mustBeWithin(name: string, value: unknown, least: number, most: number): void {
  if (typeof value !== 'number' || !(value >= least && value <= most))
    throw new InputError(`"${name}" must be a number from ${least} to ${most}, not ${quoted(value)}.`);
}

function pilotOf<G extends GameTypes>(
  game: GameKind<G>,
  bot: unknown,
  seat: Seat,
  effort: number,
  seconds: number,
): Pilot<G> {
  if (bot === undefined) return undefined;
  if (typeof bot === 'string') return withEffort(botOf(game, bot), effort);
  const agent = isObject(bot) && 'default' in bot ? bot.default : bot;
  if (typeof agent !== 'function')
    throw new InputError(`"bots" must give seat ${seat} the name of a bot or an agent's function, not ${quoted(bot)}.`);
  // A function takes its name from `export default`, or from its seat in `bots`.
  const called = /^(default|\d*)$/.test(agent.name) ? '' : ` "${agent.name}"`;
  return { name: `The agent${called} in seat ${seat}`, agent: agent as Agent, seconds };
}

/** Throws `InputError`. */
export function readSeating<G extends GameTypes>(
  game: GameKind<G>,
  seats: number,
  { bots = {}, seed, effort = 1, record = true, agentSeconds = USUAL_AGENT_SECONDS }: Seating<G['prompt'], G['view']>,
): Arrangement<G> & { players: Player[] } {
  if (!isObject(bots) || bots instanceof Map)
    throw new InputError(`"bots" must be an object by seat, such as { 1: 'easy' }, not ${quoted(bots)}.`);
  const stranger = Object.keys(bots).find((seat) => !/^(0|[1-9]\d*)$/.test(seat) || Number(seat) >= seats);
  if (stranger !== undefined) throw new InputError(`There is no seat ${stranger}: the seats are 0 to ${seats - 1}.`);
  if (typeof record !== 'boolean') throw new InputError(`"record" must be true or false, not ${quoted(record)}.`);
  mustBeWithin('effort', effort, 0.001, 100);
  mustBeWithin('agentSeconds', agentSeconds, 0.001, 86_400);
  const chosen = Array.from({ length: seats }, (_, seat) => bots[seat]);
  return {
    pilots: chosen.map((bot, seat) => pilotOf(game, bot, seat, effort, agentSeconds)),
    players: chosen.map((bot, seat) => ({ name: `Player ${seat + 1}`, ...(typeof bot === 'string' && { bot }) })),
    seed: readSeed(seed),
    effort,
    isSpoken: record,
  };
}
