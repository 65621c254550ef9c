/**
 * Recomputes every card from its printed values (8.15), and the indexes that let events and prices skip what no
 * card in play cares about. Constant abilities read the previous pass and write the next; a further pass is made
 * only if one of them depends on another, which gives the least fixed point (7.3.3a).
 */

import type { Ability, Constant } from './ability.ts';
import { attributesAfter, sameAttributes, type Worksheet, worksheetFrom } from './attributes.ts';
import { type Card, NO_CARDS } from './card.ts';
import { openDecks, topOfDeck } from './deck-cards.ts';
import { EVERYTHING, Facet } from './facets.ts';
import { Flag } from './flags.ts';
import { Keyword } from './keywords.ts';
import { expire, hasLapsed, type Lasting, lastingScope } from './lasting.ts';
import { scopeOf } from './scope.ts';
import { cardsInPlay, type Game, isAttacking } from './state.ts';
import { knows, show } from './zones.ts';

/** Some pairs of abilities never settle. */
const MOST_PASSES = 6;

export function worksNow(ability: Ability, card: Card): boolean {
  const zone = card.now.offBoard ? ability.zone : undefined;
  return zone === undefined ? card.zone === 'play' : zone === card.zone || zone === 'anywhere';
}

/** The place to record a change to a card's abilities, traits or flags during a refresh. */
export function worksheetOf(game: Game, card: Card): Worksheet {
  if (card.worksheet) return card.worksheet;
  const isListed = card.now.offBoard && card.zone !== 'captured' && (card.zone !== 'deck' || game.features.inDeck);
  if (card.zone !== 'play' && card.now === card.face.printed && !isListed) game.live.push(card);
  card.worksheet = worksheetFrom(card.face.printed);
  return card.worksheet;
}

/** Costs nothing unless something has changed that the last refresh read, so call it whenever in doubt. */
export function refresh(game: Game): void {
  if ((game.changed | Facet.other) & game.reads) recompute(game);
}

function recompute(game: Game): void {
  const { live } = game;
  // The cards outside play come last.
  for (let i = live.length - 1; i >= 0 && (live[i] as Card).zone !== 'play'; i--) {
    const card = live[i] as Card;
    if (!card.next) card.now = card.face.printed;
  }
  cardsInPlay(game, live);
  if (game.features.offBoard) addOffBoardCards(game);
  if (game.lasting.length > 0) expire(game, hasLapsed);
  let constants = game.lasting.length;
  for (let i = 0; i < live.length; i++) {
    const card = live[i] as Card;
    const { printed } = card.face;
    if (card.now !== printed) card.now = printed;
    constants += printed.constants.length;
    if (card.role === 'unit') publishStats(game, card);
  }
  game.reads = game.features.alwaysRefreshes ? Facet.other : Facet.cards;
  for (let pass = 0; constants > 0 && pass < MOST_PASSES; pass++) {
    applyConstants(game);
    if (game.lasting.length > 0) applyLasting(game);
    if (!publish(game, pass === 0)) break;
  }
  index(game);
  game.changed = 0;
}

function addOffBoardCards(game: Game): void {
  if (game.features.inDeck) openDecks(game);
  for (const side of game.sides) {
    for (const card of side.hand) if (card.now.offBoard) game.live.push(card);
    for (const card of side.discard) if (card.now.offBoard) game.live.push(card);
    for (const card of side.resources) if (card.now.offBoard) game.live.push(card);
    if (game.features.inDeck) for (const card of side.deck) if (card.now.offBoard) game.live.push(card);
  }
}

function applyConstants(game: Game): void {
  const { live } = game;
  for (let i = 0; i < live.length; i++) {
    const card = live[i] as Card;
    const { constants } = card.now;
    for (let j = 0; j < constants.length; j++) {
      const constant = constants[j] as Constant;
      if (!worksNow(constant, card)) continue;
      game.reads |= constant.reads;
      constant.apply(scopeOf(game, card));
    }
  }
}

function applyLasting(game: Game): void {
  for (const effect of game.lasting) {
    const { term, target } = effect;
    game.reads |= readsOf(effect);
    if (term.kind === 'modifier' && target) term.apply(target, lastingScope(game, effect), effect.fixed);
    else if (term.kind === 'constant') term.apply(lastingScope(game, effect));
  }
}

function readsOf({ term, target, fixed }: Lasting): number {
  const lapses = target && target.zone !== 'play' ? Facet.piles : 0;
  if (term.kind === 'modifier') return lapses | (term.reads ?? (fixed ? 0 : EVERYTHING));
  return term.kind === 'constant' ? lapses | term.reads : lapses;
}

/** Returns whether something that this pass depended on differs from the pass before. */
function publish(game: Game, isFirst: boolean): boolean {
  const { live, reads } = game;
  const interdependent = (reads & Facet.abilities) !== 0;
  // The first pass read power before any reduction, so Raid that it gave for that power must not yet hold itself up.
  const raidWaits = isFirst && (reads & Facet.stats) !== 0;
  let unsettled = false;
  for (let i = 0; i < live.length; i++) {
    const card = live[i] as Card;
    const { worksheet } = card;
    if (isFirst && worksheet === undefined && (card.powerBonus | card.hpBonus) === 0) continue;
    const { now, power, hp, face } = card;
    card.now = worksheet ? attributesAfter(face.printed, worksheet) : face.printed;
    card.worksheet = undefined;
    if (card.role === 'unit') publishStats(game, card, raidWaits);
    unsettled ||= raidWaits && isRaiding(game, card);
    if (card.power !== power || card.hp !== hp) unsettled ||= interdependent || (reads & Facet.stats) !== 0;
    else unsettled ||= interdependent && !sameAttributes(now, card.now);
  }
  return unsettled;
}

const isRaiding = (game: Game, card: Card): boolean => card.now.raid > 0 && isAttacking(game, card);

function publishStats(game: Game, card: Card, raidWaits = false): void {
  const { now, upgrades } = card;
  let power = now.printedPower + card.powerBonus;
  let hp = now.printedHp + card.hpBonus;
  for (let i = 0; i < upgrades.length; i++) {
    const { facts } = (upgrades[i] as Card).definition;
    power += facts.upgradePower;
    hp += facts.upgradeHp;
  }
  if (now.keywords & Keyword.Grit) power += card.damage;
  if (!raidWaits && isRaiding(game, card)) power += now.raid;
  card.power = Math.max(0, power);
  card.hp = Math.max(0, hp);
  card.powerBonus = 0;
  card.hpBonus = 0;
}

function index(game: Game): void {
  const { live } = game;
  let listens = 0;
  let watches = 0;
  let replaces = 0;
  let flags = 0;
  let playRules = 0;
  let adjustments = 0;
  for (let i = 0; i < live.length; i++) {
    const { now } = live[i] as Card;
    listens |= now.listens;
    watches |= now.watches;
    replaces |= now.replaces;
    flags |= now.flags;
    playRules += now.playRules.length;
    adjustments += now.adjustments.length;
  }
  game.listens = listens;
  game.watches = watches;
  game.replaces = replaces;
  game.flags = flags;
  game.hasPlayRules = playRules > 0;
  game.hasAdjustments = adjustments > 0;
  if (game.lasting.length > 0) indexLasting(game);
  if (flags & Flag.showsTopCard) showTopCards(game);
}

function indexLasting(game: Game): void {
  for (const { term } of game.lasting) {
    if (term.kind === 'triggered') game.watches |= term.events;
    else if (term.kind === 'replacement') game.replaces |= term.events;
    else if (term.kind === 'play-rule') game.hasPlayRules = true;
  }
  game.listens |= game.watches;
}

function showTopCards(game: Game): void {
  game.reads |= Facet.piles;
  for (const card of game.live) {
    const top = card.now.flags & Flag.showsTopCard ? topOfDeck(game, card.controller, 1)[0] : undefined;
    if (top && !knows(card.controller, top)) show(game, top, 1 << card.controller);
  }
}

/** The cards in play that a seat controls and that carry a flag. */
export function flagged(game: Game, seat: number, flag: number): readonly Card[] {
  if ((game.flags & flag) === 0) return NO_CARDS;
  return game.live.filter((card) => card.controller === seat && card.now.flags & flag && !card.next);
}
