/**
 * The time by which clocks run: the milliseconds for which some node has been serving. Each node writes its
 * reading to the database every second and takes up the highest. So time stands still while the server is down
 * or cannot write, and no machine's wall clock matters.
 */
import { Random } from '../core/random.ts';
import type { Limits } from './limits.ts';
import { newId } from './secrets.ts';
import type { Database } from './storage/database.ts';
import { beat } from './storage/presence.ts';

export const BEAT_MS = 1000;

/** How far time runs on from the last beat that was written. */
const COAST_MS = 3 * BEAT_MS;

export class Uptime {
  readonly node = newId();
  private readonly database: Database;
  private readonly limits: Limits;
  private reading = 0;
  private readAt = performance.now();
  private stoppedUntil = 0;
  private nodes: string[] = [];

  private constructor(database: Database, limits: Limits) {
    this.database = database;
    this.limits = limits;
  }

  static async start(database: Database, limits: Limits): Promise<Uptime> {
    const uptime = new Uptime(database, limits);
    const nodes = await database.read((db) => db.selectFrom('nodes').select('beat').execute());
    uptime.reading = Math.max(0, ...nodes.map(({ beat }) => beat));
    if (nodes.length > 0) uptime.stoppedUntil = performance.now() + limits.restartGraceMs;
    await uptime.beat();
    return uptime;
  }

  get isStopped(): boolean {
    const elapsed = performance.now() - Math.max(this.readAt, this.stoppedUntil);
    return elapsed < 0 || elapsed > COAST_MS;
  }

  /** Whether a job with this id falls to this node. While nodes come and go, it may fall to two or, briefly, to none. */
  isOwn(id: string): boolean {
    const nodes = [...new Set([this.node, ...this.nodes])].sort();
    return nodes[Random.from(id).below(nodes.length)] === this.node;
  }

  now(): number {
    const elapsed = performance.now() - Math.max(this.readAt, this.stoppedUntil);
    return Math.round(this.reading + Math.min(Math.max(elapsed, 0), COAST_MS));
  }

  /** Says whether who is present may have changed: a node has died, or this one was taken for dead. */
  async beat(): Promise<boolean> {
    const now = this.now();
    const nodes = await beat(this.database, { id: this.node, beat: now }, now - this.limits.nodeSilenceMs);
    const own = this.now();
    const others = Math.max(0, ...nodes.map(({ beat }) => beat));
    // Another node is serving, so this start was no outage.
    if (others > own) this.stoppedUntil = 0;
    this.reading = Math.max(own, others);
    this.readAt = performance.now();
    const before = this.nodes;
    this.nodes = nodes.map(({ id }) => id);
    return before.some((id) => !this.nodes.includes(id));
  }
}
