/**
 * A bot's sideboarding. It works on its plan between the games, a block at a time, and its deck follows the plan so far.
 * So it is always ready, and nobody waits for it.
 */
import type { Seat } from '../../core/rules.ts';
import { type Tuning, tuningInquiry } from '../../sim/lab/tuning.ts';
import { NOBODY } from '../budgets.ts';
import type { Services } from '../services.ts';
import type { Stage } from './autoplay.ts';
import type { Edit } from './edit.ts';
import type { LiveRoom } from './live-room.ts';
import type { RoomState } from './state.ts';

/** The bot that has a person to sideboard against, and no stage to build its deck in. */
function seatToSideboard({ phase, stage, seats }: RoomState): Seat | undefined {
  const bots = [...seats.keys()].filter((seat) => seats[seat]?.bot !== undefined);
  return phase === 'between' && stage === undefined && seats.length === 2 && bots.length === 1 ? bots[0] : undefined;
}

function takePlan(edit: Edit, tuning: Tuning): void {
  const { seats } = edit.state;
  const seat = seatToSideboard(edit.state);
  const sitter = seat !== undefined && seats[seat];
  if (!sitter) return;
  const sideboarded = edit.online.botSideboarding?.deckBy(sitter.deck, tuning);
  if (JSON.stringify(sideboarded) !== JSON.stringify(sitter.sideboarded))
    edit.change({ seats: seats.with(seat, { ...sitter, sideboarded }) });
}

export class BotSideboard {
  isThinking = false;
  private readonly services: Services;
  private readonly stage: Stage;
  /** Null once there is no more to do. After a restart the bot keeps the deck that it had. */
  private tuning: Tuning | null | undefined;

  constructor(services: Services, stage: Stage) {
    this.services = services;
    this.stage = stage;
  }

  /** Plays the next block, if one is due. */
  plan({ summary: { state }, online }: LiveRoom): void {
    const seat = seatToSideboard(state);
    if (seat === undefined || this.isThinking || this.tuning === null) return;
    const [own, other] = [state.seats[seat], state.seats[1 - seat]];
    const budget = { unit: 'games', amount: this.services.limits.botSideboardGames } as const;
    if (own?.sideboarded === undefined)
      this.tuning ??= online.botSideboarding?.start(own?.deck, other?.deck, { seed: state.id, budget });
    if (this.tuning) this.think(state.host, this.tuning).then(this.stage.ran, this.stage.failed);
    else this.tuning = null;
  }

  private async think(host: string, before: Tuning): Promise<void> {
    this.isThinking = true;
    // A block that fails is not tried again: the match can go on without it.
    this.tuning = null;
    try {
      const tuning = await this.services.bots.tune(host, before);
      await this.stage.change((edit) => takePlan(edit, tuning), NOBODY);
      if (tuningInquiry.nextBlock(tuning)) this.tuning = tuning;
    } finally {
      this.isThinking = false;
    }
  }
}
