/** A table on the server, as the boards' `TableClient`. It takes its place again after every break. */
import type { Move, Snapshot, TableClient } from '../table/client.ts';
import { type Client, type Connection, ConnectionLost } from './client.ts';
import type { ChatLine, TableView } from './messages.ts';

export interface Sighting {
  /** With the whole log and chat. */
  readonly table?: TableView;
  /** By `performance.now()`; the table's times count from then. */
  readonly at: number;
  /** Why the table cannot be shown. */
  readonly refusal?: string;
}

const RETRY_MS = 3000;

export class RemoteTable implements TableClient {
  readonly id: string;
  private readonly client: Client;
  private sighting: Sighting = { at: 0 };
  private readonly listeners = new Set<(sighting: Sighting) => void>();
  private isOpen = false;

  /** A client watches one table at a time. */
  constructor(client: Client, id: string) {
    this.client = client;
    this.id = id;
  }

  /** Watches the table until the returned function is called. */
  open(listener: (sighting: Sighting) => void): () => void {
    const { client } = this;
    let watchingAs: string | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const watch = ({ status, guest }: Connection): void => {
      const as = status === 'online' ? `${guest?.id}` : undefined;
      if (as === watchingAs) return;
      watchingAs = as;
      clearTimeout(retry);
      if (!as) return;
      client.ask({ type: 'watch', table: this.id }).catch((error: Error) => {
        if (error instanceof ConnectionLost || !this.isOpen) return;
        this.shutOut(error.message);
        watchingAs = undefined;
        retry = setTimeout(() => watch(client.connection), RETRY_MS);
      });
    };
    this.isOpen = true;
    this.listeners.add(listener);
    const stops = [client.on('shut-out', this.shutOut), client.on('table', this.hear), client.onConnection(watch)];
    watch(client.connection);
    return () => {
      this.isOpen = false;
      clearTimeout(retry);
      for (const stop of stops) stop();
      this.listeners.delete(listener);
      client.ask({ type: 'unwatch' }).catch(() => {});
    };
  }

  subscribe(listener: (snapshot: Snapshot) => void): () => void {
    const tell = ({ table }: Sighting): void => table?.snapshot && listener(table.snapshot);
    this.listeners.add(tell);
    tell(this.sighting);
    return () => this.listeners.delete(tell);
  }

  /** A move that may not have arrived is sent again, which the server makes harmless. */
  async send(move: Move, seq: number): Promise<void> {
    const game = this.sighting.table?.gameNumber ?? 0;
    while (this.isOpen) {
      try {
        await this.client.ask({ type: 'move', table: this.id, game, seq, move });
        return;
      } catch (error) {
        if (!(error instanceof ConnectionLost)) throw error;
        await this.nextSighting();
      }
    }
  }

  private nextSighting(): Promise<void> {
    return new Promise((resolve) => {
      const once = (): void => {
        this.listeners.delete(once);
        resolve();
      };
      this.listeners.add(once);
    });
  }

  private readonly hear = (view: TableView): void => {
    const before = this.sighting.table;
    // What was under way for an earlier visit to this or another table.
    if (view.id !== this.id || (!before && view.logFrom > 0)) return;
    const known: readonly ChatLine[] = before?.chat ?? [];
    const chat = [...known, ...view.chat.filter(({ number }) => number > (known.at(-1)?.number ?? 0))];
    this.tell({ table: { ...view, chat, snapshot: wholeSnapshot(view, before) }, at: performance.now() });
  };

  private readonly shutOut = (refusal: string): void => this.tell({ refusal, at: performance.now() });

  private tell(sighting: Sighting): void {
    this.sighting = sighting;
    for (const listener of this.listeners) listener(sighting);
  }
}

/** The same object while the game has not moved, so that a chat line does not redraw the board. */
function wholeSnapshot(
  { snapshot, logFrom, gameNumber }: TableView,
  before: TableView | undefined,
): Snapshot | undefined {
  const last = before?.gameNumber === gameNumber ? before.snapshot : undefined;
  if (last && last.seq === snapshot?.seq && last.viewer === snapshot.viewer) return last;
  return snapshot && { ...snapshot, log: [...(last?.log.slice(0, logFrom) ?? []), ...snapshot.log] };
}
