/** A position made from a view alone, so that it can hold nothing that the viewer does not know. */
import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import type { CardView, InPlayView, PileView, SideView, View } from '../view/shapes.ts';
import { CREDIT, FORCE, type Holder, type OwnedCard, type Position, type SidePosition } from './position.ts';

/** Takes the place of any card that is unknown or does not matter. It has no text and no aspect. */
export const STAND_IN = 'underworld-thug';

const owned = ({ id, owner }: CardView): OwnedCard => ({ card: id, owner });

const holderOf = ({ id, damage, upgrades, captured }: InPlayView): Holder => ({
  card: id,
  damage,
  upgrades: upgrades.map((upgrade) => ({
    ...owned(upgrade),
    controller: upgrade.controller,
    ...(upgrade.captured.length > 0 && { captured: upgrade.captured.map(owned) }),
  })),
  captured: captured.map(owned),
});

function sideSeen(side: SideView, seat: Seat): SidePosition {
  const filled = ({ cards, count }: PileView): OwnedCard[] => [
    ...cards.map(owned),
    ...Array.from({ length: count - cards.length }, () => ({ card: STAND_IN, owner: seat })),
  ];
  const ids = (pile: PileView): string[] => filled(pile).map(({ card }) => card);
  const leaders = side.leaders.map(({ id, exhausted, deployed, epicUsed, flipped }) => ({
    card: id,
    exhausted: exhausted && !deployed,
    deployed,
    epicUsed,
    flipped: flipped && !deployed,
  }));
  return {
    base: { ...holderOf(side.base), epicUsed: side.base.epicUsed },
    leader: at(leaders, 0),
    ...(leaders[1] && { secondLeader: leaders[1] }),
    ...(side.eliminated && { eliminated: true }),
    hand: ids(side.hand),
    discard: ids(side.discard),
    deck: ids(side.deck),
    force: side.markers.some((marker) => marker.id === FORCE),
    credits: side.markers.filter((marker) => marker.id === CREDIT).length,
    resources: { ready: side.resources.ready, cards: filled(side.resources) },
    units: side.units.map((unit) => {
      const { arena, owner, exhausted, power, hp } = unit;
      return { ...holderOf(unit), arena, owner, exhausted, power, hp };
    }),
  };
}

/** Whatever the view's phase, the position is in the action phase, as every position is. It has no lasting effects. */
export function positionSeen(view: View): Position {
  const { active, initiative, initiativeTaken, passed, sides, format, passers, counters, lastPhase } = view;
  const players = sides.map(sideSeen);
  return {
    phase: 'action',
    active,
    initiative,
    initiativeTaken,
    passed,
    ...(format && { format, passers, counters, lastPhase }),
    winner: undefined,
    players,
    lasting: [],
  };
}
