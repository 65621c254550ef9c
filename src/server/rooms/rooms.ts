/** The rooms that this node has in hand. */
import type { Services } from '../services.ts';
import { Room } from './room.ts';

export class Rooms {
  private readonly services: Services;
  private readonly rooms = new Map<string, Room>();
  private closed = false;

  constructor(services: Services) {
    this.services = services;
  }

  hear(id: string, about: 'entries' | 'presence'): void {
    this.rooms.get(id)?.refresh(about);
  }

  /** Use it at once: a room with nothing to do is let go. */
  get(id: string): Room {
    const room = this.rooms.get(id) ?? new Room(this.services, id);
    this.rooms.set(id, room);
    if (this.closed) void room.close();
    return room;
  }

  refreshAll(): void {
    for (const room of this.rooms.values()) room.refresh('presence', true);
  }

  showAll(): void {
    for (const room of this.rooms.values()) room.refresh('presence');
  }

  sweep(): void {
    let inMemory = 0;
    for (const [id, room] of this.rooms) {
      if (room.sweep()) this.rooms.delete(id);
      else if (room.isInMemory) inMemory++;
    }
    this.services.metrics.games.set(inMemory);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.rooms.values()].map((room) => room.close()));
  }
}
