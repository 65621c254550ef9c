/** Plot (7.5.19): deploying a leader lets its controller play the Plot cards among their resources. */

import { gather } from '../../core/lists.ts';
import type { Triggered } from './ability.ts';
import { type Card, hasKeyword, isPresent } from './card.ts';
import { EventKind, eventOf, Tag } from './events.ts';
import { openPile } from './inert-cards.ts';
import { Keyword } from './keywords.ts';
import { playCard } from './play-card.ts';
import { playsOf } from './pricing.ts';
import { ask } from './questions.ts';
import { DONE, SKIPPED } from './scope.ts';
import { type Game, sideOf } from './state.ts';

const TEXT = 'you may play a card with Plot from your resources';

const plot: Triggered = {
  kind: 'triggered',
  keyword: Keyword.Plot,
  events: 0,
  timings: [],
  heading: { say: () => 'Plot' },
  repeats: true,
  matches: () => false,
  say: () => '**Plot:** You may play a card with Plot from your resources.',
  effect: {
    intent: 1,
    say: () => TEXT,
    can: () => true,
    run({ game, seat, self, event }) {
      const cards = (event?.others ?? []).filter(
        (card) => isPresent(card) && card.controller === seat && hasKeyword(card, Keyword.Plot),
      );
      const plays = gather(cards, (card) => playsOf(game, seat, card, { tags: Tag.plotted }));
      const play = ask(
        game,
        { kind: 'play', seat, source: self, term: TEXT, options: [...plays, 'done' as const] },
        true,
      );
      if (play === 'done') return SKIPPED;
      playCard(game, play);
      return DONE;
    },
  },
};

/** One trigger stands for all such cards and comes whether or not there are any, so that it betrays none. */
export function offerPlot(game: Game, leader: Card): void {
  if (!game.features.plot) return;
  const event = eventOf(game, EventKind.deployed, leader.owner, leader);
  event.others = [...openPile(sideOf(game, leader.owner), 'resources')];
  game.waiting.push({ ability: plot, self: leader, seat: leader.owner, event, bindings: undefined });
}
