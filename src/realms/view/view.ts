/** The one place where what a viewer may not know is taken out. */
import { at } from '../../core/at.ts';
import type { Viewer } from '../../core/rules.ts';
import { capitalized } from '../../core/text.ts';
import { type Card, factionNames } from '../card.ts';
import { isGuarded } from '../rules/combat.ts';
import { authorityOf, spendable } from '../rules/pools.ts';
import { isKnownInDeck } from '../rules/redeal.ts';
import { isEmperor } from '../rules/seating.ts';
import type { InPlay, Player, State } from '../rules/state.ts';
import type { InPlayView, PlayerView, RealmsView } from './shapes.ts';

const ids = (cards: readonly Card[]): string[] => cards.map((card) => card.id);

function inPlayView({ card, face, factions, unlocked, used }: InPlay): InPlayView {
  return {
    card: card.id,
    ...(face !== card && { copying: face.id }),
    factions: factionNames(factions),
    abilities: face.abilities.map(({ bit }) => (used & bit ? 'used' : unlocked & bit ? 'ready' : 'locked')),
  };
}

function knownTop(player: Player, byOwner: boolean): string[] {
  const top: string[] = [];
  for (let i = player.deck.length - 1; isKnownInDeck(player, i, byOwner); i--) top.push(at(player.deck, i).id);
  return top;
}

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
    inPlay: player.inPlay.map(inPlayView),
    gambitCount: player.gambits.length,
    notes: [
      ...tally.heroAllies.map((faction) => `${factionNames(faction).join('')} ally`),
      ...tally.redirects.map(({ text }) => capitalized(text)),
    ],
  };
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
  };
}
