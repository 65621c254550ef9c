/** A bot account's life on a server: it looks at its inbox, takes what it can play, and plays all its tables. */
import { setTimeout as pause } from 'node:timers/promises';
import { InputError } from '../../core/input-error.ts';
import { listed } from '../../core/text.ts';
import { Client, ConnectionLost } from '../../protocol/client.ts';
import type { Inbox, Listing, OwnListing, TableView } from '../../protocol/messages.ts';
import { type GameId, gameIds } from '../../table/games.ts';
import { isBuiltIn, KITS, type Kit } from './kit.ts';
import { SeatPlayer } from './seat-player.ts';
import { Thinker } from './thinker.ts';

export interface BotOptions {
  readonly server: string;
  readonly token: string;
  readonly game?: GameId;
  readonly format?: string;
  readonly deck?: string;
  readonly challenge?: string;
  readonly seek?: boolean;
  readonly matches?: number;
  readonly tables: number;
  readonly events: boolean;
  readonly agentSeconds: number;
}

export interface Finished {
  readonly table: string;
  readonly label: string;
  readonly opponents: readonly string[];
  readonly outcome: 'won' | 'lost' | 'drew';
}

const LOOK_MS = 1000;
const CLOCK = { allowance: 45, bank: 600 };

function finishedAt({ id, label, names, seat, winners = [] }: TableView): Finished {
  const opponents = names.flatMap((name, each) => (each === seat ? [] : (name ?? [])));
  const outcome = winners.length === 0 ? 'drew' : winners.includes(seat ?? -1) ? 'won' : 'lost';
  return { table: id, label, opponents, outcome };
}

export class OnlineBot {
  readonly finished: Finished[] = [];
  private readonly agent: string;
  private readonly options: BotOptions;
  private readonly say: (line: string) => void;
  private readonly client: Client;
  private readonly stop: AbortController;
  private readonly kits = new Map<string, Kit>();
  /** The tables being played, and those that have been but may still be in the inbox. */
  private readonly playing = new Map<string, Promise<void>>();
  private readonly done = new Set<string>();
  private readonly idle: Thinker[] = [];
  private readonly thinkers: Thinker[] = [];
  /** The table at which it waits for the opponent that it has asked for. */
  private asking: string | undefined;
  private failure: unknown;

  constructor(agent: string, options: BotOptions, stop: AbortController, say: (line: string) => void) {
    this.agent = agent;
    this.options = options;
    this.stop = stop;
    this.say = say;
    this.client = new Client(options.server, { token: options.token });
  }

  /** Until it is stopped, or has played its matches. Throws `InputError` for what trying again would not mend. */
  async run(): Promise<void> {
    const { options, client, stop } = this;
    try {
      for (const game of options.game ? [options.game] : gameIds) this.kits.set(game, await KITS[game](options.deck));
      const thinker = this.thinker();
      await thinker.prepare(this.ownGame);
      this.idle.push(thinker);
      await this.connect();
      while (!stop.signal.aborted) {
        await this.look().catch((error) => {
          if (!(error instanceof ConnectionLost)) throw error;
        });
        await pause(LOOK_MS, undefined, { signal: stop.signal }).catch(() => {});
      }
      if (this.failure) throw this.failure;
    } finally {
      stop.abort();
      if (this.asking) await client.ask({ type: 'leave', table: this.asking }).catch(() => {});
      client.close();
      await Promise.all(this.thinkers.map((each) => each.close()));
      await Promise.all(this.playing.values());
    }
  }

  private get ownGame(): GameId {
    return this.options.game ?? 'unlimited';
  }

  private async connect(): Promise<void> {
    const { client, options } = this;
    const { status, guest, refusal } = await client.open();
    if (status !== 'online') throw new InputError(refusal ?? `No Stardeck server answers at ${options.server}.`);
    if (!guest) throw new InputError('The server does not know this token. Make a new one on its Account page.');
    if (guest.kind !== 'bot')
      throw new InputError(`This is the token of ${guest.name}, who is not a bot. Add one on the Account page.`);
    this.say(`${guest.name} is online at ${options.server}. Press Ctrl+C to stop.`);
    let wasOnline = true;
    client.onConnection(({ status, guest }) => {
      if (this.stop.signal.aborted || wasOnline === (status === 'online')) return;
      wasOnline = !wasOnline;
      if (wasOnline && !guest) this.fail(new InputError('The token has been replaced or withdrawn.'));
      else this.say(wasOnline ? 'Connected again.' : 'The connection is lost. Trying again.');
    });
  }

  private async look(): Promise<void> {
    const inbox = await this.client.ask({ type: 'inbox' }).catch((error) => this.report(error));
    if (!inbox) return;
    const tables = inbox.tables.filter(({ id, terms }) => !this.done.has(id) && this.kits.has(terms.game));
    for (const table of tables) if (table.phase !== 'open') this.sitAt(table);
    await this.answerChallenges(inbox);
    if (this.asking) await this.keepAsking(this.asking, tables);
    else if (this.playing.size === 0 && this.hasRoom) await this.askForMatch();
  }

  private get hasRoom(): boolean {
    const { tables, matches = Infinity } = this.options;
    return this.playing.size < tables && this.finished.length + this.playing.size < matches;
  }

  private deckFor({ game, variant }: Pick<Listing['terms'], 'game' | 'variant'>): ReturnType<Kit['deckFor']> {
    const kit = this.kits.get(game);
    if (!kit) throw new InputError(`The bot plays only ${listed([...this.kits.keys()])}.`);
    return kit.deckFor(variant);
  }

  /** One at a look. The others wait for room. */
  private async answerChallenges({ challenges: [challenge] }: Inbox): Promise<void> {
    if (!challenge || !this.hasRoom) return;
    const { id: table, terms, names } = challenge;
    try {
      await this.client.ask({ type: 'sit', table, deck: this.deckFor(terms).sent });
      this.sitAt(challenge);
    } catch (error) {
      this.report(error, `Declined the challenge of ${names.find(Boolean)}: `);
      await this.client.ask({ type: 'decline', table }).catch((error) => this.report(error));
    }
  }

  private async askForMatch(): Promise<void> {
    const { client, ownGame: game } = this;
    const { challenge: name, seek, format } = this.options;
    if (name === undefined && !seek) return;
    const variant = this.kits.get(game)?.variantOf(format);
    const deck = this.deckFor({ game, variant }).sent;
    const terms = { game, variant, bestOf: 1, clock: CLOCK, listed: true, spectators: true, rated: true } as const;
    if (name === undefined)
      this.asking = (await client.ask({ type: 'quick-match', game, variant, deck, rated: true })).table;
    else if (await isBuiltIn(game, name)) {
      this.asking = (await client.ask({ type: 'create', terms, deck })).table;
      await client.ask({ type: 'seat-bot', table: this.asking, seat: 1, bot: name, deck });
    } else this.asking = (await client.ask({ type: 'challenge', name, terms, deck })).table;
    await this.look();
  }

  private async keepAsking(table: string, tables: readonly OwnListing[]): Promise<void> {
    const { challenge: name } = this.options;
    if (tables.some(({ id, phase }) => id === table && phase === 'open')) {
      // A place in the queue is kept only for someone who is at their table.
      if (name === undefined) {
        await this.client.ask({ type: 'watch', table });
        this.asking = (await this.client.ask({ type: 'keep-looking', table })).table;
      }
      return;
    }
    this.asking = undefined;
    if (name === undefined) await this.client.ask({ type: 'unwatch' });
    else if (!this.playing.has(table) && !this.done.has(table))
      throw new InputError(`${name} did not take the challenge.`);
  }

  private thinker(): Thinker {
    const thinker = new Thinker(this.agent, this.options.agentSeconds);
    this.thinkers.push(thinker);
    return thinker;
  }

  private sitAt({ id: table, terms, label }: Listing): void {
    if (this.playing.has(table)) return;
    const { server, token, matches = Infinity } = this.options;
    const thinker = this.idle.pop() ?? this.thinker();
    const say = (line: string): void => this.say(`${label}: ${line}`);
    const play = async (): Promise<void> => {
      const game = terms.game as GameId;
      const client = new Client(server, { token });
      const deck = this.knownDeck(terms);
      say(`playing at ${new URL(`#/online/table/${table}`, server)}`);
      const last = await new SeatPlayer({ client, table, game, deck, thinker, say }).play(this.stop.signal);
      if (last?.phase !== 'over') return;
      const finished = finishedAt(last);
      say(`${finished.outcome} against ${listed(finished.opponents)}.`);
      if (this.finished.push(finished) >= matches) this.stop.abort();
    };
    const playing = play().catch((error) => this.fail(error));
    this.playing.set(
      table,
      playing.finally(() => {
        this.playing.delete(table);
        this.done.add(table);
        this.idle.push(thinker);
      }),
    );
  }

  /** At a table that it did not choose, forks guess its deck as they do the opponent's. */
  private knownDeck(terms: Listing['terms']): unknown {
    try {
      return this.deckFor(terms).played;
    } catch {
      return undefined;
    }
  }

  /** Says why the server refused, and goes on. */
  private report(error: unknown, about = ''): undefined {
    if (!(error instanceof InputError)) throw error;
    this.say(about + error.message);
  }

  private fail(error: unknown): void {
    if (!this.stop.signal.aborted) this.failure = error;
    this.stop.abort();
  }
}
