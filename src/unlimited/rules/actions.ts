/** The five actions (1.15), with Twin Suns' counters beside the initiative. */

import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import { does } from '../../core/text.ts';
import type { ActionAbility } from './ability.ts';
import { canUse, performAbility } from './action-abilities.ts';
import { canAttack, performAttack } from './attack.ts';
import { type Card, hasFlag, hasKeyword } from './card.ts';
import { takeCounter } from './counters.ts';
import { Flag } from './flags.ts';
import { Keyword } from './keywords.ts';
import { expire, lastingScope } from './lasting.ts';
import { finishStep } from './maintenance.ts';
import { means } from './payment.ts';
import { playCard } from './play-card.ts';
import { type Instruction, isPlainlyTooDear, type Play, playsOf, pricePlay } from './pricing.ts';
import { askIndex } from './questions.ts';
import { type Game, sideOf } from './state.ts';
import { resolveWindow } from './triggers.ts';
import { hasTakenCounter, passTurn } from './turns.ts';
import { isPile, pileOf } from './zones.ts';

export type Action =
  | { readonly kind: 'play'; readonly card: Card; readonly play: Play }
  | { readonly kind: 'attack'; readonly card: Card }
  | { readonly kind: 'ability'; readonly card: Card; readonly ability: ActionAbility }
  | { readonly kind: 'initiative' }
  | { readonly kind: 'blast' }
  | { readonly kind: 'plan' }
  | { readonly kind: 'pass' };

const PASS: Action = { kind: 'pass' };
const INITIATIVE: Action = { kind: 'initiative' };
const BLAST: Action = { kind: 'blast' };
const PLAN: Action = { kind: 'plan' };
const SMUGGLING: Instruction = { way: 'smuggle' };

function legalPlays(game: Game, seat: Seat): Play[] {
  const { hand, resources } = sideOf(game, seat);
  const plays: Play[] = [];
  const most = means(game, seat);
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i] as Card;
    if (!isPlainlyTooDear(game, card, most)) playsOf(game, seat, card, undefined, plays);
  }
  for (let i = 0; i < resources.length; i++) {
    const card = resources[i] as Card;
    if (hasKeyword(card, Keyword.Smuggle)) playsOf(game, seat, card, SMUGGLING, plays);
  }
  if (game.lasting.length > 0) addPermittedPlays(game, seat, plays);
  return plays;
}

function addPermittedPlays(game: Game, seat: Seat, plays: Play[]): void {
  for (const effect of game.lasting) {
    const { term, target } = effect;
    if (term.kind !== 'permission' || effect.seat !== seat || !target) continue;
    playsOf(game, seat, target, { scope: lastingScope(game, effect), changes: term.changes }, plays);
  }
}

function addAttacks(game: Game, seat: Seat, actions: Action[], forcedOnly: boolean): void {
  const { units } = sideOf(game, seat);
  for (let i = 0; i < units.length; i++) {
    const card = units[i] as Card;
    if ((!forcedOnly || hasFlag(card, Flag.mustAttack)) && canAttack(game, card))
      actions.push({ kind: 'attack', card });
  }
}

function addAbilities(game: Game, seat: Seat, actions: Action[]): void {
  const { live } = game;
  for (let i = 0; i < live.length; i++) {
    const card = live[i] as Card;
    const { actions: abilities, sharesActions } = card.now;
    if (card.controller !== seat && !sharesActions) continue;
    for (let j = 0; j < abilities.length; j++) {
      const ability = abilities[j] as ActionAbility;
      if (canUse(game, seat, card, ability)) actions.push({ kind: 'ability', card, ability });
    }
  }
}

export function legalActions(game: Game, seat: Seat): Action[] {
  const actions: Action[] = [];
  if (game.flags & Flag.mustAttack) addAttacks(game, seat, actions, true);
  if (actions.length > 0) return actions;
  const plays = legalPlays(game, seat);
  for (let i = 0; i < plays.length; i++) {
    const play = plays[i] as Play;
    actions.push({ kind: 'play', card: play.card, play });
  }
  addAttacks(game, seat, actions, false);
  addAbilities(game, seat, actions);
  addWaysToPass(game, seat, actions);
  return actions;
}

function addWaysToPass(game: Game, seat: Seat, actions: Action[]): void {
  const { ruleset, initiativeTaken, blast, plan } = game;
  const others = actions.length;
  if (!initiativeTaken && blast !== seat && plan !== seat) actions.push(INITIATIVE);
  if (ruleset.counters && !hasTakenCounter(game, seat)) {
    if (blast === undefined) actions.push(BLAST);
    if (plan === undefined) actions.push(PLAN);
    // Nobody may pass while a counter is available (12.6.1a).
    if (actions.length > others) return;
  }
  actions.push(PASS);
}

export type CardAction = Extract<Action, { card: Card }>;

/** It is neither a pass nor the taking of a counter. */
export const isCardAction = (action: Action): action is CardAction =>
  action.kind === 'play' || action.kind === 'attack' || action.kind === 'ability';

export function chooseAction(game: Game): Action {
  const options = legalActions(game, game.active);
  return at(options, askIndex(game, { kind: 'action', seat: game.active, options }, true));
}

/** One of the actions of another copy of this game, as an action of this one. Only that one is priced again. */
export function sameAction(game: Game, options: readonly Action[], index: number): Action {
  const action = at(options, index);
  if (!isCardAction(action)) return action;
  // A play that an effect permits refers to much else.
  if (action.kind === 'play' && action.play.instruction.scope) return at(legalActions(game, game.active), index);
  const card = sameCard(game, action.card);
  if (action.kind === 'attack') return { kind: 'attack', card };
  if (action.kind === 'ability') return { kind: 'ability', card, ability: action.ability };
  const { seat, way, instruction, host } = action.play;
  return { kind: 'play', card, play: pricePlay(game, seat, card, way, instruction, host && sameCard(game, host)) };
}

function sameCard(game: Game, { serial, zone, controller }: Card): Card {
  const cards = isPile(zone) ? pileOf(sideOf(game, controller), zone) : game.live;
  return cards.find((card) => card.serial === serial) as Card;
}

export function perform(game: Game, action: Action): void {
  const seat = game.active;
  game.actions++;
  if (action.kind === 'play') playCard(game, action.play);
  else if (action.kind === 'attack') performAttack(game, action.card);
  else if (action.kind === 'ability') performAbility(game, seat, action.card, action.ability);
  else if (action.kind === 'pass') game.log?.(`${does(seat, 'pass', 'passes')}.`);
  else takeCounter(game, seat, action.kind);
  game.depth = 1;
  resolveWindow(game);
  game.actors.push(seat);
  if (game.lasting.length > 0) {
    expire(game, (effect) => effect.until === 'action' && effect.target?.controller === seat);
    finishStep(game);
  }
  passTurn(game, !isCardAction(action));
}
