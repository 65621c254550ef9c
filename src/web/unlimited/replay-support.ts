import { at } from '../../core/at.ts';
import { cardLink } from '../../core/text.ts';
import { faceOf } from '../../unlimited/catalogue.ts';
import type { Unlimited } from '../../unlimited/unlimited.ts';
import type { PileView } from '../../unlimited/view/shapes.ts';
import type { ReplaySupport } from '../review/replay-support.ts';
import { positions } from './editor/from-games.ts';

const faceDown = <Pile extends PileView>(pile: Pile): Pile => ({ ...pile, cards: [] });

export const replaySupport: ReplaySupport<Unlimited> = {
  veil: (view, seat) => ({
    ...view,
    sides: view.sides.map((side, other) => ({
      ...side,
      deck: faceDown(side.deck),
      ...(other !== seat && { hand: faceDown(side.hand), resources: faceDown(side.resources) }),
    })),
  }),
  handOf: (view, seat) => at(view.sides, seat).hand.cards.map(({ id }) => cardLink(id, faceOf(id).facts.title)),
  positions,
};
