import { playableRealms } from '../../../agents/games/realms.ts';
import { at } from '../../../core/at.ts';
import { type Card, EACH_FACTION, factionNames } from '../../../realms/card.ts';
import { CARDS_OF, knownCard } from '../../../realms/cards/catalogue.ts';
import { type Realms, realms } from '../../../realms/realms.ts';
import { MISSIONS_EACH } from '../../../realms/rules/missions.ts';
import type { InPlay, State } from '../../../realms/rules/state.ts';
import type { InPlayView, PlayerView, RealmsView } from '../../../realms/view/shapes.ts';
import { shuffled, without } from './piles.ts';
import type { Rebuilder, Told } from './rebuild.ts';

/** The cards of a hidden pile, those that were seen to leave it first. */
function inOrderOfLeaving(piles: readonly (readonly string[])[], seed: string): string[] {
  let rest = at(piles, 0);
  const gone: string[] = [];
  for (const pile of piles) {
    const leaving = without(rest, pile);
    gone.push(...leaving);
    rest = without(rest, leaving);
  }
  return [...gone, ...shuffled(rest, seed)];
}

function savedPlayer(views: readonly RealmsView[], player: PlayerView, gambits: string[], seed: string): object {
  const { seat, onTop, completed, authority, out, owes, discard, commander, reserved } = player;
  const hidden = without(
    inOrderOfLeaving(
      views.map(({ players }) => at(players, seat).unseen),
      seed,
    ),
    onTop,
  );
  const hand = player.hand ?? hidden.splice(0, player.handSize);
  // A fork deals the others' secret missions again, so any will do.
  const anyMissions = (done: readonly string[]) =>
    CARDS_OF.missions.slice(0, MISSIONS_EACH - done.length).map(({ id }) => id);
  return {
    ...{ authority, out, owes, discard, commander, reserved, hand, completed },
    deck: [...onTop, ...hidden].reverse(),
    stacked: onTop.map(() => true),
    inPlay: player.inPlay.map(({ card }) => card),
    gambits: player.gambits ?? gambits.splice(0, player.gambitCount),
    missions: player.missions?.map(({ card }) => card) ?? (completed && anyMissions(completed)),
  };
}

/** As a turn's start, which `resume` then moves on to the view's place in the turn. */
function checkpointOf(setup: unknown, views: readonly RealmsView[], seed: string): object {
  const view = at(views, 0);
  const { players, round, active, explorers, row, scrapHeap, scenario, boss } = view;
  const shown = [
    ...scrapHeap,
    ...players.flatMap(({ gambits = [], inPlay }) => [...gambits, ...inPlay.map(({ card }) => card)]),
  ];
  const every = realms.start(setup as Realms['setup']).spareGambits.map(({ id }) => id);
  const gambits = shuffled(without(every, shown), seed).sort(
    (a, b) => knownCard(b).abilities.length - knownCard(a).abilities.length,
  );
  return {
    ...{ version: 2, setup, round, active, explorers, row, scrapHeap, scenario },
    ...{ first: 0, turns: (round - 1) * players.length + 1, actions: 0 },
    tradeDeck: inOrderOfLeaving(
      views.map(({ tradeDeck }) => tradeDeck),
      seed,
    ).reverse(),
    players: players.map((player) => savedPlayer(views, player, gambits, seed)),
    spareGambits: gambits,
    boss: boss && { ...boss, newRowLeft: true },
  };
}

function entryOf({ card: id, copying = id, factions, abilities }: InPlayView): InPlay {
  const [card, face] = [knownCard(id), knownCard(copying)];
  const bits = (...states: string[]): number =>
    face.abilities.reduce((all, { bit }, index) => all | (states.includes(at(abilities, index)) ? bit : 0), 0);
  const has = EACH_FACTION.filter((faction) => factionNames(faction).every((name) => factions.includes(name)));
  return {
    card,
    face,
    factions: has.reduce((all, bit) => all | bit, 0),
    unlocked: face.freeAbilities | bits('ready', 'used'),
    used: bits('used'),
  };
}

function resume(state: State, view: RealmsView): void {
  const isShip = ({ type }: Card): boolean => type === 'ship';
  for (const player of state.players) {
    const { acting, trade, combat, inPlay } = at(view.players, player.seat);
    // A view gives each of those who share their pools the sum.
    const isFirst = at(state.seating.sharing, player.seat).every((seat) => seat >= player.seat);
    Object.assign(player, {
      acting,
      trade: isFirst ? trade : 0,
      combat: isFirst ? combat : 0,
      inPlay: inPlay.map(entryOf),
    });
    player.tally.played.push(...player.inPlay.map(({ card }) => card).filter(isShip));
    if (player.tally.played.length > 0) state.fresh = false;
  }
  state.due = 'action';
}

export const realmsRebuilder: Rebuilder<Realms> = {
  playable: playableRealms,
  period: ({ round, active }) => `${round} ${active}`,
  gist: ({ active, row, explorers, players, boss }) =>
    JSON.stringify([
      [active, row, explorers, boss?.authority],
      players.map((player) => [
        [player.authority, player.trade, player.combat, player.acting, player.owes, player.handSize, player.hand],
        player.discard.toSorted(),
        player.inPlay.map(({ card, abilities }) => [card, abilities]),
      ]),
    ]),
  stateAt({ seen, variant }: Told<Realms>, index, seed) {
    const views = seen.slice(index).map(({ view }) => view);
    const state = realms.restore(checkpointOf(variant, views, seed));
    resume(state, at(views, 0));
    return { state };
  },
};
