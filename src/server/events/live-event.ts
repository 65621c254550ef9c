/** An event in memory: the sum of its entries. */
import { InputError } from '../../core/input-error.ts';
import { applied, type Change, founded } from '../../events/changes.ts';
import type { EventState } from '../../events/event.ts';
import { changeInWords } from '../../events/log.ts';
import type { EventLine, EventView } from '../../protocol/event-messages.ts';
import type { Guest } from '../../protocol/messages.ts';
import type { Journalled } from '../journal.ts';
import type { Filing } from '../storage/entries.ts';
import { derivedRows } from './derived-rows.ts';
import { type SharedView, sharedViewOf, viewFor } from './view.ts';

export interface EventEntry {
  readonly version: number;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** The name of whoever asked for it. */
  readonly by?: string | undefined;
  readonly changes: readonly Change[];
}

export class LiveEvent implements Journalled<EventEntry> {
  readonly isAhead = false;
  readonly lines: EventLine[] = [];
  version = 0;
  state: EventState;
  private shared: SharedView | undefined;

  /** Tables share the store of entries, so an id may be a table's. */
  constructor(entries: readonly Partial<EventEntry>[]) {
    const first = entries[0]?.changes?.[0];
    if (first?.type !== 'founded') throw new InputError('There is no such event. Check that the link is whole.');
    this.state = founded(first.event);
    for (const entry of entries) this.follow(entry as EventEntry);
  }

  follow({ version, at, by, changes }: EventEntry): boolean {
    for (const change of changes) {
      const text = changeInWords(this.state, change, at);
      if (text) this.lines.push({ at, by, text });
      this.state = applied(this.state, change);
    }
    this.version = version;
    this.shared = undefined;
    return true;
  }

  /** Unless what it returns is then written, this object is spoilt. */
  accept(changes: readonly Change[], by: string | undefined): Filing<EventEntry> {
    const before = this.state;
    const entry = { version: this.version + 1, at: Date.now(), by, changes };
    this.follow(entry);
    const after = this.state;
    return { entry, waiting: 0, derived: (db) => derivedRows(db, before, after, entry.version) };
  }

  viewFor(guest: Guest | undefined): EventView {
    this.shared ??= sharedViewOf(this.state, this.version);
    return viewFor(this.state, this.shared, guest);
  }
}
