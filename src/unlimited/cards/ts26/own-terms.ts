/** Terms that only one card of this set needs. */
import { ifYouDo } from '../../terms/flow.ts';
import type { Effect } from '../../terms/shapes.ts';
import { term } from '../../terms/tree.ts';

/** "If they do" within `forEachPlayer`, where all of them decide before anything follows. */
export const forEachWhoDoes = term(
  'forEachWhoDoes',
  (offer: Effect, reward: Effect): Effect => ({
    ...ifYouDo(offer, reward),
    prepare(scope) {
      const outcome = offer.run(scope);
      return () => (outcome.done ? reward.run(scope) : outcome);
    },
  }),
);
