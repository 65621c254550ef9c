/** Numbers a table's changes, so that a move chosen on an old snapshot is known to be late. */
import type { Seat } from '../core/rules.ts';

export class Sequence {
  /** Grows with every change, undoing included. */
  seq: number;
  /** For each seat, the `seq` since which it has faced the same decision. */
  private readonly askedAt: number[];

  /** `unseenAnswers` belong to a half-made move, of which those who wait have not been told. */
  constructor(seq: number, seats: number, { deciding, unseenAnswers }: { deciding: Seat[]; unseenAnswers: number }) {
    this.seq = seq;
    this.askedAt = Array.from({ length: seats }, (_, seat) => seq - (deciding.includes(seat) ? 0 : unseenAnswers));
  }

  advance(moves: number, isDisturbed: (seat: Seat) => boolean): void {
    this.seq += moves;
    for (const seat of this.askedAt.keys()) if (isDisturbed(seat)) this.askedAt[seat] = this.seq;
  }

  isStale(seat: Seat, seq: number): boolean {
    return seq > this.seq || seq < (this.askedAt[seat] ?? 0);
  }
}
