/**
 * A rule of thumb with no look-ahead: play every card, scrap Vipers and then Scouts, buy so that the squared costs
 * add up to the most, and attack outposts, then bases, then the player.
 */
import { at } from '../../core/at.ts';
import type { Bot } from '../../core/decision.ts';
import type { Ability, Card, Effect } from '../card.ts';
import { EXPLORER, SCOUT, VIPER } from '../cards/starters.ts';
import type { Realms } from '../realms.ts';
import { defenseOf, exposedBases } from '../rules/combat.ts';
import { authorityOf, spendable } from '../rules/pools.ts';
import type { CardOption, Option, Purpose, Question, UseOption } from '../rules/question.ts';
import type { InPlay, Player, State } from '../rules/state.ts';
import { bestPurchase, purchaseForMissions } from './shopping.ts';

/** The order of a turn: the highest goes first. Ending it is 0, so what is below that is never done. */
const MISSION = 1000;
const PLAY_BASE = 900;
const USE = 800;
const PLAY_SHIP = 700;
const COUNT_UP = 600;
/** Purchases come here, and then what is left for a card that costs nothing or an ability that takes trade. */
const WITH_WHAT_IS_LEFT = 400;
const ATTACK_OUTPOST = 300;
const ATTACK_BASE = 200;
const ATTACK_PLAYER = 100;
const NEVER = -1;

const isStarter = (card: Card): boolean => card === SCOUT || card === VIPER;

/** Neither the card nor trade. */
export const costsNothing = ({ kind, effect }: Ability): boolean =>
  kind !== 'scrap' && !effect.scrapsItself && effect.price === 0;

/** Explorers are kept for their trade until this round, and then scrapped for their combat. */
const EXPLORERS_GO = 5;

const wallsOf = (player: Player): number =>
  player.inPlay.reduce((sum, { card }) => sum + (card.isBase ? defenseOf(card, player) : 0), 0);

/** Whether scrapping everything that scraps for combat would defeat somebody this turn. */
export function canFinish(state: State, player: Player): boolean {
  let combat = spendable(state, player, 'combat');
  for (let i = 0; i < player.inPlay.length; i++) {
    const { face, unlocked } = player.inPlay[i] as InPlay;
    for (let j = 0; j < face.abilities.length; j++) {
      const { kind, effect, bit } = face.abilities[j] as Ability;
      if (kind === 'scrap' || (effect.scrapsItself && unlocked & bit)) combat += effect.gains.combat;
    }
  }
  if (state.boss) return combat >= state.boss.authority;
  for (let i = 0; i < player.reach.players.length; i++) {
    const rival = state.players[player.reach.players[i] as number] as Player;
    const authority = authorityOf(state, rival.seat);
    if (combat >= authority && combat >= authority + wallsOf(rival)) return true;
  }
  return false;
}

const hasStarterIn = (piles: Effect['mustScrap'], player: Player): boolean =>
  piles.some((pile) => player[pile].some(isStarter));

const isWorthPaying = ({ yields }: Effect, state: State, player: Player): boolean =>
  !yields.demolition || exposedBases(state, player).length > 0;

function abilityScore({ card, ability }: UseOption, state: State, player: Player): number {
  const { grows, mustScrap, price, scrapsItself } = ability.effect;
  if (mustScrap.length > 0 && !hasStarterIn(mustScrap, player)) return NEVER;
  if (price > 0) return isWorthPaying(ability.effect, state, player) ? WITH_WHAT_IS_LEFT : NEVER;
  if (ability.kind !== 'scrap' && !scrapsItself) return grows ? COUNT_UP : USE;
  if (card.type === 'hero' || card.type === 'gambit') return COUNT_UP;
  if ((card === EXPLORER || (scrapsItself && card.cost < EXPLORER.cost)) && state.round >= EXPLORERS_GO)
    return COUNT_UP;
  return player.hand.length === 0 && ability.effect.gains.combat > 0 && canFinish(state, player) ? COUNT_UP : NEVER;
}

/** From 0 to 1: an opponent who can be finished off, else the strongest, else the next to play. */
function threat(state: State, player: Player, seat: number): number {
  if (player.reach.players.length === 1) return 0;
  const authority = authorityOf(state, seat);
  if (authority <= player.combat) return 1;
  const turnsAway = (seat - player.seat + state.players.length) % state.players.length;
  return 1 - 1 / (authority + 1 - turnsAway / 10);
}

function playScore(card: Card): number {
  if (card.isBase) return PLAY_BASE;
  return card.copiesOthers ? PLAY_SHIP - 1 : PLAY_SHIP + card.cost;
}

function otherScore(option: Option, state: State, player: Player): number {
  switch (option.kind) {
    case 'gambit':
      return COUNT_UP;
    case 'mission':
      return MISSION;
    case 'buy':
      return option.price === 0 ? WITH_WHAT_IS_LEFT : NEVER;
    case 'attack-boss':
      return ATTACK_PLAYER;
    case 'attack-base':
      return (option.card.type === 'outpost' ? ATTACK_OUTPOST : ATTACK_BASE) + option.card.cost;
    case 'attack':
      return ATTACK_PLAYER + threat(state, player, option.seat);
    case 'end':
      return 0;
    default:
      return NEVER;
  }
}

function takeTurn({ seat, options }: Question, state: State, buys: boolean): number {
  const player = state.players[seat] as Player;
  let best = 0;
  let bestScore = NEVER;
  for (let index = 0; index < options.length; index++) {
    const option = options[index] as Option;
    let score: number;
    if (option.kind === 'play') score = playScore(option.card);
    else if (option.kind === 'use') score = abilityScore(option, state, player);
    // Cards and abilities are listed first, and nothing after them outranks them.
    else if (bestScore >= COUNT_UP) break;
    else score = otherScore(option, state, player);
    if (score > bestScore) {
      best = index;
      bestScore = score;
    }
  }
  return bestScore >= COUNT_UP ? best : finishTurn(options, best, state, player, buys);
}

/** With every card played: a purchase, or else the option `best`. */
function finishTurn(options: readonly Option[], best: number, state: State, player: Player, buys: boolean): number {
  // In Hydra it leaves alone the trade of teammates who are still playing, and leaves the attack to the last of them.
  let { trade } = player;
  let isLast = true;
  const sharers = state.seating.pooling[player.seat] as readonly number[];
  for (let i = 1; i < sharers.length; i++) {
    const other = at(state.players, at(sharers, i));
    if (other.acting) isLast = false;
    else trade += other.trade;
  }
  const pursued = buys && player.missions.length > 0 ? purchaseForMissions(options, trade, player) : -1;
  if (pursued >= 0) return pursued;
  const purchase = buys && trade > 0 ? bestPurchase(options, trade, state.explorers) : -1;
  if (purchase >= 0) return purchase;
  return isLast ? best : options.length - 1;
}

function scrapScore({ card, zone }: CardOption): number {
  if (zone === 'row' || !isStarter(card)) return -1 - card.cost - (zone === 'row' ? 0 : 10);
  return (card === VIPER ? 4 : 2) + (zone === 'discard' ? 1 : 0);
}

/** Declining is 0. */
function pickScore(purpose: Purpose, option: CardOption, player: Player): number {
  const { card } = option;
  switch (purpose) {
    case 'scrap':
      return scrapScore(option);
    case 'discard':
    case 'put-back':
      return card === VIPER ? 2 : card === SCOUT ? 1 : -card.cost;
    case 'sacrifice':
      return 5 - card.cost;
    case 'return':
      return option.seat === player.seat ? NEVER : card.cost;
    default:
      return 1 + card.cost;
  }
}

const DESTINATIONS = ['discard', 'shuffled', 'deck', 'hand', 'play'];

/** Trade is worth more while there are turns left in which to use what it buys. */
function worth({ gains, plain }: Effect, state: State): number {
  return plain ? gains.trade * (state.round < 8 ? 2 : 0.9) + gains.combat + gains.authority * 0.6 : 2.5;
}

function answerScore(purpose: Purpose, option: Option, index: number, state: State, player: Player): number {
  if (option.kind === 'pick') return pickScore(purpose, option, player);
  if (option.kind === 'player')
    return at(state.players, option.seat).acting ? NEVER : threat(state, player, option.seat);
  if (option.kind !== 'mode') return 0;
  if (option.effect) return worth(option.effect, state);
  if (option.to) return DESTINATIONS.indexOf(option.to);
  return purpose === 'faction' ? player.inPlay.filter(({ factions }) => factions & (1 << index)).length : index;
}

export function ruleOfThumb(question: Question, state: State, buys: boolean): number {
  if (question.purpose === 'turn') return takeTurn(question, state, buys);
  const player = at(state.players, question.seat);
  let best = 0;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < question.options.length; index++) {
    const score = answerScore(question.purpose, question.options[index] as Option, index, state, player);
    if (score > bestScore) {
      best = index;
      bestScore = score;
    }
  }
  return best;
}

export const easy: Bot<Realms> = {
  looksAhead: false,
  choose: ({ question, state }) => ruleOfThumb(question, state, true),
};
