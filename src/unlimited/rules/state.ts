import { emptyList, gather, NONE } from '../../core/lists.ts';
import type { Host, Result, Seat } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { SetCode } from '../facts.ts';
import type { Ability } from './ability.ts';
import type { Attack } from './attack.ts';
import { type Card, newCard, type Zone } from './card.ts';
import type { Definition } from './definition.ts';
import type { GameEvent } from './events.ts';
import { Facet } from './facets.ts';
import type { Lasting } from './lasting.ts';
import type { Question } from './questions.ts';
import { type Ruleset, TWO_PLAYERS } from './rulesets.ts';
import type { Layer, Waiting } from './triggers.ts';

export interface Side {
  base: Card;
  /** Each leader as it now is: in the base zone, or the same object as among the units or upgrades. */
  leaders: Card[];
  units: Card[];
  hand: Card[];
  /** The top card is the last. Most are stand-ins: see deck-cards.ts. */
  deck: Card[];
  discard: Card[];
  resources: Card[];
  /** How many resources are ready: which ones does not matter (1.7.4). */
  ready: number;
  /** The Force and Credit tokens. */
  markers: Card[];
}

/** One use of an ability that has a limit. */
export interface Use {
  readonly ability: Ability;
  readonly card: Card;
  /** Who controlled the card. */
  readonly seat: Seat;
  readonly period: 'phase' | 'round' | 'game';
  /** Which option was taken, for abilities that may not repeat one. */
  readonly option?: number;
}

/** What the cards in this game could ask for, so that a game without them pays nothing. */
export interface Features {
  readonly offBoard: boolean;
  /** Some ability works even from inside a deck. */
  readonly inDeck: boolean;
  readonly plot: boolean;
  /** No refresh is skipped, for the soak to compare with. */
  readonly alwaysRefreshes?: boolean;
  /** Where lists are not open: by seat, the cards that others expect of its deck, the likelier ones several times. */
  readonly secretLists?: { readonly sets: readonly SetCode[]; readonly likely: readonly (readonly Definition[])[] };
}

/** All that the rest of the game depends on. The values here are those of a new game. */
class Position {
  ruleset: Ruleset = TWO_PLAYERS;
  sides: readonly Side[] = NONE;
  features: Features = { offBoard: false, inDeck: false, plot: false };
  /** The card lists of the decks, until the first step deals them. */
  undealt: readonly (readonly Definition[])[] | undefined;
  /** Who chooses the first player, when that is not left to chance; `first` when it is fixed. */
  opening: { readonly first?: Seat | undefined; readonly chooser?: Seat | undefined } = {};
  /** What the next step is. */
  next: 'setup' | 'round' | 'action' | 'regroup' = 'setup';
  phase: 'setup' | 'action' | 'regroup' = 'setup';
  round = 0;
  active: Seat = 0;
  /** If this seat is out, the counter lies in the centre (11.3.4). */
  initiative: Seat = 0;
  initiativeTaken = false;
  /** Who has taken each of Twin Suns' other counters this phase. */
  blast: Seat | undefined;
  plan: Seat | undefined;
  /** A bit for each seat that has passed, or taken a counter, since anyone last did something else. */
  passers = 0;
  /** A bit for each seat that has left the game, and for each that has resigned but whose cards are still there. */
  out = 0;
  leaving = 0;
  /** The game is scored as this phase ends. */
  isLastPhase = false;
  /** The active player acts again. */
  extraAction = false;
  result: Result | undefined;
  /** Top-level actions taken so far, and who took each one of this phase. */
  actions = 0;
  actors: Seat[] = [];
  serials = 0;
  lasting: Lasting[] = emptyList();
  uses: Use[] = emptyList();
  /** This round's events; those of this phase start at `phaseStart`. */
  history: GameEvent[] = emptyList();
  phaseStart = 0;
  attack: Attack | undefined;
}

/** What a refresh derives from the position. The masks let events and prices skip what no card cares about. */
class Indexes {
  /** The cards whose abilities work now, and those that effects have changed. */
  live: Card[] = emptyList();
  listens = 0;
  /** The part of `listens` that is not just cards waiting for their own events. */
  watches = 0;
  replaces = 0;
  flags = 0;
  hasPlayRules = false;
  hasAdjustments = false;
  mayHaveDuplicates = false;
  /** The facets that the last refresh depended on, and those that have changed since. */
  reads = Facet.cards;
  changed = Facet.cards;
}

/** The working space of a step, which a copy does not take along. */
interface Scratch {
  host: Host<Question>;
  log: ((text: Text, rule?: string, secret?: { seats: Seat[]; text: Text }) => void) | undefined;
  depth: number;
  /** Log headings that are printed only if something happens under them. */
  headings: readonly { text: Text; depth: number; rule: string }[];
  /** The deck cards that someone has been shown, for prompts to display. Kept only while someone listens. */
  lookedAt: readonly Card[];
  waiting: Waiting[];
  /** The windows that are open or set aside, outermost first, for views to show. Kept only while someone listens. */
  layers: Layer[] | undefined;
  /** Triggers resolved in this step, against endless chains. */
  resolved: number;
  /** While above 0, effects are simultaneous and game-state checks wait. */
  holding: number;
  /** A delayed effect of a player who is out is resolving (11.3.3). */
  isPosthumous: boolean;
  /** For a simulation's statistics. */
  onEnteringHand: ((card: Card) => void) | undefined;
}

export interface Game extends Position, Indexes, Scratch {}

const refuse = (): never => {
  throw new Error('A decision was needed outside a step');
};

/** The host between steps, when views and prices may be read but nothing may be decided. */
export const NO_HOST: Host<Question> = {
  choose: refuse,
  chooseAll: refuse,
  chooseFirst: refuse,
  chance: { below: refuse, shuffle: refuse },
  commit() {},
  log: undefined,
};

export function newSide(base: Card, leaders: Card[]): Side {
  return {
    base,
    leaders,
    units: emptyList(),
    hand: emptyList(),
    deck: emptyList(),
    discard: emptyList(),
    resources: emptyList(),
    ready: 0,
    markers: emptyList(),
  };
}

/** Every game is made here, field by field, so that all have one hidden class. It shares the lists that it is given. */
export function gameOf(position: Position, indexes: Indexes): Game {
  return {
    ruleset: position.ruleset,
    sides: position.sides,
    features: position.features,
    undealt: position.undealt,
    opening: position.opening,
    next: position.next,
    phase: position.phase,
    round: position.round,
    active: position.active,
    initiative: position.initiative,
    initiativeTaken: position.initiativeTaken,
    blast: position.blast,
    plan: position.plan,
    passers: position.passers,
    out: position.out,
    leaving: position.leaving,
    isLastPhase: position.isLastPhase,
    extraAction: position.extraAction,
    result: position.result,
    actions: position.actions,
    actors: position.actors,
    serials: position.serials,
    lasting: position.lasting,
    uses: position.uses,
    history: position.history,
    phaseStart: position.phaseStart,
    attack: position.attack,
    live: indexes.live,
    listens: indexes.listens,
    watches: indexes.watches,
    replaces: indexes.replaces,
    flags: indexes.flags,
    hasPlayRules: indexes.hasPlayRules,
    hasAdjustments: indexes.hasAdjustments,
    mayHaveDuplicates: indexes.mayHaveDuplicates,
    reads: indexes.reads,
    changed: indexes.changed,
    host: NO_HOST,
    log: undefined,
    depth: 0,
    headings: NONE,
    lookedAt: NONE,
    waiting: emptyList(),
    layers: undefined,
    resolved: 0,
    holding: 0,
    isPosthumous: false,
    onEnteringHand: undefined,
  };
}

export const newGame = (sides: readonly Side[], features: Features, opening: Game['opening'] = {}): Game =>
  gameOf(Object.assign(new Position(), { sides, features, opening }), new Indexes());

export function createCard(game: Game, definition: Definition, owner: Seat, zone: Zone): Card {
  const card = newCard(++game.serials, definition, owner, zone);
  noteMove(game, card);
  return card;
}

/** For a card that has just come or is about to go. */
export function noteMove(game: Game, { zone, now }: Card): void {
  game.changed |= zone === 'play' || zone === 'captured' || now.offBoard ? Facet.cards : Facet.piles;
}

export const sideOf = (game: Game, seat: Seat): Side => game.sides[seat] as Side;
export const isOut = (game: Game, seat: Seat): boolean => (game.out & (1 << seat)) !== 0;

/** The seats still in the game, of the next `count`. */
function clockwise(game: Game, first: Seat, count: number): Seat[] {
  const seats = new Array<Seat>(count);
  for (let i = 0; i < count; i++) seats[i] = (first + i) % game.sides.length;
  return game.out === 0 ? seats : seats.filter((seat) => !isOut(game, seat));
}

/** Every seat that is still in the game, clockwise from `first`. */
export const seatsFrom = (game: Game, first: Seat): Seat[] => clockwise(game, first, game.sides.length);
export const opponentsOf = (game: Game, seat: Seat): Seat[] => clockwise(game, seat + 1, game.sides.length - 1);

/** The player to the left. */
export const seatAfter = (game: Game, seat: Seat): Seat =>
  game.out === 0 ? (seat + 1) % game.sides.length : (opponentsOf(game, seat)[0] ?? seat);

export const sidesInGame = (game: Game): readonly Side[] =>
  game.out === 0 ? game.sides : game.sides.filter((_, seat) => !isOut(game, seat));

export function allUnits({ sides }: Game): Card[] {
  const all: Card[] = [];
  for (let seat = 0; seat < sides.length; seat++) {
    const { units } = sides[seat] as Side;
    for (let i = 0; i < units.length; i++) all.push(units[i] as Card);
  }
  return all;
}

/** Writes a card and its upgrades into a list, and returns the next place. */
function writeCard(list: Card[], place: number, card: Card): number {
  const { upgrades } = card;
  list[place] = card;
  for (let i = 0; i < upgrades.length; i++) list[place + 1 + i] = upgrades[i] as Card;
  return place + 1 + upgrades.length;
}

/** Bases, leaders, units, upgrades and markers; resources are blank and are left out. `list` is overwritten. */
export function cardsInPlay({ sides, out }: Game, list: Card[] = []): Card[] {
  let count = 0;
  for (let seat = 0; seat < sides.length; seat++) {
    if (out & (1 << seat)) continue;
    const { base, leaders, markers, units } = sides[seat] as Side;
    count = writeCard(list, count, base);
    for (let i = 0; i < leaders.length; i++)
      if ((leaders[i] as Card).role === 'leader') list[count++] = leaders[i] as Card;
    for (let i = 0; i < markers.length; i++) list[count++] = markers[i] as Card;
    for (let i = 0; i < units.length; i++) count = writeCard(list, count, units[i] as Card);
  }
  while (list.length > count) list.pop();
  return list;
}

/** With the decks' stand-ins, unless `openDecks` has been called. */
export function allCards(game: Game): Card[] {
  const inPlay = cardsInPlay(game);
  const piles = gather(game.sides, (side) => side.hand.concat(side.resources, side.discard, side.deck));
  return inPlay.concat(
    gather(inPlay, (card) => card.captured),
    piles,
  );
}

export function isAttacking(game: Game, card: Card): boolean {
  for (let attack = game.attack; attack; attack = attack.outer) if (attack.attacker === card) return true;
  return false;
}
