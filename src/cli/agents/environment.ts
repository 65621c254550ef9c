/** Many games at once, driven by requests in JSON: `stardeck env`, and the forks of an `exec:` agent. */
import { z } from 'zod';
import type { Game, Seed, Turn } from '../../agents/types.ts';
import { InputError } from '../../core/input-error.ts';
import type { Prompt, Seat } from '../../core/rules.ts';
import { listed } from '../../core/text.ts';
import { check } from '../../protocol/requests.ts';
import { type GameId, gameIds } from '../../table/games.ts';
import { type Parts, parts, TurnWriter, USUAL_PARTS } from './turn-lines.ts';

export type AnyGame = Game<Prompt, unknown>;

const MOST_GAMES = 100_000;

const id = z.union([z.string().max(200), z.number()], 'Give the game an "id": text or a number.');
const gameId = z.enum(gameIds, `The "game" is ${listed(gameIds, 'or')}.`);
const seed = z.union([z.string(), z.number()]).optional();
const send = parts.optional();

const request = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('reset'), id, game: gameId, settings: z.looseObject({}).optional(), send }),
    z.object({ type: z.literal('step'), id, key: z.string().optional(), option: z.int().optional() }),
    z.object({ type: z.literal('fork'), id, as: id, seed, send }),
    z.object({ type: z.literal('clone'), id, as: id, send }),
    z.object({ type: z.literal('chance'), id, seat: z.int() }),
    z.object({ type: z.literal('suggest'), id, bot: z.string().optional() }),
    z.object({ type: z.literal('record'), id }),
    z.object({ type: z.literal('close'), id }),
    z.object({ type: z.literal('describe'), game: gameId }),
  ],
  'A request is an object whose "type" is reset, step, fork, clone, chance, suggest, record, close or describe.',
);

interface Entry {
  readonly game: AnyGame;
  readonly writer: TurnWriter;
  readonly send: Parts;
}

function turnOf(game: AnyGame, seat: Seat): Omit<Turn, 'fork'> {
  return {
    seat,
    prompt: game.prompt(seat) as Prompt,
    options: game.options(seat),
    get view() {
      return game.view(seat);
    },
    get log() {
      return game.log(seat);
    },
  };
}

async function describe(game: GameId): Promise<object> {
  const { encodingColumns, realmsCards, unlimitedCards } = await import('../../api/library.ts');
  return { columns: encodingColumns[game], cards: { unlimited: unlimitedCards, realms: realmsCards }[game]() };
}

export class Environment {
  private readonly entries = new Map<string | number, Entry>();
  private readonly start: (game: GameId, settings: object) => Promise<AnyGame>;
  private readonly lent: { id: string | number; fork(seed?: Seed): AnyGame } | undefined;

  /** `lent` is a game that can only be forked. */
  constructor(start: Environment['start'], lent?: Environment['lent']) {
    this.start = start;
    this.lent = lent;
  }

  /** Answers a request, or a list of them with a list. A bad one gets `{ id, error }` and changes nothing. */
  async answer(json: unknown): Promise<object> {
    if (!Array.isArray(json)) return this.answerOne(json);
    const replies = [];
    for (const each of json) replies.push(await this.answerOne(each));
    return replies;
  }

  private async answerOne(json: unknown): Promise<object> {
    try {
      return await this.carryOut(check(request, json, 'The request'));
    } catch (error) {
      // A fault in one game must not cost a long run all the others.
      const message = error instanceof InputError ? error.message : `The game failed: ${String(error)}`;
      return { id: id.safeParse(Object(json).id).data, error: message };
    }
  }

  private async carryOut(asked: z.infer<typeof request>): Promise<object> {
    if (asked.type === 'describe') return describe(asked.game);
    const { id } = asked;
    switch (asked.type) {
      case 'reset':
        return this.open(id, await this.start(asked.game, asked.settings ?? {}), asked.send ?? USUAL_PARTS);
      case 'fork': {
        if (this.lent?.id === id) return this.open(asked.as, this.lent.fork(asked.seed), asked.send ?? USUAL_PARTS);
        const { game, send } = this.entry(id);
        return this.open(asked.as, game.fork(this.mover(game), asked.seed), asked.send ?? send);
      }
      case 'clone': {
        const { game, send } = this.entry(id);
        return this.open(asked.as, game.clone(), asked.send ?? send);
      }
      case 'step': {
        const entry = this.entry(id);
        const seat = this.mover(entry.game);
        const key = asked.key ?? entry.game.options(seat)[asked.option ?? -1]?.key;
        if (key === undefined) throw new InputError('Give the "key" of an option, or its place from 0 as "option".');
        entry.game.answer(seat, key);
        return this.show(entry);
      }
      case 'chance':
        return { id, chance: this.entry(id).game.chance(asked.seat) };
      case 'suggest': {
        const { game } = this.entry(id);
        return { id, key: game.suggest(this.mover(game), asked.bot).key };
      }
      case 'record':
        return { id, record: this.entry(id).game.record() };
      case 'close':
        return { id, closed: this.entries.delete(id) };
    }
  }

  private entry(id: string | number): Entry {
    const entry = this.entries.get(id);
    if (entry) return entry;
    if (id === this.lent?.id) throw new InputError('The game being played can only be forked. Ask this of a fork.');
    throw new InputError(`There is no game ${JSON.stringify(id)}. Start it with "reset" or "fork".`);
  }

  /** Seats that decide at once are asked one after the other. */
  private mover({ deciding: [seat] }: AnyGame): Seat {
    if (seat === undefined) throw new InputError('The game is over.');
    return seat;
  }

  private open(id: string | number, game: AnyGame, send: Parts): Promise<object> | object {
    if (this.entries.size >= MOST_GAMES && !this.entries.has(id))
      throw new InputError(`At most ${MOST_GAMES} games can be open. Close some, or use their ids again.`);
    const entry = { game, writer: new TurnWriter(id), send };
    this.entries.set(id, entry);
    return this.show(entry);
  }

  private show({ game, writer, send }: Entry): Promise<object> | object {
    return game.result ? { id: writer.id, result: game.result } : writer.write(turnOf(game, this.mover(game)), send);
  }
}
