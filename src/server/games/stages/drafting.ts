/** A draft pod, with its pick clock. */
import { z } from 'zod';
import type { Seat } from '../../../core/rules.ts';
import { check } from '../../../protocol/requests.ts';
import { shippedRatings } from '../../../table/shipped-ratings.ts';
import type { BoosterSet } from '../../../unlimited/limited/booster-sets.ts';
import { pickTimeShare } from '../../../unlimited/limited/draft.ts';
import {
  draftedPool,
  openPod,
  type Pod,
  podView,
  waitingIn,
  withBotIn,
  withPick,
  withTimeUp,
} from '../../../unlimited/limited/pod.ts';
import type { DraftingView } from '../../../unlimited/limited/variants.ts';
import type { Staging } from '../staging.ts';
import type { Holding } from './building.ts';

export interface Drafting extends Pod {
  /** The people whose last pick was the clock's. At a second in a row a bot takes over, so that the rest need not wait. */
  readonly lapsed: readonly Seat[];
}

const action = z.union([z.strictObject({ card: z.string().max(100) }), z.strictObject({ back: z.literal(true) })], {
  error: 'An action in a draft is { card } or { back: true }.',
});

const without = (seats: readonly Seat[], seat: Seat): Seat[] => seats.filter((other) => other !== seat);

export const drafting = (set: BoosterSet): Staging<Drafting, Holding | null> => ({
  begin: (decks, bots, seed) => ({
    ...openPod({ set, seats: decks.length }, bots, seed, shippedRatings()),
    lapsed: [],
  }),
  turn: ({ draft }) => draft.turn,
  waitingFor: waitingIn,
  act(stage, seat, json) {
    const asked = check(action, json, 'The action');
    const lapsed = without(stage.lapsed, seat);
    const here = stage.bots.includes(seat) ? { ...stage, bots: without(stage.bots, seat), lapsed } : stage;
    const pod = 'card' in asked ? withPick(here, seat, stage.draft.turn, asked.card, shippedRatings()) : here;
    return pod === stage ? stage : { ...pod, lapsed };
  },
  patience: ({ draft }, allowance) => Math.round(allowance * pickTimeShare(draft.turn)),
  timeUp(stage) {
    const late = waitingIn(stage);
    const gone = late.filter((seat) => stage.lapsed.includes(seat));
    const picked = withTimeUp(stage, shippedRatings());
    return { ...gone.reduce((pod, seat) => withBotIn(pod, seat, shippedRatings()), picked), lapsed: late };
  },
  view: (stage, seat): DraftingView => ({ kind: 'drafting', ...podView(stage, seat), bots: stage.bots }),
  pod: {
    withBotIn: (stage, seat) =>
      stage.bots.includes(seat) ? stage : { ...stage, ...withBotIn(stage, seat, shippedRatings()) },
    variant: { format: 'drafted', set },
    deckOf: (stage, seat) => ({ pool: draftedPool(stage, seat) }),
  },
});
