/** Memory that a thread shares with the main one, which can then tell whose answer it is stuck in. */

const [BEATS, GAME, SIDE] = [0, 1, 2];

export class Pulse {
  readonly memory: SharedArrayBuffer;
  private readonly words: Int32Array;

  constructor(memory = new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT)) {
    this.memory = memory;
    this.words = new Int32Array(memory);
  }

  /** Odd while an agent is thinking, and different for each answer. */
  get beats(): number {
    return Atomics.load(this.words, BEATS);
  }

  /** Of the last agent that was asked. `game` counts from the start of the batch. */
  get last(): { game: number; side: number } {
    return { game: Atomics.load(this.words, GAME), side: Atomics.load(this.words, SIDE) };
  }

  ask(game: number, side: number): void {
    this.words[GAME] = game;
    this.words[SIDE] = side;
    Atomics.store(this.words, BEATS, (this.beats + 2) | 1);
  }

  rest(): void {
    Atomics.store(this.words, BEATS, this.beats & ~1);
  }
}
