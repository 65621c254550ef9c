/** A game between steps. Piles hold the shared `Card` objects, so a copy is a few short slices. */
import { copyEach, emptyList, NONE } from '../../core/lists.ts';
import type { Result, Seat } from '../../core/rules.ts';
import type { Card, Factions, Filter } from '../card.ts';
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

export type Destination = 'discard' | 'deck' | 'hand' | 'play';

/** "The next ship that you acquire this turn goes on top of your deck", and the like. */
export interface Redirect {
  readonly filter: Filter;
  readonly to: Destination;
  readonly optional: boolean;
  readonly text: string;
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
}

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
  result: state.result,
});
