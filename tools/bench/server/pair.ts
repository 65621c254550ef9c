/** Two players at one table, who start a new game whenever theirs ends. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { at } from '../../../src/core/at.ts';
import type { Random } from '../../../src/core/random.ts';
import { deckOf, type Fare } from './fare.ts';
import { Player } from './player.ts';

/** What the server has promised of a game by acknowledging a move. */
interface Acknowledged {
  readonly seq: number;
  readonly seat: number;
  readonly position: unknown;
}

export class Pair {
  readonly players: readonly [Player, Player];
  private readonly fare: Fare;
  private readonly random: Random;
  private table: string | undefined;
  private readonly acknowledged = new Map<string, Acknowledged>();

  constructor(address: string, fare: Fare, random: Random) {
    this.players = [new Player(address), new Player(address)];
    this.fare = fare;
    this.random = random;
  }

  get isPlaying(): boolean {
    return this.table !== undefined && this.players.every(({ view }) => view?.phase === 'playing');
  }

  /** Connects, to two nodes if there are two, and returns how many acknowledged moves the server no longer has. */
  async connect(urls: readonly string[]): Promise<number> {
    const { players } = this;
    const first = this.random.below(urls.length);
    for (const [seat, player] of players.entries()) await player.connect(at(urls, (first + seat) % urls.length));
    let lost = 0;
    for (const [table, { seq, seat, position }] of this.acknowledged) {
      const player = at(players, seat);
      await player.ask({ type: 'watch', table });
      const found = player.view?.snapshot;
      if (player.seq < seq) lost += seq - player.seq;
      else if (found?.notice || (player.seq === seq && !isDeepStrictEqual(found?.view, position))) lost++;
      if (table !== this.table) this.acknowledged.delete(table);
    }
    const { table } = this;
    for (const player of players) if (table && player.view?.id !== table) await player.ask({ type: 'watch', table });
    return lost;
  }

  /** Gives one random answer, and returns the milliseconds until it was acknowledged. */
  async move(): Promise<number> {
    const seat = await this.seatToMove();
    const player = at(this.players, seat);
    const { seq } = player;
    const sentAt = performance.now();
    if (!(await player.answerAtRandom(this.random))) throw new Error('A fresh move was taken for stale');
    const took = performance.now() - sentAt;
    this.acknowledged.set(player.view?.id ?? '', { seq: seq + 1, seat, position: player.view?.snapshot?.view });
    return took;
  }

  close(): void {
    for (const player of this.players) player.close();
  }

  /** Waits, if the seat that is asked has not heard yet. */
  private async seatToMove(): Promise<number> {
    for (const giveUpAt = performance.now() + 30_000; performance.now() < giveUpAt; await sleep(5)) {
      if (!this.isPlaying) await this.startGame();
      const seq = Math.max(...this.players.map((player) => player.seq));
      const seat = this.players.findIndex((player) => player.seq === seq && player.isAsked);
      if (seat >= 0) return seat;
    }
    throw new Error('Nobody is asked');
  }

  private async startGame(): Promise<void> {
    const [host, guest] = this.players;
    const { fare, random } = this;
    this.table = undefined;
    const { table } = await host.ask({ type: 'create', terms: fare.terms, deck: deckOf(fare, random) });
    await guest.ask({ type: 'sit', table, deck: deckOf(fare, random) });
    for (const player of this.players) await player.ask({ type: 'watch', table });
    this.table = table;
  }
}
