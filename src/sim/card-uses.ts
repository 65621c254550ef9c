/** What became of each card in a simulated game of Unlimited. */
import { at } from '../core/at.ts';
import { type Card, idOf } from '../unlimited/rules/card.ts';
import { EventKind } from '../unlimited/rules/events.ts';
import type { Game } from '../unlimited/rules/state.ts';
import { type CardUse, noUse } from './tally.ts';

/** With the opening hand, the draws of four rounds. */
export const EARLY_DRAWS = 8;

/** Starts watching when the set-up is over. */
export class UseWatch {
  private readonly game: Game;
  private readonly uses: Record<string, CardUse>[];
  private readonly seen: Card[] = [];
  private read = { events: [] as unknown, count: 0 };

  constructor(game: Game) {
    this.game = game;
    this.uses = game.sides.map(() => ({}));
    for (const { hand, resources, deck } of game.sides) {
      for (const card of [...hand, ...resources, ...deck.slice(-EARLY_DRAWS)]) this.tallyOf(card).early = 1;
      this.seen.push(...hand, ...resources);
    }
    const { onEnteringHand } = game;
    game.onEnteringHand = (card) => {
      onEnteringHand?.(card);
      this.seen.push(card);
    };
  }

  afterStep(): void {
    const { history } = this.game;
    for (const { kind, card, seat } of history.slice(history === this.read.events ? this.read.count : 0))
      if (kind === EventKind.played && seat === card.owner) this.tallyOf(card).played++;
    this.read = { events: history, count: history.length };
  }

  /** Call it once. */
  finish(winners: readonly number[]): Record<string, CardUse>[] {
    for (const card of this.seen) {
      const use = this.tallyOf(card);
      use.seen++;
      if (card.zone === 'resources' || card.next?.zone === 'resources') use.resourced++;
    }
    for (const [side, uses] of this.uses.entries())
      for (const use of Object.values(uses)) {
        // A copy may be played again from the discard pile, or straight from the deck.
        use.played = Math.min(use.played, use.seen);
        use.earlyWins = winners.includes(side) ? use.early : 0;
      }
    return this.uses;
  }

  private tallyOf(card: Card): CardUse {
    const uses = at(this.uses, card.owner);
    uses[idOf(card)] ??= noUse();
    return uses[idOf(card)] as CardUse;
  }
}
