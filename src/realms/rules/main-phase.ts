/** One action of the main phase: what a player may do, and doing the one that they choose. */
import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import { counted, does, subject } from '../../core/text.ts';
import type { Ability, Card } from '../card.ts';
import { attackBoss, dealNewRow } from './boss.ts';
import { attackBase, attackPlayer, defenseOf, isGuarded } from './combat.ts';
import { action, askCard, type Context, contextFor, named, type RealmsHost } from './context.ts';
import { completeMission, isMet, mayComplete } from './missions.ts';
import { discardFromHand, takeAt } from './piles.ts';
import { activate, playCard, springGambit } from './play.ts';
import { spend, spendable } from './pools.ts';
import { priceOf } from './prices.ts';
import {
  ATTACK_BOSS,
  cardOption,
  END,
  isFirstCopy,
  NEW_ROW,
  type Option,
  picksFrom,
  type Question,
} from './question.ts';
import { adjacentTeammates } from './seating.ts';
import type { InPlay, Player, State } from './state.ts';
import { buy } from './trade-row.ts';
import { endTurn } from './turn.ts';

// These run for every action of every simulated game, hence the indexed loops, the one shared list, and
// functions of their own for what is rare.

function addMissions(options: Option[], player: Player): void {
  player.missions.forEach((mission, index) => {
    if (isMet(mission, player)) options.push(cardOption('mission', mission, 'missions', player.seat, index));
  });
}

function addCards(options: Option[], state: State, player: Player): void {
  const { seat, hand, inPlay, gambits } = player;
  for (let index = 0; index < hand.length; index++) {
    if (isFirstCopy(hand, index)) options.push(cardOption('play', hand[index] as Card, 'hand', seat, index));
  }
  for (let index = 0; index < inPlay.length; index++) {
    const entry = inPlay[index] as InPlay;
    for (let usable = entry.unlocked & ~entry.used, i = 0; usable > 0; usable >>= 1, i++) {
      if ((usable & 1) === 0) continue;
      const ability = entry.face.abilities[i] as Ability;
      const { needs } = ability.effect;
      if (needs === undefined || needs.holds({ state, player, entry })) {
        options.push({ kind: 'use', card: entry.card, index, ability });
      }
    }
  }
  for (let index = 0; index < gambits.length; index++) {
    options.push(cardOption('gambit', at(gambits, index), 'gambits', seat, index));
  }
}

function addReserved(options: Option[], state: State, player: Player, trade: number): void {
  player.reserved.forEach((card, index) => {
    const price = priceOf(state, player, card);
    if (price <= trade) options.push(cardOption('buy', card, 'reserved', player.seat, index, price));
  });
}

function addPasses(options: Option[], state: State, { seat, discard }: Player): void {
  if (discard.length === 0) return;
  for (const teammate of adjacentTeammates(state, seat)) options.push({ kind: 'pass', seat: teammate.seat });
}

function addPurchases(options: Option[], state: State, player: Player, trade: number): void {
  const { row, seating } = state;
  const { seat } = player;
  for (let index = 0; index < row.length; index++) {
    const card = row[index];
    if (!card) continue;
    const price = state.bargains ? priceOf(state, player, card, index) : card.cost;
    if (price <= trade) options.push(cardOption('buy', card, 'row', seat, index, price));
  }
  if (player.reserved.length > 0) addReserved(options, state, player, trade);
  if (state.explorers > 0 && seating.explorer.cost <= trade) {
    options.push(cardOption('buy', seating.explorer, 'explorers', seat, 0, seating.explorer.cost));
  }
  if (seating.setup.format === 'emperor' && trade > 0) addPasses(options, state, player);
}

function addBases(options: Option[], state: State, owner: Player, combat: number): void {
  const { seat, inPlay } = owner;
  for (let index = 0; index < inPlay.length; index++) {
    const { card } = inPlay[index] as InPlay;
    const defense = defenseOf(card, owner);
    if (!card.isBase || defense > combat) continue;
    if (card.type !== 'outpost' && isGuarded(state, seat)) continue;
    options.push(cardOption('attack-base', card, 'play', seat, index, defense));
  }
}

function addSplits(options: Option[], first: number): void {
  for (const attack of options.slice(first)) if (attack.kind === 'attack') options.push({ ...attack, kind: 'split' });
}

function addAttacks(options: Option[], state: State, { reach }: Player, combat: number): void {
  for (let i = 0; i < reach.bases.length; i++) {
    const owner = state.players[reach.bases[i] as Seat] as Player;
    if (owner.inPlay.length > 0) addBases(options, state, owner, combat);
  }
  const first = options.length;
  for (let i = 0; i < reach.players.length; i++) {
    const seat = reach.players[i] as Seat;
    if (state.seating.head[seat] === seat && !isGuarded(state, seat)) options.push({ kind: 'attack', seat });
  }
  // Holding combat back makes sense only when there is another player to send it at.
  if (combat >= 2 && options.length - first >= 2) addSplits(options, first);
}

const owedDiscard = ({ seat, hand, owes }: Player): Question => ({
  seat,
  purpose: 'discard',
  options: picksFrom(hand, 'hand', seat),
  source: undefined,
  asks: `you must discard ${counted(owes, 'card')}`,
});

export function questionFor(state: State, player: Player): Question {
  const { seat } = player;
  // An empty hand loses nothing, and owes nothing from the cards that it goes on to draw.
  if (player.owes > player.hand.length) player.owes = player.hand.length;
  if (player.owes > 0) return owedDiscard(player);
  const options: Option[] = [];
  if (player.missions.length > 0 && mayComplete(player)) addMissions(options, player);
  addCards(options, state, player);
  const trade = spendable(state, player, 'trade');
  if (trade > 0 || state.bargains) addPurchases(options, state, player, trade);
  const combat = spendable(state, player, 'combat');
  if (combat > 0) addAttacks(options, state, player, combat);
  if (state.boss) {
    if (combat > 0) options.push(ATTACK_BOSS);
    if (state.boss.newRowLeft) options.push(NEW_ROW);
  }
  options.push(END);
  return { seat, purpose: 'turn', options, source: undefined, asks: 'your turn' };
}

export function takeAction(state: State, host: RealmsHost): void {
  if (state.seating.teams.length === state.players.length) {
    const player = state.players[state.active] as Player;
    const question = questionFor(state, player);
    perform(contextFor(state, host, player), at(question.options, host.choose(question)));
    return;
  }
  takeFirstAction(
    state,
    host,
    state.players.filter((player) => player.acting),
  );
}

/** Owed discards come first, as if they had been made when they were caused. */
export function openTurn(state: State, host: RealmsHost): void {
  const owing = state.players.filter(({ acting, owes, hand }) => acting && owes > 0 && hand.length > 0);
  if (owing.length > 0) {
    takeFirstAction(state, host, owing);
    return;
  }
  for (const player of state.players) if (player.acting) player.owes = 0;
  state.fresh = false;
  state.due = 'action';
  state.scenario?.decree?.asTurnBegins?.(state, host);
}

function takeFirstAction(state: State, host: RealmsHost, acting: readonly Player[]): void {
  const { question, option } = host.chooseFirst(acting.map((player) => questionFor(state, player)));
  perform(contextFor(state, host, at(state.players, question.seat)), at(question.options, option));
}

function perform(context: Context, option: Option): void {
  const { state, host, player } = context;
  state.fresh = false;
  state.actions++;
  if (option.kind === 'play') playCard(context, option.index);
  else if (option.kind === 'use') activate(context, option.index, option.ability);
  else if (option.kind === 'buy') buy(context, option);
  else if (option.kind === 'end') endTurn(state, host, player);
  else if (option.kind === 'attack' || option.kind === 'split')
    attackPlayer(context, option.seat, option.kind === 'split');
  else if (option.kind === 'attack-base') attackBase(context, option);
  else if (option.kind === 'gambit') springGambit(context, option.index);
  else if (option.kind === 'mission') completeMission(context, option.index);
  else if (option.kind === 'attack-boss') attackBoss(context);
  else if (option.kind === 'new-row') dealNewRow(context);
  else if (option.kind === 'pass') passCard(context, option.seat);
  else if (option.kind === 'pick') {
    host.log?.(action(`${does(player.seat, 'discard')} ${named(option.card)}`));
    discardFromHand(player, option.index);
    player.owes--;
  }
}

function passCard(context: Context, teammate: Seat): void {
  const { state, host, player } = context;
  const options = picksFrom(player.discard, 'discard', player.seat);
  const gift = askCard(context, 'give', `choose a card to pass to ${subject(teammate)}`, options, false);
  if (!gift) return;
  spend(state, player, 'trade', 1);
  at(state.players, teammate).discard.push(takeAt(player.discard, gift.index));
  host.log?.(action(`${does(player.seat, 'pass', 'passes')} ${named(gift.card)} to ${subject(teammate)} for 1`));
}
