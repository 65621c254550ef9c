/** What happens in a room without a player: its bots answer, and its deadlines are enforced. */
import { setTimeout as sleep } from 'node:timers/promises';
import { NOBODY, type Payer } from '../budgets.ts';
import type { Services } from '../services.ts';
import type { LastSeen } from '../storage/presence.ts';
import { BotSideboard } from './bot-sideboard.ts';
import { deadlineOf, enforceDeadline, isTimed } from './due.ts';
import type { Edit } from './edit.ts';
import type { LiveRoom } from './live-room.ts';
import { isAbandoned } from './playing.ts';

export interface Stage {
  change<T>(make: (edit: Edit, seen: LastSeen) => T, payer: Payer): Promise<T>;
  /** One of these ends each run, and must lead to `plan` or `runAfter`. */
  ran(): void;
  failed(error: unknown): void;
}

export class Autoplay {
  private readonly services: Services;
  private readonly stage: Stage;
  private readonly sideboard: BotSideboard;
  private timer: NodeJS.Timeout | undefined;
  private dueAt = 0;
  private botIsThinking = false;
  /** The step in which a bot last answered. It pauses only before the first answer of a step, and thinks meanwhile. */
  private botStep = -1;
  private stopped = false;

  constructor(services: Services, stage: Stage) {
    this.services = services;
    this.stage = stage;
    this.sideboard = new BotSideboard(services, stage);
  }

  get isThinking(): boolean {
    return this.botIsThinking || this.sideboard.isThinking;
  }

  get isPlanned(): boolean {
    return this.timer !== undefined;
  }

  plan(live: LiveRoom): void {
    const { summary, table } = live;
    if (!this.stopped) this.sideboard.plan(live);
    const { limits, uptime } = this.services;
    const deadline = isTimed(summary, table) ? deadlineOf(summary, limits) : undefined;
    const isBotDue = summary.state.phase === 'playing' && table?.botTurn && !this.botIsThinking;
    this.runAfter(isBotDue ? 0 : Math.max(20, (deadline?.at ?? Infinity) - uptime.now()));
  }

  /** It may run sooner: every move puts a deadline off, and a run that finds nothing due is rare and harmless. */
  runAfter(wait: number): void {
    const dueAt = performance.now() + wait;
    if (this.timer && this.dueAt <= dueAt && wait < Infinity) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (wait === Infinity || this.stopped) return;
    this.dueAt = dueAt;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.run().then(this.stage.ran, this.stage.failed);
    }, wait);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private async run(): Promise<void> {
    const bot = await this.stage.change((edit, seen) => {
      if (!enforceDeadline(edit) && isAbandoned(edit, seen)) edit.halt({ how: 'abandoned' });
      if (this.botIsThinking || edit.state.phase !== 'playing' || !edit.table) return undefined;
      const task = edit.table.botTask();
      const { stepCount, game, seq } = edit.table;
      const pauseMs = stepCount === this.botStep ? 0 : edit.limits.botPauseMs * (game.pause ?? 1);
      return task && { task, state: edit.state, seq, pauseMs };
    }, NOBODY);
    if (!bot) return;
    const { task, state, seq, pauseMs } = bot;
    const { bots, budgets } = this.services;
    this.botIsThinking = true;
    try {
      const paused = sleep(pauseMs, undefined, { ref: false });
      // The host seated the bots, so their thinking and their moves count as the host's.
      const move = { type: 'answer', key: await bots.think(state.host, task) } as const;
      const play = (edit: Edit): void => {
        if (edit.state.phase !== 'playing' || edit.state.games !== state.games || edit.table?.seq !== seq) return;
        // Its person may have come back meanwhile.
        if (edit.table.players[task.seat]?.bot === undefined) return;
        this.botStep = edit.table.stepCount;
        edit.play(task.seat, move);
      };
      await paused;
      await budgets.inTurn(state.host, undefined, (payer) => this.stage.change(play, payer));
    } finally {
      this.botIsThinking = false;
    }
  }
}
