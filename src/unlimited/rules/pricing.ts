/** The ways in which a card could be played, and what each would cost (6.2.1-3). Nothing here changes the game. */
import type { Seat } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { Aspect, CardType } from '../facts.ts';
import type { Effect, PlayChange, Way } from './ability.ts';
import { type Card, costOf, NO_CARDS } from './card.ts';
import { canAfford, type Discount, exploiting } from './discounts.ts';
import { Flag } from './flags.ts';
import { type Lasting, lastingScope } from './lasting.ts';
import { named } from './naming.ts';
import { flagged, worksNow } from './refresh.ts';
import { insisting, type Scope, scopeOf } from './scope.ts';
import { type Game, sideOf } from './state.ts';
import { eligibleHosts } from './upgrades.ts';

export const PENALTY = 2;
const NONE: readonly never[] = [];

/** What an ability that plays a card adds to, or demands of, the play. */
export interface Instruction {
  readonly scope?: Scope;
  readonly changes?: readonly PlayChange[];
  /** Tests the card as it would be played, so that "play a unit" rules out Piloting (7.5.17c). */
  readonly allows?: (card: Card) => boolean;
  /** Only this way; without it, any but Smuggle. */
  readonly way?: Way['name'];
  readonly tags?: number;
}

export interface Applied {
  readonly change: PlayChange;
  readonly scope: Scope;
}

export interface Play {
  readonly seat: Seat;
  readonly card: Card;
  /** The card as it is being played: in its role, on its host, and controlled by the player. Filters look at this. */
  as: Card;
  readonly way: Way | undefined;
  readonly instruction: Instruction;
  readonly host: Card | undefined;
  /** The resources due, before any discount that is bought during the play. */
  price: number;
  /** Each unmatched icon that is still charged for. */
  penalties: readonly Aspect[];
  /** What raised or lowered the price, for showing. */
  adjustments: readonly { readonly source: Card; readonly amount: number }[];
  /** With `optional`, its player may pay all the same. */
  free: boolean | 'optional';
  /** The card whose ability forbids it. */
  barredBy: Card | undefined;
  ready: boolean;
  /** An event that will do nothing. */
  blank: boolean;
  exploit: number;
  discounts: readonly Discount[];
  /** Costs other than resources. */
  extras: readonly { readonly cost: Effect; readonly scope: Scope }[];
  applied: readonly Applied[];
  /** The "next card you play" effects that it uses up. */
  spends: readonly Lasting[];
}

export const NO_INSTRUCTION: Instruction = {};

/** The icons of the card that leader and base do not cover (8.1). */
export function unmatchedAspects(game: Game, seat: Seat, icons: readonly Aspect[]): readonly Aspect[] {
  const { base, leaders } = sideOf(game, seat);
  let unmatched: readonly Aspect[] = NONE;
  for (let i = 0; i < icons.length; i++) {
    const icon = icons[i] as Aspect;
    let spare = iconsOn(base, icon);
    for (const leader of leaders) spare += iconsOn(leader, icon);
    for (const card of flagged(game, seat, Flag.providesAspects))
      if (!leaders.includes(card)) spare += iconsOn(card, icon);
    for (let j = 0; j < i; j++) if (icons[j] === icon) spare--;
    if (spare <= 0) unmatched = [...unmatched, icon];
  }
  return unmatched;
}

function iconsOn(card: Card, icon: Aspect): number {
  let count = 0;
  for (const aspect of card.face.identity.aspects) if (aspect === icon) count++;
  return count;
}

export function adjust(play: Play, source: Card, amount: number): void {
  if (amount !== 0) play.adjustments = [...play.adjustments, { source, amount }];
}

const startingCost = ({ card, way }: Play): number => (way ? way.cost(card) : costOf(card));

export function fullPrice(play: Play): number {
  let price = startingCost(play) + PENALTY * play.penalties.length;
  for (const { amount } of play.adjustments) price += amount;
  return Math.max(0, price);
}

export function pricePlay(
  game: Game,
  seat: Seat,
  card: Card,
  way: Way | undefined,
  instruction: Instruction,
  host?: Card,
): Play {
  const role: CardType = way?.name === 'piloting' ? 'upgrade' : card.role;
  const play: Play = {
    seat,
    card,
    as: role === card.role && seat === card.controller && !host ? card : { ...card, role, controller: seat, host },
    way,
    instruction,
    host,
    price: 0,
    penalties: unmatchedAspects(game, seat, way ? way.aspects(card) : card.face.identity.aspects),
    adjustments: NONE,
    free: false,
    barredBy: undefined,
    ready: false,
    blank: false,
    exploit: card.now.exploit,
    discounts: NONE,
    extras: NONE,
    applied: NONE,
    spends: NONE,
  };
  if (way) play.extras = way.extras.map((cost) => ({ cost, scope: scopeOf(game, card, seat) }));
  if (instruction.scope && instruction.changes) applyChanges(play, instruction.changes, instruction.scope);
  for (const rule of card.now.playRules) {
    const scope = scopeOf(game, play.as, seat);
    if (rule.own && rule.applies(play, scope)) applyChanges(play, rule.changes, scope);
  }
  if (game.hasPlayRules) applyRulesInForce(game, play);
  if (play.exploit > 0) play.discounts = [...play.discounts, exploiting(game, play)];
  play.price = play.free ? 0 : fullPrice(play);
  return play;
}

export function applyChanges(play: Play, changes: readonly PlayChange[], scope: Scope): void {
  for (const change of changes) {
    change.plan?.(play, scope);
    if (change.arrive) play.applied = [...play.applied, { change, scope }];
  }
}

function applyRulesInForce(game: Game, play: Play): void {
  for (const card of game.live) {
    for (const rule of card.now.playRules) {
      if (rule.own || !worksNow(rule, card)) continue;
      const scope = scopeOf(game, card);
      if (rule.applies(play, scope)) applyChanges(play, rule.changes, scope);
    }
  }
  for (const effect of game.lasting) {
    if (effect.term.kind !== 'play-rule') continue;
    const scope = lastingScope(game, effect);
    if (!effect.term.applies(play, scope)) continue;
    applyChanges(play, effect.term.changes, scope);
    play.spends = [...play.spends, effect];
  }
}

const isPayable = (game: Game, play: Play): boolean =>
  !play.barredBy &&
  play.instruction.allows?.(play.as) !== false &&
  canAfford(game, play) &&
  play.extras.every(({ cost, scope }) => cost.can(insisting(scope)));

/** The same play on each host where it is allowed and can be paid for. */
export function playsByHost(game: Game, { seat, card, way, instruction }: Play): Play[] {
  return eligibleHosts(game, card, seat)
    .map((host) => pricePlay(game, seat, card, way, instruction, host))
    .filter((play) => isPayable(game, play));
}

/** Adds the play if it can be completed. An upgrade is priced on its cheapest host. */
function offer(
  game: Game,
  seat: Seat,
  card: Card,
  way: Way | undefined,
  instruction: Instruction,
  plays: Play[],
): void {
  const play = pricePlay(game, seat, card, way, instruction);
  if (play.as.role !== 'upgrade') {
    if (isPayable(game, play)) plays.push(play);
    return;
  }
  let cheapest: Play | undefined;
  for (const hosted of playsByHost(game, play)) if (!cheapest || hosted.price < cheapest.price) cheapest = hosted;
  if (cheapest) plays.push(cheapest);
}

/** Every way in which the seat could play this card now, leaving aside whether it may be played from where it is. */
export function playsOf(
  game: Game,
  seat: Seat,
  card: Card,
  instruction: Instruction = NO_INSTRUCTION,
  plays: Play[] = [],
): Play[] {
  if (!instruction.way) offer(game, seat, card, undefined, instruction, plays);
  for (const way of card.now.ways) {
    if (instruction.way ? way.name === instruction.way : way.name !== 'smuggle')
      offer(game, seat, card, way, instruction, plays);
  }
  return plays;
}

/** How the price is made up, less what the cards in `givenUp` take off. */
export function priceParts(
  play: Play,
  givenUp: readonly Card[] = NO_CARDS,
): { total: number; parts: { label: Text; amount: number }[] } {
  const wayName = { smuggle: 'Smuggle cost', piloting: 'Piloting cost', alternative: 'Alternative cost' };
  const parts = [
    { label: play.way ? wayName[play.way.name] : 'Printed cost', amount: startingCost(play) },
    ...play.penalties.map((aspect) => ({ label: `Aspect penalty (${aspect})`, amount: PENALTY })),
    ...play.adjustments.map(({ source, amount }) => ({ label: named(source), amount })),
  ];
  if (play.free) parts.push({ label: 'For free', amount: -parts.reduce((sum, { amount }) => sum + amount, 0) });
  const each = play.discounts[0]?.each ?? 0;
  for (const card of givenUp) parts.push({ label: named(card), amount: -each });
  return { total: Math.max(0, play.price - each * givenUp.length), parts };
}
