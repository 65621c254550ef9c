/** The one place where what a viewer may not know is taken out. */
import { at } from '../../core/at.ts';
import type { Viewer } from '../../core/rules.ts';
import { capitalized } from '../../core/text.ts';
import { type Ability, type Card, factionNames } from '../card.ts';
import { HEAD_STARTS } from '../extras.ts';
import { defenseOf, isGuarded } from '../rules/combat.ts';
import { authorityOf, spendable } from '../rules/pools.ts';
import { priceOf, rowSize } from '../rules/prices.ts';
import { isKnownInDeck } from '../rules/redeal.ts';
import { isEmperor } from '../rules/seating.ts';
import type { InPlay, Player, State } from '../rules/state.ts';
import type { BossView, InPlayView, MissionView, PlayerView, RealmsView } from './shapes.ts';

const ids = (cards: readonly Card[]): string[] => cards.map((card) => card.id);

function inPlayView(state: State, player: Player, entry: InPlay): InPlayView {
  const { card, face, factions, unlocked, used } = entry;
  const isOpen = ({ bit, effect }: Ability): boolean =>
    (unlocked & bit) !== 0 && (effect.needs?.holds({ state, player, entry }) ?? true);
  return {
    card: card.id,
    ...(face !== card && { copying: face.id }),
    factions: factionNames(factions),
    abilities: face.abilities.map((ability) => (used & ability.bit ? 'used' : isOpen(ability) ? 'ready' : 'locked')),
    ...(card.isBase && player.armor !== 0 && { defense: defenseOf(card, player) }),
  };
}

function knownTop(player: Player, byOwner: boolean): string[] {
  const top: string[] = [];
  for (let i = player.deck.length - 1; isKnownInDeck(player, i, byOwner); i--) top.push(at(player.deck, i).id);
  return top;
}

function missionView({ id, goal }: Card, player: Player): MissionView {
  const steps = goal?.steps ?? 1;
  return { card: id, progress: Math.min(steps, goal?.progress(player) ?? 0), steps };
}

function pricesFor(state: State, player: Player): Pick<PlayerView, 'prices'> {
  const offered = [...state.row, ...player.reserved];
  const prices = offered.map((card, place) =>
    card ? priceOf(state, player, card, place < state.row.length ? place : undefined) : 0,
  );
  return offered.some((card, place) => card && card.cost !== prices[place]) ? { prices } : {};
}

const faction = (factions: number): string => factionNames(factions).join('');

function playerView(state: State, player: Player, viewer: Viewer): PlayerView {
  const { seat, hand, deck, tally } = player;
  const { seating } = state;
  const open = viewer === 'all' || viewer === seat;
  return {
    seat,
    team: at(seating.teamOf, seat),
    ...(seating.setup.format === 'emperor' && { role: isEmperor(seating, seat) ? 'Emperor' : 'Admiral' }),
    authority: authorityOf(state, seat),
    trade: spendable(state, player, 'trade'),
    combat: spendable(state, player, 'combat'),
    acting: player.acting && !state.result,
    out: player.out,
    guarded: isGuarded(state, seat),
    prey: player.reach.players,
    owes: Math.min(player.owes, hand.length),
    handSize: hand.length,
    ...(open && { hand: ids(hand).sort(), gambits: ids(player.gambits) }),
    deckSize: deck.length,
    unseen: ids(open ? deck : [...deck, ...hand]).sort(),
    onTop: knownTop(player, open),
    discard: ids(player.discard),
    inPlay: player.inPlay.map((entry) => inPlayView(state, player, entry)),
    gambitCount: player.gambits.length,
    notes: [
      ...(player.loyalty ? [`${faction(player.loyalty)} cards cost 1 less`] : []),
      ...tally.heroAllies.map((ally) => `${faction(ally)} ally`),
      ...tally.phantoms.map((phantom) => `One more ${faction(phantom)} card`),
      ...tally.coupons.map((coupon) => `The next ${faction(coupon)} card costs 1 less`),
      ...tally.redirects.map(({ text }) => capitalized(text)),
    ],
    ...(player.commander && { commander: player.commander.id }),
    ...(seating.setup.missions && { completed: ids(player.completed) }),
    ...(seating.setup.missions && open && { missions: player.missions.map((mission) => missionView(mission, player)) }),
    ...(player.reserved.length > 0 && { reserved: ids(player.reserved) }),
    ...(state.bargains && pricesFor(state, player)),
  };
}

function bossView({ boss, round, seating }: State): { boss?: BossView } {
  const { difficulty } = seating.setup;
  if (!boss || !difficulty) return {};
  const { card, authority, devoured, lastTurn } = boss;
  const turnsAway = Math.max(1, HEAD_STARTS[difficulty] - round + 1);
  return { boss: { card: card.id, difficulty, authority, devoured: ids(devoured), turnsAway, lastTurn } };
}

export function viewOf(state: State, viewer: Viewer): RealmsView {
  const { format, sets } = state.seating.setup;
  return {
    format,
    sets,
    round: state.round,
    active: state.active,
    players: state.players.map((player) => playerView(state, player, viewer)),
    row: state.row.map((card) => card?.id ?? null),
    explorers: state.explorers,
    tradeDeck: ids(state.tradeDeck).sort(),
    scrapHeap: ids(state.scrapHeap),
    ...(state.scenario && { scenario: state.scenario.id }),
    ...(state.row.length > rowSize(state) && { extraSlot: rowSize(state) }),
    ...bossView(state),
  };
}
