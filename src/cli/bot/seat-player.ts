/** Plays one seat of one online table to the end of its match, on a connection of its own. */
import { setTimeout as pause } from 'node:timers/promises';
import { InputError } from '../../core/input-error.ts';
import { type Client, ConnectionLost } from '../../protocol/client.ts';
import type { TableView } from '../../protocol/messages.ts';
import { RemoteTable, type Sighting } from '../../protocol/remote-table.ts';
import type { Move, Snapshot } from '../../table/client.ts';
import type { GameId } from '../../table/games.ts';
import type { Thinker } from './thinker.ts';

/** Enough for a round of Unlimited or a turn of Star Realms, from whose start a fork is built. */
const VIEWS_KEPT = 80;
/** After a refusal, which is nearly always for going too fast. */
const PAUSE_MS = 250;
const MOST_REFUSALS = 40;

export interface Sitting {
  readonly client: Client;
  readonly table: string;
  readonly game: GameId;
  readonly deck: unknown;
  readonly thinker: Thinker;
  say(line: string): void;
}

export class SeatPlayer {
  private readonly sitting: Sitting;
  private sighting: Sighting = { at: 0 };
  private seen: { view: unknown; key?: string }[] = [];
  /** The last snapshot to which an answer was taken. It stays in sight until the next one arrives. */
  private answered: Snapshot | undefined;
  private wake = (): void => {};

  constructor(sitting: Sitting) {
    this.sitting = sitting;
  }

  /** Resolves with the table once its match is over, or with nothing once `signal` aborts. */
  async play(signal: AbortSignal): Promise<TableView | undefined> {
    const { client, table: id } = this.sitting;
    const stopWatching = new RemoteTable(client, id).open((sighting) => this.hear(sighting));
    const wake = (): void => this.wake();
    signal.addEventListener('abort', wake);
    try {
      await client.open();
      for (let refusals = 0; !signal.aborted; ) {
        const { sighting } = this;
        if (sighting.table?.phase === 'over' || sighting.table?.phase === 'closed') return sighting.table;
        try {
          if (sighting.table) await this.act(sighting.table);
          refusals = 0;
        } catch (error) {
          const mayPass =
            error instanceof ConnectionLost || (error instanceof InputError && ++refusals < MOST_REFUSALS);
          if (!mayPass) throw error;
          await pause(PAUSE_MS);
          continue;
        }
        if (sighting === this.sighting && !signal.aborted) await new Promise<void>((resolve) => (this.wake = resolve));
      }
      return undefined;
    } finally {
      signal.removeEventListener('abort', wake);
      stopWatching();
      client.close();
    }
  }

  private hear(sighting: Sighting): void {
    const [before, now] = [this.sighting.table, sighting.table];
    if (before?.gameNumber !== now?.gameNumber) this.seen = [];
    if (now?.snapshot && now.snapshot !== before?.snapshot)
      this.seen = [...this.seen.slice(1 - VIEWS_KEPT), { view: now.snapshot.view }];
    this.sighting = sighting;
    this.wake();
  }

  private async act(view: TableView): Promise<void> {
    const { client, table } = this.sitting;
    const { seat, seats, phase, takeBack, snapshot, gameNumber: game } = view;
    if (seat === undefined || client.connection.status !== 'online') return;
    if (phase === 'between' && !seats[seat]?.ready) await client.ask({ type: 'ready', table, game });
    else if (seats[seat]?.standIn) await client.ask({ type: 'resume', table });
    else if (takeBack?.waitingFor.includes(seat))
      await client.ask({ type: 'answer-take-back', table, id: takeBack.id, agree: false });
    else if (phase === 'playing' && snapshot?.prompt && snapshot !== this.answered)
      await this.answer(view, seat, snapshot, snapshot.prompt);
  }

  private async answer(
    view: TableView,
    seat: number,
    snapshot: Snapshot,
    prompt: NonNullable<Snapshot['prompt']>,
  ): Promise<void> {
    const { table, game, deck, thinker, say } = this.sitting;
    const { seen } = this;
    const { seq, log } = snapshot;
    const told = { seat, variant: view.terms.variant, deck, seen, prompt, log };
    const verdict = await thinker.think(game, { id: `${table}:${view.gameNumber}`, told });
    if (typeof verdict === 'object') {
      say(`${verdict.fault}, and so loses this game.`);
      await this.send(view, seq, { type: 'concede' });
      return;
    }
    const key = verdict ?? `${prompt.options[0]?.key}`;
    if (verdict === undefined)
      say(`This question could not be forked and the agent gave no answer, so it takes ${key}.`);
    const latest = seen.at(-1);
    // Noted first, since the next view may arrive before the reply, or the reply be lost.
    if (latest) latest.key = key;
    if (await this.send(view, seq, { type: 'answer', key })) this.answered = snapshot;
    else if (latest) latest.key = undefined;
  }

  /** A move that is refused for coming too fast is sent again, without thinking again. */
  private async send({ id: table, gameNumber: game }: TableView, seq: number, move: Move): Promise<boolean> {
    for (let refusals = 1; ; refusals++) {
      try {
        return (await this.sitting.client.ask({ type: 'move', table, game, seq, move })).applied;
      } catch (error) {
        if (!(error instanceof InputError && error.message.startsWith('Too many')) || refusals > MOST_REFUSALS)
          throw error;
        await pause(PAUSE_MS);
      }
    }
  }
}
