/** A turn as one line of JSON, for `exec:` agents and `stardeck env`. docs/json-lines.md describes the form. */
import { z } from 'zod';
import type { Encoding } from '../../agents/encoding/encoding.ts';
import type { Turn } from '../../agents/types.ts';
import type { Seat } from '../../core/rules.ts';

export const parts = z.array(z.enum(['prompt', 'view', 'log', 'encoding']));
export type Parts = z.infer<typeof parts>;
export const USUAL_PARTS: Parts = ['prompt', 'view', 'log'];

/** Each table as a list of rows, which is how numerical libraries take one. */
function asLists({ version, position, players, cards, options, ...lists }: Encoding): object {
  const rowsOf = (table: Float32Array, count: number): number[][] => {
    const width = table.length / count;
    return Array.from({ length: count }, (_, row) => [...table.subarray(row * width, (row + 1) * width)]);
  };
  const [seats = 0] = position;
  return {
    version,
    position: [...position],
    players: rowsOf(players, seats),
    cards: rowsOf(cards, lists.cardIds.length),
    options: rowsOf(options, lists.optionCardIds.length),
    ...Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, [...list]])),
  };
}

/** Writes the turns of one game, each with the lines of the log that its seat has not had yet. */
export class TurnWriter {
  readonly id: string | number;
  private readonly linesSent = new Map<Seat, number>();

  constructor(id: string | number) {
    this.id = id;
  }

  async write(turn: Omit<Turn, 'fork'>, send: Parts): Promise<object> {
    const { seat } = turn;
    const brief = ({ key, kind }: { key: string; kind?: string }) => ({ key, kind });
    const encoder = send.includes('encoding') ? await import('../../api/library.ts') : undefined;
    return {
      id: this.id,
      seat,
      options: send.includes('prompt') ? turn.options : turn.options.map(brief),
      prompt: send.includes('prompt') ? turn.prompt : undefined,
      view: send.includes('view') ? turn.view : undefined,
      log: send.includes('log') ? this.newLines(turn) : undefined,
      encoding: encoder && asLists(encoder.encode(turn)),
    };
  }

  private newLines({ seat, log }: Omit<Turn, 'fork'>): readonly string[] {
    const sent = this.linesSent.get(seat);
    this.linesSent.set(seat, log.length);
    return log.slice(sent);
  }
}

/** Nothing, if the line is not JSON. Trimming drops a byte order mark too. */
export function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}
