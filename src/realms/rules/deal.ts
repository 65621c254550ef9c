/** Setting a game up. */

import { at } from '../../core/at.ts';
import { emptyList, NONE } from '../../core/lists.ts';
import { does, listed } from '../../core/text.ts';
import type { Card } from '../card.ts';
import { CARDS_OF, knownCard } from '../cards/catalogue.ts';
import { EXPLORER, SCOUT, VIPER } from '../cards/starters.ts';
import { CHALLENGES } from '../extras.ts';
import { BOXES, type SetId, type Setup } from '../setup.ts';
import { action, named, type RealmsHost } from './context.ts';
import { dealExtras } from './deal-extras.ts';
import { drawCards, takeAt } from './piles.ts';
import { USUAL_ROW } from './prices.ts';
import { NO_REACH, openingShortfall, seatingFor, settleReach, startingAuthority, USUAL_HAND } from './seating.ts';
import { type Boss, inPlay, newTally, type Player, type State } from './state.ts';
import { startTurnOrBoss } from './turn.ts';

const GAMBITS_EACH = 2;

function addCopies(pile: Card[], card: Card, times = 1): Card[] {
  for (let i = card.copies * times; i > 0; i--) pile.push(card);
  return pile;
}

const STARTING_DECK = addCopies(addCopies([], SCOUT), VIPER);

const newPlayer = (seat: number): Player => ({
  seat,
  deck: STARTING_DECK.slice(),
  stacked: emptyList(),
  hand: emptyList(),
  discard: emptyList(),
  inPlay: emptyList(),
  gambits: emptyList(),
  trade: 0,
  combat: 0,
  owes: 0,
  acting: false,
  out: false,
  reach: NO_REACH,
  tally: newTally(),
  commander: undefined,
  handSize: USUAL_HAND,
  armor: 0,
  loyalty: 0,
  missions: NONE,
  completed: NONE,
  reserved: NONE,
});

function newBoss({ challenge, players }: Setup): Boss | undefined {
  if (!challenge) return undefined;
  const authority = CHALLENGES[challenge].authority * players;
  return { card: knownCard(challenge), authority, devoured: NONE, newRowLeft: true, lastTurn: NONE };
}

const hasDiscounts = (set: SetId): boolean => CARDS_OF[set].some((card) => card.discountPer || card.slotDiscount);

/** Every two players need a box. If too few different ones are chosen, each is used more than once. */
export function unopened(setup: Setup): State {
  const seating = seatingFor(setup, EXPLORER);
  const needed = Math.ceil(setup.players / 2);
  const chosen = setup.sets.filter((set) => BOXES.includes(set)).length;
  const tradeDeck: Card[] = [];
  const spareGambits = emptyList<Card>();
  for (const set of setup.sets) {
    const times = BOXES.includes(set) ? Math.ceil(needed / chosen) : 1;
    for (const card of CARDS_OF[set]) {
      if (!card.token) addCopies(card.type === 'gambit' ? spareGambits : tradeDeck, card, times);
    }
  }
  return {
    seating,
    players: seating.head.map((_, seat) => newPlayer(seat)),
    authority: seating.head.map((head, seat) => (head === seat ? startingAuthority(seating, seat) : 0)),
    tradeDeck,
    row: [...new Array<Card | undefined>(USUAL_ROW)],
    explorers: EXPLORER.copies * needed,
    scrapHeap: emptyList(),
    spareGambits,
    absorbed: [],
    first: 0,
    active: 0,
    round: 0,
    turns: 0,
    actions: 0,
    fresh: false,
    due: 'action',
    scenario: undefined,
    markers: NONE,
    boss: newBoss(setup),
    bargains: Boolean(setup.commanders || setup.scenario) || setup.sets.some(hasDiscounts),
    result: undefined,
  };
}

export function deal(state: State, host: RealmsHost): void {
  const { seating } = state;
  const { teams, setup } = seating;
  state.first = setup.first === undefined ? host.chance.below(teams.length) : at(seating.teamOf, setup.first);
  state.active = state.first;
  state.round = 1;
  settleReach(state);
  dealExtras(state, host);
  dealRow(state, host);
  host.chance.shuffle(state.spareGambits);
  for (let place = 0; place < teams.length; place++) {
    for (const seat of at(teams, (state.first + place) % teams.length)) {
      const player = at(state.players, seat);
      host.chance.shuffle(player.deck);
      drawCards(host, player, player.handSize - openingShortfall(seating, place));
      dealGambits(state, host, player);
    }
  }
  startTurnOrBoss(state, host);
}

/** Events do not happen during set-up: they stay in the deck, which is shuffled again. */
function dealRow(state: State, host: RealmsHost): void {
  const { tradeDeck, row } = state;
  host.chance.shuffle(tradeDeck);
  let slot = 0;
  let metEvent = false;
  for (let index = tradeDeck.length - 1; index >= 0 && slot < row.length; index--) {
    if (at(tradeDeck, index).type === 'event') metEvent = true;
    else row[slot++] = takeAt(tradeDeck, index);
  }
  if (metEvent) host.chance.shuffle(tradeDeck);
  if (slot > 0) host.log?.(action(`The trade row is ${listed(row.flatMap((card) => (card ? [named(card)] : [])))}`));
}

/** A gambit that stays in force does nothing face down, so it is revealed at once. */
export const isLasting = (gambit: Card): boolean => gambit.abilities.length === 0 && !gambit.onArrival;

function dealGambits(state: State, host: RealmsHost, player: Player): void {
  for (const gambit of state.spareGambits.splice(0, GAMBITS_EACH)) {
    if (isLasting(gambit)) {
      player.inPlay.push(inPlay(gambit));
      host.log?.(action(`${does(player.seat, 'reveal')} ${named(gambit)}`));
    } else player.gambits.push(gambit);
  }
}
