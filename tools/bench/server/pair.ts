/** Two players at one table, each with a socket of their own, who start a new game whenever theirs ends. */
import { hash } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import { io, type Socket } from 'socket.io-client';
import { at } from '../../../src/core/at.ts';
import type { Random } from '../../../src/core/random.ts';
import type { AnswerTo, TableView } from '../../../src/protocol/messages.ts';
import type { Request, Terms } from '../../../src/protocol/requests.ts';

export interface Fare {
  readonly terms: Terms;
  readonly decks: readonly (string | undefined)[];
}

/** What the server has promised of a game by acknowledging a move. */
interface Acknowledged {
  readonly seq: number;
  readonly seat: number;
  readonly position: string | undefined;
}

/** The little that is needed of a view. Thousands of whole ones would stall this process, and spoil its timing. */
interface Gist {
  readonly id: string;
  readonly isPlaying: boolean;
  readonly seq: number;
  readonly wasSetBack: boolean;
  /** Of the options, if the player is asked. */
  readonly keys: readonly string[] | undefined;
}

const gistOf = ({ id, phase, snapshot }: TableView): Gist => ({
  id,
  isPlaying: phase === 'playing',
  seq: snapshot?.seq ?? 0,
  wasSetBack: snapshot?.notice !== undefined,
  keys: snapshot?.prompt?.options.map(({ key }) => key),
});

/**
 * `ws` abandons its list of frames after each message, by when the list has grown old. Unless it is emptied, the
 * frames are kept, and force a full collection every few seconds.
 */
function releaseReadFrames(socket: Socket): void {
  type Receiver = EventEmitter & { _fragments: unknown[] };
  const receiver = (socket.io.engine.transport as unknown as { ws: { _receiver: Receiver } }).ws._receiver;
  let frames = receiver._fragments;
  receiver.on('message', () => {
    frames.length = 0;
    frames = receiver._fragments;
  });
}

class Player {
  view: Gist | undefined;
  /** A digest of the position in the last view that came while a request waited. */
  position: string | undefined;
  private isAsking = false;
  token: string | undefined;
  private socket: Socket | undefined;

  async connect(url: string, address: string): Promise<void> {
    this.socket?.close();
    this.view = undefined;
    this.position = undefined;
    const socket = io(url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      timeout: 60_000,
      auth: { token: this.token },
      extraHeaders: { 'x-forwarded-for': address },
    });
    this.socket = socket;
    socket.on('table', (view) => {
      this.view = gistOf(view);
      if (this.isAsking) this.position = hash('sha1', JSON.stringify(view.snapshot?.view ?? null));
    });
    await new Promise((resolve, reject) => socket.once('connect', () => resolve(0)).once('connect_error', reject));
    releaseReadFrames(socket);
    this.token ??= (await this.ask({ type: 'register', name: 'Player' })).token;
  }

  async ask<R extends Request>(request: R): Promise<AnswerTo<R['type']>> {
    if (!this.socket?.connected) throw new Error('Not connected');
    this.isAsking = true;
    const reply = await this.socket.timeout(60_000).emitWithAck('request', request);
    this.isAsking = false;
    if (!reply.ok) throw new Error(reply.error);
    return reply;
  }

  close(): void {
    this.socket?.close();
  }
}

export class Pair {
  private readonly players = [new Player(), new Player()] as const;
  private readonly address: string;
  private readonly fare: Fare;
  private readonly random: Random;
  private table: string | undefined;
  private readonly acknowledged = new Map<string, Acknowledged>();

  constructor(address: string, fare: Fare, random: Random) {
    this.address = address;
    this.fare = fare;
    this.random = random;
  }

  /** Connects, and returns how many acknowledged moves the server no longer has. */
  async connect(url: string): Promise<number> {
    const { players } = this;
    for (const player of players) await player.connect(url, this.address);
    let lost = 0;
    for (const [table, { seq, seat, position }] of this.acknowledged) {
      const player = at(players, seat);
      await player.ask({ type: 'watch', table });
      const found = player.view?.seq ?? 0;
      if (found < seq) lost += seq - found;
      else if (player.view?.wasSetBack || (found === seq && player.position !== position)) lost++;
      if (table !== this.table) this.acknowledged.delete(table);
    }
    const { table } = this;
    for (const player of players) if (table && player.view?.id !== table) await player.ask({ type: 'watch', table });
    return lost;
  }

  /** Gives one random answer, and returns the milliseconds until it was acknowledged. */
  async move(): Promise<number> {
    const table = await this.runningTable();
    const seq = Math.max(...this.players.map(({ view }) => view?.seq ?? 0));
    const seat = this.players.findIndex(({ view }) => view?.seq === seq && view.keys);
    if (seat < 0) {
      // The seat that is asked has not heard yet. Its reply to anything comes after the news.
      await Promise.all(this.players.map((player) => player.ask({ type: 'hello' })));
      if (this.players.every(({ view }) => view?.isPlaying && !view.keys)) throw new Error('Nobody is asked');
      return this.move();
    }
    const player = at(this.players, seat);
    const keys = player.view?.keys ?? [];
    const key = at(keys, this.random.below(keys.length));
    const sentAt = performance.now();
    const { applied } = await player.ask({ type: 'move', table, game: 0, seq, move: { type: 'answer', key } });
    const took = performance.now() - sentAt;
    if (!applied) throw new Error('A fresh move was taken for stale');
    this.acknowledged.set(table, { seq: seq + 1, seat, position: player.position });
    return took;
  }

  close(): void {
    for (const player of this.players) player.close();
  }

  private async runningTable(): Promise<string> {
    const [host, guest] = this.players;
    if (this.table && this.players.every(({ view }) => view?.isPlaying)) return this.table;
    this.table = undefined;
    const { terms, decks } = this.fare;
    const deck = (): string | undefined => decks[this.random.below(decks.length)];
    const { table } = await host.ask({ type: 'create', terms, deck: deck() });
    await guest.ask({ type: 'sit', table, deck: deck() });
    for (const player of this.players) await player.ask({ type: 'watch', table });
    this.table = table;
    return table;
  }
}
