/** The events that this node has in hand. Nobody hears of a change before the database has it. */
import { InputError } from '../../core/input-error.ts';
import type { Change, Founding } from '../../events/changes.ts';
import type { EventState } from '../../events/event.ts';
import type { Payer } from '../budgets.ts';
import { Journal } from '../journal.ts';
import type { Services } from '../services.ts';
import { append } from '../storage/entries.ts';
import { derivedRows } from './derived-rows.ts';
import { type EventEntry, LiveEvent } from './live-event.ts';

export type Decision = (state: EventState) => readonly Change[] | Promise<readonly Change[]>;

export class Events {
  private readonly services: Services;
  private readonly journals = new Map<string, Journal<LiveEvent, EventEntry>>();
  private closed = false;

  constructor(services: Services) {
    this.services = services;
  }

  async found(event: Founding, by: string): Promise<void> {
    const entry: EventEntry = { version: 1, at: event.createdAt, by, changes: [{ type: 'founded', event }] };
    const { state } = new LiveEvent([entry]);
    const filing = { entry, waiting: 0 };
    const isKept = await append(this.services.database, event.id, {
      ...filing,
      derived: (db) => derivedRows(db, undefined, state, 1),
    });
    if (!isKept) throw new Error('A new id was in use');
  }

  /** `look` runs within the event's turn, so it sees nothing that is not yet on disk. */
  read<T>(id: string, payer: Payer, look: (live: LiveEvent) => T): Promise<T> {
    const journal = this.journalOf(id);
    return journal.inTurn(async () => {
      const live = await journal.latest(payer);
      return payer.timed(() => look(live));
    });
  }

  /** Runs `decide` on the latest state, perhaps more than once, and writes its changes as one entry. */
  change(id: string, by: string | undefined, payer: Payer, decide: Decision): Promise<void> {
    const journal = this.journalOf(id);
    return journal.inTurn(async () => {
      await journal.write(payer, async (live) => {
        const changes = await payer.timed(() => decide(live.state));
        if (changes.length === 0) return {};
        return { filing: payer.timed(() => live.accept(changes, by)) };
      });
    });
  }

  /** For what a player may do over and over. An organiser and the tables can always go on. */
  async mustHaveRoom(id: string, payer: Payer): Promise<void> {
    const most = this.services.limits.entriesPerEvent;
    if ((await this.read(id, payer, ({ version }) => version)) < most) return;
    throw new InputError(`This event has had ${most} changes, so now only an organiser can make more.`);
  }

  sweep(): void {
    for (const [id, journal] of this.journals) {
      if (!journal.isBusy && (!journal.cached || journal.idleMs > this.services.limits.idleMs))
        this.journals.delete(id);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.journals.values()].map((journal) => journal.close()));
  }

  private journalOf(id: string): Journal<LiveEvent, EventEntry> {
    const journal =
      this.journals.get(id) ??
      new Journal<LiveEvent, EventEntry>(this.services.database, id, async (entries, payer) =>
        payer.timed(() => new LiveEvent(entries)),
      );
    this.journals.set(id, journal);
    if (this.closed) void journal.close();
    return journal;
  }
}
