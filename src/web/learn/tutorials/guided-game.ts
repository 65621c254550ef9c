/** A tutorial being played. It holds back a move that would spoil the script, until the learner chooses to go alone. */
import { at } from '../../../core/at.ts';
import type { Move, Snapshot, TableClient } from '../../../table/client.ts';
import { LocalTable } from '../../../table/local-table.ts';
import type { Table } from '../../../table/table.ts';
import { answersIn, LEARNER, openPractice } from '../practice-table.ts';
import { Place, type Tutorial } from './tutorial.ts';

/** Hears of each answer that is held back, and of when. */
type OnStray = (key: string, seq: number) => void;

export class GuidedGame implements TableClient {
  private readonly local: LocalTable;
  /** The guide has been dismissed: any move goes, and a real bot plays the opponent. */
  alone = false;
  private readonly tutorial: Tutorial;
  private readonly table: Table;
  private readonly onStray: OnStray;
  private closed = false;
  private replies: readonly string[] = [];

  /** The steps before `from` are played at once. */
  constructor(tutorial: Tutorial, from: number, onStray: OnStray) {
    this.tutorial = tutorial;
    this.onStray = onStray;
    this.table = openPractice(tutorial.game, tutorial.start, () => (this.alone ? undefined : this.replies));
    for (const step of tutorial.steps.slice(0, from)) {
      this.replies = step.reply ?? [];
      for (const key of step.do ?? []) {
        this.table.play(LEARNER, { type: 'answer', key });
        while (this.table.playBot());
      }
    }
    this.local = new LocalTable(this.table, { save: () => undefined, botPause: 0 });
  }

  set botPause(pause: number) {
    this.local.botPause = pause;
  }

  get place(): Place {
    const given = answersIn(this.local.record()).flatMap(([seat, key]) => (seat === LEARNER ? [key] : []));
    return new Place(this.tutorial, given);
  }

  /** The answer to give now, if the learner is being asked. */
  get nextKey(): string | undefined {
    const options = this.table.prompt(LEARNER)?.options ?? [];
    return this.place.wanted.find((wanted) => options.some(({ key }) => key === wanted));
  }

  subscribe(listener: (snapshot: Snapshot) => void): () => void {
    return this.local.subscribe(listener);
  }

  async send(move: Move, seq: number): Promise<void> {
    if (move.type === 'answers' && !this.alone) return this.sendSingly(move.keys, seq);
    if (move.type === 'answer' && !this.alone && !this.table.isStale(LEARNER, move, seq)) {
      const { place } = this;
      if (!place.allows(move.key)) return this.onStray(move.key, this.table.seq);
      this.replies = at(this.tutorial.steps, place.task).reply ?? [];
    }
    await this.local.send(move, seq);
  }

  /** Each pick of a run must be one that the task allows. */
  private async sendSingly(keys: readonly string[], seq: number): Promise<void> {
    for (const [index, key] of keys.entries()) {
      const before = this.table.seq;
      if (index > 0 && !this.table.prompt(LEARNER)?.options.some((option) => option.key === key)) return;
      await this.send({ type: 'answer', key }, index === 0 ? seq : before);
      if (this.table.seq === before) return;
    }
  }

  /** Gives the answers that the present task still needs. */
  async doTask(): Promise<void> {
    const { task } = this.place;
    for (let key = this.nextKey; key && !this.closed && this.place.task === task; key = this.nextKey)
      await this.send({ type: 'answer', key }, this.table.seq);
  }

  close(): void {
    this.closed = true;
    this.local.close();
  }

  /** Dismisses the guide, and makes the move that it held back. */
  async goAlone(key: string | undefined): Promise<void> {
    this.alone = true;
    if (key) await this.local.send({ type: 'answer', key }, this.table.seq);
  }
}
