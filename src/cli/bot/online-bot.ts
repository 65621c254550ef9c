/** A bot account's life on a server: it looks at its inbox, takes what it can play, and plays all its tables. */
import { setTimeout as pause } from 'node:timers/promises';
import { InputError } from '../../core/input-error.ts';
import { listed } from '../../core/text.ts';
import { Client, ConnectionLost } from '../../protocol/client.ts';
import type { Inbox, Listing, OwnListing, TableView } from '../../protocol/messages.ts';
import { type GameId, loadGame } from '../../table/games.ts';
import { Joining } from './joining.ts';
import type { Kits } from './kit.ts';
import { SeatPlayer } from './seat-player.ts';
import { Thinker } from './thinker.ts';

export interface BotOptions {
  readonly server: string;
  readonly token: string;
  readonly game?: GameId;
  readonly format?: string;
  readonly join: readonly string[];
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
  private readonly kits: Kits;
  private readonly joining: Joining;
  /** The tables being played, and those that have been but may still be in the inbox. */
  private readonly playing = new Map<string, Promise<void>>();
  private readonly done = new Set<string>();
  private readonly idle: Thinker[] = [];
  private readonly thinkers: Thinker[] = [];
  /** The table at which it waits for the opponent that it has asked for. */
  private asking: string | undefined;
  /** That table, as it was last listed. */
  private asked: Listing | undefined;
  private failure: unknown;

  constructor(agent: string, options: BotOptions, kits: Kits, stop: AbortController, say: (line: string) => void) {
    this.agent = agent;
    this.options = options;
    this.kits = kits;
    this.stop = stop;
    this.say = say;
    this.client = new Client(options.server, { token: options.token });
    this.joining = new Joining(this.client, kits, say);
  }

  /** Until it is stopped, or has played its matches. Throws `InputError` for what trying again would not mend. */
  async run(): Promise<void> {
    const { options, client, stop } = this;
    try {
      const thinker = this.thinker();
      await thinker.prepare(this.ownGame);
      this.idle.push(thinker);
      await this.connect();
      for (const link of options.join) await this.joining.follow(link);
      while (!stop.signal.aborted) {
        await this.look().catch((error) => {
          if (!(error instanceof ConnectionLost)) throw error;
        });
        await pause(LOOK_MS, undefined, { signal: stop.signal }).catch(() => {});
      }
      if (this.failure) throw this.failure;
    } finally {
      stop.abort();
      if (this.asking) await client.ask({ type: 'cancel', table: this.asking }).catch(() => {});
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
    const tables = inbox.tables.filter(({ id, terms }) => !this.done.has(id) && this.kits.plays(terms.game));
    for (const table of tables) if (table.phase !== 'open') this.sitAt(table);
    await this.answerChallenges(inbox);
    if (this.options.events) await this.joining.lookForEvents().catch((error) => this.report(error));
    if (this.asking) await this.keepAsking(this.asking, tables);
    else if (this.playing.size === 0 && this.hasRoom) await this.askForMatch();
  }

  private get hasRoom(): boolean {
    const { tables, matches = Infinity } = this.options;
    const promised = this.playing.size + Number(this.asking !== undefined && !this.playing.has(this.asking));
    return this.playing.size < tables && this.finished.length + promised < matches;
  }

  /** One at a look. The others wait for room. */
  private async answerChallenges({ challenges: [challenge] }: Inbox): Promise<void> {
    if (!challenge || !this.hasRoom) return;
    const { id: table, terms, names } = challenge;
    try {
      await this.client.ask({ type: 'sit', table, deck: this.kits.deckFor(terms).sent });
      this.sitAt({ ...challenge, phase: 'playing' });
    } catch (error) {
      this.report(error, `Declined the challenge of ${names.find(Boolean)}: `);
      await this.client.ask({ type: 'decline', table }).catch((error) => this.report(error));
    }
  }

  private async askForMatch(): Promise<void> {
    const { client } = this;
    const { challenge: name, seek } = this.options;
    if (name === undefined && !seek) return;
    const { game, variant, deck } = this.offer;
    const terms = { game, variant, bestOf: 1, clock: CLOCK, listed: true, spectators: true, rated: true } as const;
    if (name === undefined)
      this.asking = (await client.ask({ type: 'quick-match', game, variant, deck, rated: true })).table;
    else if (await this.builtInOpponent()) this.asking = (await client.ask({ type: 'create', terms, deck })).table;
    else this.asking = (await client.ask({ type: 'challenge', name, terms, deck })).table;
    if (!(await this.builtInOpponent())) this.say(`Waiting for ${name ?? 'another bot'}.`);
    await this.look();
  }

  private get offer(): { game: GameId; variant: unknown; deck: string | undefined } {
    const game = this.ownGame;
    const variant = this.kits.variantOf(game, this.options.format);
    return { game, variant, deck: this.kits.deckFor({ game, variant }).sent };
  }

  private async builtInOpponent(): Promise<string | undefined> {
    const name = this.options.challenge?.toLowerCase();
    return name !== undefined && Object.hasOwn((await loadGame(this.ownGame)).bots, name) ? name : undefined;
  }

  private async keepAsking(table: string, tables: readonly OwnListing[]): Promise<void> {
    const { client, options } = this;
    const listing = tables.find(({ id }) => id === table);
    if (listing?.phase === 'open') {
      this.asked = listing;
      const bot = await this.builtInOpponent();
      if (bot) await client.ask({ type: 'seat-bot', table, seat: 1, bot, deck: this.offer.deck });
      else if (options.seek) {
        // A place in the queue is kept only for someone who is at their table.
        await client.ask({ type: 'watch', table });
        this.asking = (await client.ask({ type: 'keep-looking', table })).table;
      }
      return;
    }
    this.asking = undefined;
    // Declined, or over between two looks: only the table itself can say.
    if (!listing && this.asked?.id === table && !this.done.has(table)) this.sitAt(this.asked);
    if (options.seek) await client.ask({ type: 'unwatch' });
  }

  private thinker(): Thinker {
    const thinker = new Thinker(this.agent, this.options.agentSeconds);
    this.thinkers.push(thinker);
    return thinker;
  }

  private sitAt({ id: table, terms, label, phase }: Listing): void {
    if (this.playing.has(table)) return;
    const { server, token, matches = Infinity } = this.options;
    const thinker = this.idle.pop() ?? this.thinker();
    const say = (line: string): void => this.say(`${label}: ${line}`);
    const play = async (): Promise<void> => {
      const game = terms.game as GameId;
      const client = new Client(server, { token });
      const deck = this.knownDeck(terms);
      if (phase !== 'open') say(`playing at ${new URL(`#/online/table/${table}`, server)}`);
      const last = await new SeatPlayer({ client, table, game, deck, thinker, say }).play(this.stop.signal);
      if (last?.ending?.how === 'declined') throw new InputError(`${last.invited?.name} declined the challenge.`);
      if (last?.phase !== 'over') return;
      const finished = finishedAt(last);
      say(`${finished.outcome} against ${listed(finished.opponents)}.${await this.ratingAfter(table)}`);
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

  private async ratingAfter(table: string): Promise<string> {
    const name = `${this.client.connection.guest?.name}`;
    const answer = await this.client.ask({ type: 'profile', name }).catch(() => undefined);
    const match = answer?.profile.history.find((each) => each.table === table);
    return match?.rating === undefined ? '' : ` Its rating on ${match.ladder} is now ${match.rating}.`;
  }

  /** At a table that it did not choose, forks guess its deck as they do the opponent's. */
  private knownDeck(terms: Listing['terms']): unknown {
    try {
      return this.kits.deckFor(terms).played;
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
