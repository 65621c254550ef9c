/** The game as one viewer may see it. Secrets are stripped here, in piles.ts and in prompts.ts, and nowhere else. */

import { at } from '../../core/at.ts';
import type { EarlierViews, Viewer } from '../../core/rules.ts';
import type { Writable } from '../../core/writable.ts';
import type { Card } from '../rules/card.ts';
import { EventKind } from '../rules/events.ts';
import { NO_INSTRUCTION, priceParts, pricePlay } from '../rules/pricing.ts';
import { type Game, isOut, type Side } from '../rules/state.ts';
import type { Unlimited } from '../unlimited.ts';
import { formatFieldsOf } from './format-fields.ts';
import { influencesIn } from './influences.ts';
import { keptSide, keptSum, type OpenSide } from './kept-views.ts';
import { layersOf } from './layers.ts';
import { openSide } from './open-side.ts';
import { deckView, pileView, resourcesView, sees } from './piles.ts';
import type { CardRef, SideView, Sum, View } from './shapes.ts';

const serialOf = (card: Card): CardRef => card.serial;

function sideView(game: Game, side: Side, viewer: Viewer, open: OpenSide, earlier: SideView | undefined): SideView {
  const view = {
    base: open.base,
    leaders: open.leaders,
    units: open.units,
    hand: pileView(side.hand, viewer, earlier?.hand),
    deck: deckView(game, side, viewer, earlier?.deck),
    discard: pileView(side.discard, viewer, earlier?.discard),
    resources: resourcesView(side, viewer, earlier?.resources),
    markers: open.markers,
    notes: open.notes,
  };
  return keptSide(isOut(game, side.base.controller) ? { ...view, eliminated: true } : view, earlier);
}

function pricesFor(game: Game, viewer: Viewer, earlier: View | undefined): View['prices'] {
  if (typeof viewer !== 'number') return earlier?.prices ?? {};
  const hand = game.sides[viewer]?.hand ?? [];
  const sums = hand.map((card) =>
    keptSum(
      priceParts(pricePlay(game, card.controller, card, undefined, NO_INSTRUCTION)),
      earlier?.prices[card.serial],
    ),
  );
  const isAsBefore = ({ serial }: Card, i: number): boolean => sums[i] === earlier?.prices[serial];
  if (earlier?.sides[viewer]?.hand.count === hand.length && hand.every(isAsBefore)) return earlier.prices;
  const prices: Record<CardRef, Sum> = {};
  for (const [i, { serial }] of hand.entries()) prices[serial] = at(sums, i);
  return prices;
}

export function viewOf(game: Game, viewer: Viewer, earlier?: EarlierViews<Unlimited>): View {
  const { round, phase, active, initiative, initiativeTaken, attack } = game;
  const attacked = game.history.findLast(({ kind, action }) => kind === EventKind.attacks && action === game.actions);
  const influences = influencesIn(game);
  const layers = layersOf(game, (card) => sees(viewer, card));
  const view: Writable<View> = {
    round,
    phase,
    active,
    initiative,
    initiativeTaken,
    passed: game.passers !== 0,
    sides: game.sides.map((side, seat) => {
      const latest = earlier?.latest?.sides[seat];
      const open = (earlier?.isCurrent && latest) || openSide(game, side, influences, latest);
      return sideView(game, side, viewer, open, earlier?.own?.sides[seat]);
    }),
    prices: pricesFor(game, viewer, earlier?.own),
  };
  if (game.ruleset.format) Object.assign(view, formatFieldsOf(game));
  if (layers.length > 0) view.layers = layers;
  if (attack) view.attack = { attacker: attack.attacker.serial, defenders: attack.defenders.map(serialOf) };
  if (attacked)
    view.lastAttack = {
      action: attacked.action,
      attacker: attacked.card.serial,
      defenders: attacked.others.map(serialOf),
    };
  return view;
}
