/** A game between steps. Piles hold the shared `Card` objects, so a copy is a few short slices. */
import { copyEach, emptyList, NONE } from '../../core/lists.ts';
import type { Result, Seat } from '../../core/rules.ts';
import type { Ability, Card, Factions, Filter } from '../card.ts';
import type { BossMove } from '../special-cards.ts';
import type { Reach, Seating } from './seating.ts';

export interface InPlay {
  readonly card: Card;
  /** Whose abilities it has: its own, or those of the card that it has copied. */
  face: Card;
  factions: Factions;
  /** Bits of `face.abilities`. */
  unlocked: number;
  used: number;
}

export type Destination = 'discard' | 'shuffled' | 'deck' | 'hand' | 'play';

/** "The next ship that you acquire this turn goes on top of your deck", and the like. */
export interface Redirect {
  readonly filter: Filter;
  readonly to: Destination;
  readonly optional: boolean;
  readonly text: string;
}

/** The ally abilities used this turn, the last first. A chain, so that copies of a game share it. */
export interface AllyUse {
  readonly face: Card;
  readonly ability: Ability;
  readonly earlier: AllyUse | undefined;
}

/** What a player has done this turn. The rare lists are replaced rather than changed, so they cost nothing unused. */
export interface Tally {
  readonly played: Card[];
  /** The factions picked for unaligned ships as they were played. */
  pickedFactions: readonly Factions[];
  heroAllies: readonly Factions[];
  redirects: readonly Redirect[];
  /** Cards in the scrap heap that come back when the turn ends. */
  returning: readonly Card[];
  scrappedFromPiles: number;
  scrappedFromPlay: number;
  allyUses: AllyUse | undefined;
  /** The factions of which the player counts one more card as in play, an entry for each card. */
  phantoms: readonly Factions[];
  /** Each takes 1 off the next card of its faction that is acquired. */
  coupons: readonly Factions[];
  /** From the player's own pools, so that what was gained is this and what is left. */
  tradeSpent: number;
  combatSpent: number;
  authorityGained: number;
  /** The factions of the ships played beside a base of the same faction. Kept only for those with missions. */
  escorted: Factions;
  /** The bits of `ONCE` that are spent. */
  once: number;
}

/** What happens at most once in a player's turn. */
export const ONCE = { acquisition: 1, mission: 2, slotDiscount: 4, insteadOfScrap: 8 } as const;

export interface Player {
  readonly seat: Seat;
  /** The top card is last. */
  deck: Card[];
  /** For each card that was put on top of the deck, the top one last: whether everybody saw it, or only its owner. */
  stacked: boolean[];
  hand: Card[];
  discard: Card[];
  inPlay: InPlay[];
  /** Face down. */
  gambits: Card[];
  trade: number;
  combat: number;
  /** Discards to settle when their turn starts. */
  owes: number;
  /** It is their turn, and they have not ended it. */
  acting: boolean;
  out: boolean;
  reach: Reach;
  tally: Tally;
  commander: Card | undefined;
  handSize: number;
  /** Added to the defense of their bases. */
  armor: number;
  /** The faction whose cards cost them 1 less. */
  loyalty: Factions;
  /** The missions that are still secret, and those shown. Like `reserved`, they are replaced and never changed. */
  missions: readonly Card[];
  completed: readonly Card[];
  /** Cards set aside from the trade row, which only this player can acquire. */
  reserved: readonly Card[];
}

/** The opponent in a challenge. It is replaced and never changed. */
export interface Boss {
  readonly card: Card;
  readonly authority: number;
  readonly devoured: readonly Card[];
  /** The players can still have the trade row dealt again. */
  readonly newRowLeft: boolean;
  readonly lastTurn: readonly BossMove[];
}

export interface State {
  readonly seating: Seating;
  readonly players: readonly Player[];
  /** Indexed by `seating.head`, since a Hydra team has one total. */
  readonly authority: number[];
  tradeDeck: Card[];
  readonly row: (Card | undefined)[];
  explorers: number;
  readonly scrapHeap: Card[];
  spareGambits: Card[];
  /** An entry for each point of combat that a shield has stopped this turn, naming attacker and target. */
  absorbed: number[];
  /** The team that started, and the team whose turn it is. Outside team formats a team is one seat. */
  first: number;
  active: number;
  /** 0 before the deal. */
  round: number;
  /** The turns begun by all players together. */
  turns: number;
  actions: number;
  /** Nothing has been done yet this turn. */
  fresh: boolean;
  /** What the next step is: a player's action, what a scenario does as a turn begins, or the boss's turn. */
  due: 'action' | 'opening' | 'boss';
  scenario: Card | undefined;
  /** For each slot of the trade row, how much is taken off its card's cost. Empty until there is any. */
  markers: readonly number[];
  boss: Boss | undefined;
  /** False if every card is sure to cost what it says, which spares working prices out at each action. */
  bargains: boolean;
  result: Result | undefined;
}

export const newTally = (): Tally => ({
  played: emptyList(),
  pickedFactions: NONE,
  heroAllies: NONE,
  redirects: NONE,
  returning: NONE,
  scrappedFromPiles: 0,
  scrappedFromPlay: 0,
  allyUses: undefined,
  phantoms: NONE,
  coupons: NONE,
  tradeSpent: 0,
  combatSpent: 0,
  authorityGained: 0,
  escorted: 0,
  once: 0,
});

export const inPlay = (card: Card): InPlay => ({
  card,
  face: card,
  factions: card.factions,
  unlocked: card.freeAbilities,
  used: 0,
});

// Copies name every field. A spread would give them other hidden shapes than new objects have, and slow all the rules.

const copyInPlay = ({ card, face, factions, unlocked, used }: InPlay): InPlay => ({
  card,
  face,
  factions,
  unlocked,
  used,
});

const copyTally = (tally: Tally): Tally => ({
  played: tally.played.slice(),
  pickedFactions: tally.pickedFactions,
  heroAllies: tally.heroAllies,
  redirects: tally.redirects,
  returning: tally.returning,
  scrappedFromPiles: tally.scrappedFromPiles,
  scrappedFromPlay: tally.scrappedFromPlay,
  allyUses: tally.allyUses,
  phantoms: tally.phantoms,
  coupons: tally.coupons,
  tradeSpent: tally.tradeSpent,
  combatSpent: tally.combatSpent,
  authorityGained: tally.authorityGained,
  escorted: tally.escorted,
  once: tally.once,
});

const copyPlayer = (player: Player): Player => ({
  seat: player.seat,
  deck: player.deck.slice(),
  stacked: player.stacked.slice(),
  hand: player.hand.slice(),
  discard: player.discard.slice(),
  inPlay: copyEach(player.inPlay, copyInPlay),
  gambits: player.gambits.slice(),
  trade: player.trade,
  combat: player.combat,
  owes: player.owes,
  acting: player.acting,
  out: player.out,
  reach: player.reach,
  tally: copyTally(player.tally),
  commander: player.commander,
  handSize: player.handSize,
  armor: player.armor,
  loyalty: player.loyalty,
  missions: player.missions,
  completed: player.completed,
  reserved: player.reserved,
});

export const copyState = (state: State): State => ({
  seating: state.seating,
  players: copyEach(state.players, copyPlayer),
  authority: state.authority.slice(),
  tradeDeck: state.tradeDeck.slice(),
  row: state.row.slice(),
  explorers: state.explorers,
  scrapHeap: state.scrapHeap.slice(),
  spareGambits: state.spareGambits.slice(),
  absorbed: state.absorbed.slice(),
  first: state.first,
  active: state.active,
  round: state.round,
  turns: state.turns,
  actions: state.actions,
  fresh: state.fresh,
  due: state.due,
  scenario: state.scenario,
  markers: state.markers,
  boss: state.boss,
  bargains: state.bargains,
  result: state.result,
});

/** Every card of the player's, in play or not. */
export const ownedBy = ({ hand, deck, discard, inPlay }: Player): Card[] => [
  ...hand,
  ...deck,
  ...discard,
  ...inPlay.map(({ card }) => card),
];
