/** Which of a room's players are connected, to this node or another. */
import type { Services } from '../services.ts';
import { type LastSeen, lastSeenAt, setPresence } from '../storage/presence.ts';

export class Attendance {
  seen: LastSeen = new Map();
  private readonly services: Services;
  private readonly room: string;
  /** The guests that this node has told the database are here. */
  private readonly announced = new Set<string>();

  constructor(services: Services, room: string) {
    this.services = services;
    this.room = room;
  }

  get isEmpty(): boolean {
    return this.announced.size === 0;
  }

  has(guest: string): boolean {
    return this.announced.has(guest);
  }

  async read(): Promise<void> {
    this.seen = await lastSeenAt(this.services.database, this.room);
  }

  /** Writes down who has come and gone; `again`, also who has stayed. Those `here` count as seen even if it throws. */
  async note(here: ReadonlySet<string>, again: boolean): Promise<void> {
    const { database, uptime } = this.services;
    const { room, announced } = this;
    this.seen = new Map([...this.seen, ...[...here].map((guest) => [guest, Infinity] as const)]);
    for (const guest of new Set([...here, ...announced])) {
      const isHere = here.has(guest);
      if (!again && isHere === announced.has(guest)) continue;
      await setPresence(database, { room, guest, node: uptime.node, left_at: isHere ? null : uptime.now() });
      if (isHere) announced.add(guest);
      else announced.delete(guest);
    }
    await this.read();
  }
}
