/**
 * The connection on which a node hears of the others' writes. A firewall can drop it without a word, and a pooler in
 * transaction mode passes nothing on, so the node keeps sending itself a notice and checks that it arrives.
 */
import pg from 'pg';
import { newId } from '../secrets.ts';
import type { News } from './database.ts';

export const CHANNEL = 'stardeck';

/** How many notices in a row may go unheard. */
const MOST_UNHEARD = 5;

export class PostgresListener {
  onNews: (news: News | undefined) => void = () => {};
  isListening = true;
  private readonly self = newId();
  private readonly settings: pg.ClientConfig;
  private readonly onError: (error: unknown) => void;
  private readonly timer: NodeJS.Timeout;
  private client: pg.Client | undefined;
  private unheard = 0;

  constructor(settings: pg.ClientConfig, pool: pg.Pool, silenceMs: number, onError: (error: unknown) => void) {
    this.settings = settings;
    this.onError = onError;
    this.timer = setInterval(() => this.check(pool), silenceMs / MOST_UNHEARD);
  }

  /** What to send on the channel, so that the others hear `news`. */
  noticeOf({ about, room }: News): string {
    return `${this.self} ${about} ${room}`;
  }

  async connect(): Promise<void> {
    const client = new pg.Client(this.settings);
    this.client = client;
    this.unheard = 0;
    const lose = (error: unknown): void => {
      if (this.client !== client) return;
      this.onError(error);
      this.drop();
    };
    client.on('error', lose).on('notification', ({ payload = '' }) => this.hear(payload));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      this.onNews(undefined);
    } catch (error) {
      lose(error);
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.drop();
  }

  private hear(notice: string): void {
    this.unheard = 0;
    this.isListening = true;
    const [from, about, room] = notice.split(' ');
    const isNews = about === 'entries' || about === 'presence' || about === 'sessions';
    if (from !== this.self && room && isNews) this.onNews({ room, about });
  }

  private check(pool: pg.Pool): void {
    if (this.client && ++this.unheard > MOST_UNHEARD) {
      this.onError(new Error('LISTEN hears nothing. If a pooler stands before PostgreSQL, use its session mode.'));
      this.isListening = false;
      this.drop();
    }
    if (!this.client) void this.connect();
    // The heartbeat reports a database that is down.
    else pool.query('select pg_notify($1, $2)', [CHANNEL, this.self]).catch(() => {});
  }

  /** A polite end would wait for a peer that may be gone. */
  private drop(): void {
    const { client } = this;
    this.client = undefined;
    void client?.end();
    client?.connection.stream.destroy();
  }
}
