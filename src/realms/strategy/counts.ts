/**
 * The counts of one player against one rival, from what anyone can know: a hand counts only as a part of the cards still to come.
 */
import { type Features, Layout, shortfalls } from '../../core/features.ts';
import type { Seat } from '../../core/rules.ts';
import { type Card, YIELDS } from '../card.ts';
import { HEAD_STARTS, SCENARIO_IDS } from '../extras.ts';
import { authorityOf } from '../rules/pools.ts';
import { type Boss, type InPlay, ownedBy, type Player, type State } from '../rules/state.ts';
import { type Amounts, profileOf } from './card-profile.ts';
import { readinessFor } from './pursuit.ts';

const AUTHORITY_STEPS = [6, 12, 20, 32];
const ROUND_STEPS = [3, 6, 10];
const FACTIONS = 4;
const HAND = 5;
const KINDS = YIELDS.length;
const [TRADE, COMBAT, HEALING, DRAWS] = [0, 1, 2, 3];

const SIDE = new Layout();
const AUTHORITY = SIDE.one('authority');
const AUTHORITY_BELOW = SIDE.each('authority below', AUTHORITY_STEPS);
const CARDS = SIDE.each('cards', ['all', 'free', 'cost', 'bases', 'defense', 'outpost defense', 'gambits']);
const LOYALTY = SIDE.each('cards of the', ['first faction', 'second faction']);
const OWNED = SIDE.each('owned', YIELDS);
const OWNED_ALLY = SIDE.each('owned with allies', YIELDS);
const OWNED_SCRAP = SIDE.each('owned if scrapped', ['trade', 'combat', 'else']);
const A_HAND = SIDE.each('a hand gives', YIELDS);
const COMING = SIDE.each('the next hand gives', ['trade', 'combat', 'authority', 'cost']);
const TO_SHUFFLE = SIDE.one('cards until the shuffle');
const IN_PLAY = SIDE.each('in play', YIELDS);
const WALLS = SIDE.each('in play', ['bases', 'defense', 'outpost defense', 'cost', 'heroes']);
const OWES = SIDE.one('owes');
const CLOCK = SIDE.each('share of the rival taken', ['next turn', 'a turn']);
const TIMES_LENGTH = SIDE.each('times the turns left', ['trade', 'combat', 'cost', 'thinning', 'free cards held']);
const COMPLETED = SIDE.each('missions completed', [1, 2]);
const COMMAND = SIDE.each('command', ['extra cards a hand', 'armor', 'weakened']);
const SET_ASIDE = SIDE.one('cost of the cards set aside');

export const COUNTS = new Layout();
COUNTS.one('bias');
const ROUND_BELOW = COUNTS.each('round below', ROUND_STEPS);
const MOVES = COUNTS.one('own turn');
const LENGTH = COUNTS.one('turns left');
const OWN = COUNTS.each('own', SIDE.names);
const RIVAL = COUNTS.each('rival', SIDE.names);
const PURSUIT = COUNTS.each('own missions', ['left', 'readiness', 'least readiness', 'readiness for the last']);
const SCENARIO = COUNTS.named('scenario', SCENARIO_IDS);
const BOSS = COUNTS.each('boss', ['devours', 'raids', 'cards eaten', 'turns away', 'new row left']);

function addTo(sums: Float64Array, first: number, amounts: Amounts): void {
  for (let i = 0; i < amounts.length; i += 2) {
    const place = first + (amounts[i] as number);
    sums[place] = (sums[place] as number) + (amounts[i + 1] as number);
  }
}

/** A player's cards added up. One is kept for each side, since this runs for every evaluation. */
class Stock {
  /** Runs of `KINDS`: primary, to come before the shuffle, in play, scrap, and ally abilities by faction. */
  readonly sums = new Float64Array(KINDS * (4 + FACTIONS));
  readonly members = new Int32Array(FACTIONS);
  cards = 0;
  free = 0;
  cost = 0;
  bases = 0;
  defense = 0;
  outposts = 0;
  /** What a hand gives, bases in play and allies included. */
  trade = 0;
  combat = 0;

  clear(): void {
    this.sums.fill(0);
    this.members.fill(0);
    this.cards = this.free = this.cost = this.bases = this.defense = this.outposts = 0;
  }

  count(card: Card, run: number): void {
    const { primary, ally, scrap, needs } = profileOf(card);
    addTo(this.sums, run * KINDS, primary);
    this.cards++;
    if (card.cost === 0) {
      this.free++;
      if (card.factions === 0 && card.abilities.length === 0) return;
    }
    this.cost += card.cost;
    addTo(this.sums, SCRAP * KINDS, scrap);
    if (needs !== 0) addTo(this.sums, (ALLY + 31 - Math.clz32(needs)) * KINDS, ally);
    for (let bits = card.factions | card.allyOf, i = 0; bits > 0; bits >>= 1, i++) {
      this.members[i] = (this.members[i] as number) + (bits & 1);
    }
    if (!card.isBase) return;
    this.bases++;
    this.defense += card.defense;
    if (card.type === 'outpost') this.outposts += card.defense;
  }

  of(run: number, kind: number): number {
    return this.sums[run * KINDS + kind] as number;
  }
}

const [LATER, SOON, STANDING, SCRAP, ALLY] = [0, 1, 2, 3, 4];
const own = new Stock();
const rival = new Stock();
const allyChances = new Float64Array(FACTIONS);

function describeBases(x: Features, at: number, stock: Stock, { inPlay }: Player): number {
  let standing = 0;
  for (let i = 0; i < inPlay.length; i++) {
    const { card } = inPlay[i] as InPlay;
    stock.count(card, card.type === 'ship' ? LATER : STANDING);
    if (card.type === 'ship') continue;
    standing++;
    const count = at + WALLS + (card.isBase ? 0 : 4);
    const defense = at + WALLS + (card.type === 'outpost' ? 2 : 1);
    x[count] = (x[count] as number) + 1;
    x[defense] = (x[defense] as number) + card.defense;
    x[at + WALLS + 3] = (x[at + WALLS + 3] as number) + card.cost;
  }
  return standing;
}

function describeCards(x: Features, at: number, stock: Stock, player: Player): void {
  const { hand, deck, discard } = player;
  stock.clear();
  for (let i = 0; i < hand.length; i++) stock.count(hand[i] as Card, SOON);
  for (let i = 0; i < deck.length; i++) stock.count(deck[i] as Card, SOON);
  const soon = Math.max(1, stock.cards);
  const soonCost = stock.cost;
  for (let i = 0; i < discard.length; i++) stock.count(discard[i] as Card, LATER);
  const standing = describeBases(x, at, stock, player);
  const cycling = Math.max(player.handSize, stock.cards - standing - stock.of(SOON, DRAWS) - stock.of(LATER, DRAWS));
  const seen = player.handSize / cycling;
  let most = 0;
  let second = 0;
  for (let faction = 0; faction < FACTIONS; faction++) {
    const members = stock.members[faction] as number;
    // Close to the chance that a hand holds one of the others, and cheaper to work out.
    const others = Math.max(0, members - 1) * seen * 1.5;
    allyChances[faction] = others / (1 + others);
    second = Math.max(second, Math.min(most, members));
    most = Math.max(most, members);
  }
  let otherScrap = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    let allied = 0;
    for (let i = 0; i < FACTIONS; i++) allied += stock.of(ALLY + i, kind) * (allyChances[i] as number);
    const drawn = stock.of(SOON, kind) + stock.of(LATER, kind);
    const inPlay = stock.of(STANDING, kind);
    const aHand = (drawn + allied) * seen;
    x[at + OWNED + kind] = 2 * (drawn + inPlay);
    x[at + OWNED_ALLY + kind] = 4 * allied;
    x[at + A_HAND + kind] = (kind <= HEALING ? 8 : 40) * aHand;
    x[at + IN_PLAY + kind] = 2 * inPlay;
    if (kind <= HEALING) x[at + COMING + kind] = (4 * HAND * stock.of(SOON, kind)) / Math.max(HAND, soon);
    if (kind === TRADE) stock.trade = aHand + inPlay;
    else if (kind === COMBAT) stock.combat = aHand + inPlay;
    else otherScrap += stock.of(SCRAP, kind);
  }
  x[at + COMING + 3] = (2 * HAND * soonCost) / Math.max(HAND, soon);
  x[at + OWNED_SCRAP] = stock.of(SCRAP, TRADE);
  x[at + OWNED_SCRAP + 1] = stock.of(SCRAP, COMBAT);
  x[at + OWNED_SCRAP + 2] = otherScrap;
  x[at + CARDS] = stock.cards;
  x[at + CARDS + 1] = stock.free;
  x[at + CARDS + 2] = stock.cost;
  x[at + CARDS + 3] = stock.bases;
  x[at + CARDS + 4] = stock.defense;
  x[at + CARDS + 5] = stock.outposts;
  x[at + CARDS + 6] = player.gambits.length;
  x[at + LOYALTY] = most;
  x[at + LOYALTY + 1] = second;
  x[at + TO_SHUFFLE] = soon;
  x[at + OWES] = player.owes;
  for (let i = 0; i < player.completed.length && i < 2; i++) x[at + COMPLETED + i] = 8;
  x[at + COMMAND] = 8 * (player.handSize - HAND);
  x[at + COMMAND + 1] = 8 * player.armor;
  x[at + COMMAND + 2] = -8 * player.armor;
  if (player.reserved.length > 0) x[at + SET_ASIDE] = player.reserved.reduce((sum, { cost }) => sum + cost, 0);
}

function describeRace(x: Features, at: number, stock: Stock, authority: number, target: number, length: number): void {
  x[at + AUTHORITY] = authority;
  shortfalls(x, at + AUTHORITY_BELOW, AUTHORITY_STEPS, authority);
  const nextCombat = (x[at + COMING + COMBAT] as number) / 4 + stock.of(STANDING, COMBAT);
  x[at + CLOCK] = Math.min(48, (32 * nextCombat) / target);
  x[at + CLOCK + 1] = Math.min(48, (32 * stock.combat) / target);
  x[at + TIMES_LENGTH] = 2 * length * stock.trade;
  x[at + TIMES_LENGTH + 1] = 2 * length * stock.combat;
  x[at + TIMES_LENGTH + 2] = (8 * length * stock.cost) / stock.cards;
  x[at + TIMES_LENGTH + 3] = (length * (x[at + A_HAND + YIELDS.indexOf('thinning')] as number)) / 4;
  x[at + TIMES_LENGTH + 4] = length * stock.free;
}

/** Only a player's own missions are known. */
function describeMissions(x: Features, player: Player): void {
  const shares = readinessFor(player, ownedBy(player));
  const least = 24 * Math.min(...shares);
  x[PURSUIT] = 4 * shares.length;
  x[PURSUIT + 1] = shares.reduce((sum, share) => sum + 12 * share, 0);
  x[PURSUIT + 2] = least;
  if (shares.length === 1) x[PURSUIT + 3] = least;
}

function describeOwn(x: Features, state: State, player: Player): void {
  shortfalls(x, ROUND_BELOW, ROUND_STEPS, state.round);
  x[MOVES] = player.acting ? 1 : 0;
  describeCards(x, OWN, own, player);
  if (player.missions.length > 0) describeMissions(x, player);
  const scenario = state.scenario && SCENARIO.get(state.scenario.id);
  if (scenario !== undefined) x[scenario] = 4;
}

function describeRaces(x: Features, ownAuthority: number, rivalAuthority: number): void {
  const ownWall = ownAuthority + (x[OWN + WALLS + 2] as number);
  const rivalWall = rivalAuthority + (x[RIVAL + WALLS + 2] as number);
  // Decks grow, so a turn is taken to deal a little more than it does now.
  const length = Math.min(12, ownWall / (rival.combat + 3), rivalWall / (own.combat + 3));
  x[LENGTH] = 4 * length;
  describeRace(x, OWN, own, ownAuthority, rivalWall, length);
  describeRace(x, RIVAL, rival, rivalAuthority, ownWall, length);
}

export function countDuel(state: State, seat: Seat, against: Seat, x: Features): void {
  describeOwn(x, state, state.players[seat] as Player);
  describeCards(x, RIVAL, rival, state.players[against] as Player);
  describeRaces(x, authorityOf(state, seat), authorityOf(state, against));
}

/** About what a raid deals: twice the cost of a card of the trade deck, and more for some factions. */
const USUAL_RAID = 9;

/** A challenge is read as one player's share of it: a duel with a rival who has no cards. */
export function countChallenge(state: State, seat: Seat, boss: Boss, x: Features): void {
  const { players, seating, round } = state;
  const living = Math.max(1, players.filter(({ out }) => !out).length);
  const eaten = boss.devoured.length / living;
  const devours = boss.card.script?.devours;
  describeOwn(x, state, players[seat] as Player);
  x[BOSS + (devours ? 0 : 1)] = 8;
  x[BOSS + 2] = 2 * eaten;
  x[BOSS + 3] = 4 * (HEAD_STARTS[seating.setup.difficulty ?? 'expert'] - round);
  x[BOSS + 4] = boss.newRowLeft ? 4 : 0;
  rival.clear();
  rival.combat = devours ? eaten : USUAL_RAID;
  describeRaces(x, authorityOf(state, seat) / (seating.sharing[seat]?.length ?? 1), boss.authority / living);
}
