/** Many games on one site, each moving on its own beat. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../../src/core/random.ts';
import type { Fare } from './fare.ts';
import { Pair } from './pair.ts';
import type { Site } from './site.ts';

/** Each game is first given up to this many moves, so that the games are at all their stages. */
const HEAD_START = 100;
/** Untimed, while both processes settle into the steady beat. */
const LEAD_IN_MS = 4000;
const AT_ONCE = 100;

export class Crowd {
  lostMoves = 0;
  failedMoves = 0;
  private readonly site: Site;
  private readonly beatMs: number;
  private readonly pairs: readonly Pair[];
  private readonly random = Random.from('crowd');

  constructor(site: Site, fare: Fare, games: number, beatMs: number) {
    this.beatMs = beatMs;
    this.site = site;
    // Ten games to an address, as clubs behind a proxy would be, so that the usual limits stay in force.
    this.pairs = Array.from(
      { length: games },
      (_, n) => new Pair(`club-${Math.floor(n / 10)}`, fare, Random.from(`pair ${n}`)),
    );
  }

  async gather(): Promise<void> {
    await this.forEachPair(async (pair) => {
      await pair.connect(this.site.urls);
      for (let moves = this.random.below(HEAD_START); moves >= 0; moves--) await pair.move();
    });
    await this.play(LEAD_IN_MS);
  }

  /** Plays until `end` has happened. Returns the time that each move took, in order. */
  async play(ms: number, end?: () => Promise<unknown>): Promise<number[]> {
    const times: number[] = [];
    const start = performance.now();
    let isCutOff = false;
    const playing = this.pairs.map(async (pair) => {
      for (let due = start + this.random.below(this.beatMs); due < start + ms; due += this.beatMs) {
        await sleep(Math.max(0, due - performance.now()));
        await pair.move().then(
          (took) => times.push(took),
          (error) => isCutOff || this.fail(error),
        );
      }
    });
    await sleep(ms);
    isCutOff = end !== undefined;
    await end?.();
    await Promise.all(playing);
    return times.sort((a, b) => a - b);
  }

  /** Afterwards every game must show its last acknowledged move, and accept another. */
  async surviveKill(): Promise<void> {
    await this.play(200 + this.random.below(this.beatMs), () => this.site.stop('SIGKILL'));
    await this.site.start();
    await this.forEachPair(async (pair) => {
      const lost = await pair.connect(this.site.urls);
      this.lostMoves += lost;
      await pair.move();
    });
  }

  leave(): void {
    for (const pair of this.pairs) pair.close();
  }

  private fail(error: unknown): void {
    if (this.failedMoves++ < 5) console.error(`A game could not go on: ${error}`);
  }

  private async forEachPair(job: (pair: Pair) => Promise<unknown>): Promise<void> {
    const waiting = this.pairs.values();
    const work = async (): Promise<void> => {
      for (const pair of waiting) await job(pair).catch((error) => this.fail(error));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }
}
