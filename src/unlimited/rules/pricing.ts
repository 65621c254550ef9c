/** The ways in which a card could be played, and what each would cost (6.2.1-3). Nothing here changes the game. */
import { NONE } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { Aspect, CardType } from '../facts.ts';
import type { Effect, PlayChange, Way } from './ability.ts';
import { type Card, cloneCard, costOf, NO_CARDS } from './card.ts';
import { canAfford, type Discount, exploiting } from './discounts.ts';
import { Flag } from './flags.ts';
import { covers, uncovered } from './icons.ts';
import { type Lasting, lastingScope } from './lasting.ts';
import { named } from './naming.ts';
import { means } from './payment.ts';
import { flagged, worksNow } from './refresh.ts';
import { insisting, type Scope, scopeOf } from './scope.ts';
import { type Game, sideOf } from './state.ts';
import { eligibleHosts } from './upgrades.ts';

export const PENALTY = 2;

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

function providedIcons(game: Game, seat: Seat): number {
  const { base, leaders } = sideOf(game, seat);
  let { icons } = base.face;
  for (let i = 0; i < leaders.length; i++) icons += (leaders[i] as Card).face.icons;
  if (game.flags & Flag.providesAspects)
    for (const card of flagged(game, seat, Flag.providesAspects)) if (!leaders.includes(card)) icons += card.face.icons;
  return icons;
}

/** The icons of a card that leader and base do not cover (8.1). */
export const unmatchedAspects = (game: Game, seat: Seat, icons: readonly Aspect[]): readonly Aspect[] =>
  uncovered(providedIcons(game, seat), icons);

function penaltiesOf(game: Game, seat: Seat, card: Card, way: Way | undefined): readonly Aspect[] {
  const provided = providedIcons(game, seat);
  const { icons, identity } = card.face;
  if (way) return uncovered(provided, way.aspects(card));
  return covers(provided, icons) ? NONE : uncovered(provided, identity.aspects);
}

const roleOf = (card: Card, way: Way | undefined): CardType => (way?.name === 'piloting' ? 'upgrade' : card.role);

function asPlayed(card: Card, role: CardType, seat: Seat, host: Card | undefined): Card {
  if (role === card.role && seat === card.controller && !host) return card;
  const as = cloneCard(card);
  as.role = role;
  as.controller = seat;
  as.host = host;
  return as;
}

export function adjust(play: Play, source: Card, amount: number): void {
  if (amount !== 0) play.adjustments = [...play.adjustments, { source, amount }];
}

const startingCost = ({ card, way }: Play): number => (way ? way.cost(card) : costOf(card));

export function fullPrice(play: Play): number {
  let price = startingCost(play) + PENALTY * play.penalties.length;
  for (let i = 0; i < play.adjustments.length; i++) {
    const { amount } = play.adjustments[i] as Play['adjustments'][number];
    price += amount;
  }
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
  const play: Play = {
    seat,
    card,
    as: asPlayed(card, roleOf(card, way), seat, host),
    way,
    instruction,
    host,
    price: 0,
    penalties: penaltiesOf(game, seat, card, way),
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
  if (way && way.extras.length > 0)
    play.extras = way.extras.map((cost) => ({ cost, scope: scopeOf(game, card, seat) }));
  if (instruction.scope && instruction.changes) applyChanges(play, instruction.changes, instruction.scope);
  if (card.now.playRules.length > 0) applyOwnRules(game, play);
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

function applyOwnRules(game: Game, play: Play): void {
  for (const rule of play.card.now.playRules) {
    const scope = scopeOf(game, play.as, play.seat);
    if (rule.own && rule.applies(play, scope)) applyChanges(play, rule.changes, scope);
  }
}

function applyRulesInForce(game: Game, play: Play): void {
  for (let i = 0; i < game.live.length; i++) {
    const card = game.live[i] as Card;
    if (card.now.playRules.length === 0) continue;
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

function isPayable(game: Game, play: Play): boolean {
  if (play.barredBy || play.instruction.allows?.(play.as) === false || !canAfford(game, play)) return false;
  return play.extras.length === 0 || play.extras.every(({ cost, scope }) => cost.can(insisting(scope)));
}

/** The same play on each host where it is allowed and can be paid for. */
export function playsByHost(game: Game, { seat, card, way, instruction }: Play): Play[] {
  const plays: Play[] = [];
  for (const host of eligibleHosts(game, card, seat)) {
    const play = pricePlay(game, seat, card, way, instruction, host);
    if (isPayable(game, play)) plays.push(play);
  }
  return plays;
}

/** Nothing could lower its price, nor tell one host from another. */
const hasPlainPrice = (game: Game, { now }: Card, { changes, allows }: Instruction): boolean =>
  !game.hasPlayRules && now.playRules.length + now.exploit === 0 && !changes && !allows;

/** A quick test that rules out most of a hand. `most` is the seat's means. */
export const isPlainlyTooDear = (game: Game, card: Card, most: number): boolean =>
  costOf(card) > most && card.now.ways.length === 0 && hasPlainPrice(game, card, NO_INSTRUCTION);

/** The play, if it can be completed. An upgrade is priced on its cheapest host. */
function offer(game: Game, seat: Seat, card: Card, way: Way | undefined, instruction: Instruction): Play | undefined {
  const plain = hasPlainPrice(game, card, instruction);
  if (plain && (way ? way.cost(card) : costOf(card)) > means(game, seat)) return undefined;
  if (roleOf(card, way) !== 'upgrade') {
    const play = pricePlay(game, seat, card, way, instruction);
    return isPayable(game, play) ? play : undefined;
  }
  let cheapest: Play | undefined;
  for (const host of eligibleHosts(game, card, seat)) {
    const play = pricePlay(game, seat, card, way, instruction, host);
    if ((!cheapest || play.price < cheapest.price) && isPayable(game, play)) cheapest = play;
    if (plain) break;
  }
  return cheapest;
}

/** Every way in which the seat could play this card now, leaving aside whether it may be played from where it is. */
export function playsOf(
  game: Game,
  seat: Seat,
  card: Card,
  instruction: Instruction = NO_INSTRUCTION,
  plays: Play[] = [],
): Play[] {
  const usual = instruction.way ? undefined : offer(game, seat, card, undefined, instruction);
  if (usual) plays.push(usual);
  if (card.now.ways.length === 0) return plays;
  for (const way of card.now.ways) {
    if (instruction.way ? way.name !== instruction.way : way.name === 'smuggle') continue;
    const play = offer(game, seat, card, way, instruction);
    if (play) plays.push(play);
  }
  return plays;
}

const WAY_COSTS = { smuggle: 'Smuggle cost', piloting: 'Piloting cost', alternative: 'Alternative cost' };

/** How the price is made up, less what the cards in `givenUp` take off. */
export function priceParts(
  play: Play,
  givenUp: readonly Card[] = NO_CARDS,
): { total: number; parts: { label: Text; amount: number }[] } {
  const parts = [{ label: play.way ? WAY_COSTS[play.way.name] : 'Printed cost', amount: startingCost(play) }];
  for (const aspect of play.penalties) parts.push({ label: `Aspect penalty (${aspect})`, amount: PENALTY });
  for (const { source, amount } of play.adjustments) parts.push({ label: named(source), amount });
  if (play.free) parts.push({ label: 'For free', amount: -parts.reduce((sum, { amount }) => sum + amount, 0) });
  const each = play.discounts[0]?.each ?? 0;
  for (const card of givenUp) parts.push({ label: named(card), amount: -each });
  return { total: Math.max(0, play.price - each * givenUp.length), parts };
}
