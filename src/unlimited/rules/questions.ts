/** The decisions that the rules put to players. Each is one pick from a list, and says what it is for. */
import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { Intent } from './ability.ts';
import type { Action } from './actions.ts';
import type { AttackPlan } from './attack.ts';
import { type Card, without } from './card.ts';
import type { Play } from './pricing.ts';
import type { Binding, Scope } from './scope.ts';
import { type Game, isOut } from './state.ts';
import type { Waiting } from './triggers.ts';
import type { Sayable } from './voice.ts';

interface About {
  readonly seat: Seat;
  /** The card that asks, and the part of its text that does; or the rule's own words. */
  readonly source?: Card | undefined;
  readonly term?: Sayable | Text | undefined;
  readonly intent?: Intent;
  /** The play that is being made or paid for. */
  readonly play?: Play | undefined;
  /** What the text refers to, so that a prompt can say who "that player" is. */
  readonly bindings?: Binding | undefined;
}

export interface ActionQuestion extends About {
  readonly kind: 'action';
  readonly options: readonly Action[];
}

export interface CardQuestion extends About {
  readonly kind: 'card' | 'divide' | 'resource' | 'defender' | 'discount';
  readonly options: readonly (Card | 'done')[];
  /** In a run of picks: those made, and how many more may be. */
  readonly picked?: readonly Card[];
  readonly left?: number;
  /** In a division: how many points must be given out in all, and the most that a card can take. */
  readonly least?: number;
  readonly room?: ((card: Card) => number) | undefined;
  readonly plan?: AttackPlan;
}

export interface PlayQuestion extends About {
  readonly kind: 'play';
  readonly options: readonly (Play | 'done')[];
}

export interface TriggerQuestion extends About {
  readonly kind: 'trigger';
  readonly options: readonly Waiting[];
}

/** An option in words. `key` is stable; `label` is said only if a person is asked. */
export interface Word {
  readonly key: string;
  readonly label: Sayable | Text;
  readonly seat?: Seat;
  readonly card?: Card;
}

export interface WordQuestion extends About {
  readonly kind: 'first-player' | 'mulligan' | 'yes-no' | 'option' | 'number' | 'credits' | 'name' | 'trigger-player';
  readonly options: readonly Word[];
}

export type Question = ActionQuestion | CardQuestion | PlayQuestion | TriggerQuestion | WordQuestion;

export const YES: Word = { key: 'yes', label: 'Yes' };
export const NO: Word = { key: 'no', label: 'No' };

/**
 * The index of the option chosen. A forced pick is not asked, unless skipping it would tell the others something
 * about hidden cards. Once the game is over nothing is asked, and the step runs out on first options.
 * Nor is a player who is out, for whom the last option is taken: it declines, where anything does.
 */
export function askIndex(game: Game, question: Question, hidden = false): number {
  if (game.result || (!hidden && question.options.length === 1)) return 0;
  return isOut(game, question.seat) ? question.options.length - 1 : game.host.choose(question);
}

export function ask<Q extends Question>(game: Game, question: Q, hidden = false): Q['options'][number] {
  return at<Q['options'][number]>(question.options, askIndex(game, question, hidden));
}

/** The cards and a way to stop. A spread with an item after it is several times slower. */
export function orDone(cards: readonly Card[]): (Card | 'done')[] {
  const options: (Card | 'done')[] = [];
  for (let i = 0; i < cards.length; i++) options.push(cards[i] as Card);
  options.push('done');
  return options;
}

export function askYesNo(scope: Scope, term: Sayable | Text, intent: Intent, possible = true): boolean {
  const options = possible ? [YES, NO] : [NO];
  const { game, seat, self: source, bindings } = scope;
  return ask(game, { kind: 'yes-no', seat, source, term, intent, options, bindings }, true) === YES;
}

export function askWord<W extends Word>(
  scope: Scope,
  kind: WordQuestion['kind'],
  term: Sayable | Text,
  options: readonly W[],
  intent: Intent = 0,
): W {
  return ask(scope.game, { kind, seat: scope.seat, source: scope.self, term, intent, options });
}

export function numberWords(least: number, most: number): Word[] {
  const words: Word[] = [];
  for (let number = least; number <= most; number++) words.push({ key: `${number}`, label: `${number}` });
  return words;
}

export function askNumber(scope: Scope, term: Sayable | Text, least: number, most: number, intent: Intent = 1): number {
  return Number(askWord(scope, 'number', term, numberWords(least, most), intent).key);
}

export const seatWord = (seat: Seat): Word & { readonly seat: Seat } => ({
  key: `player:${seat}`,
  label: `{${seat}}`,
  seat,
});

export function askSeat(scope: Scope, term: Sayable | Text, seats: readonly Seat[], intent: Intent): Seat {
  return seats.length === 1 ? at(seats, 0) : askWord(scope, 'option', term, seats.map(seatWord), intent).seat;
}

export function askCard(scope: Scope, term: Sayable | Text, options: readonly Card[], intent: Intent): Card {
  return ask(scope.game, { kind: 'card', seat: scope.seat, source: scope.self, term, intent, options });
}

interface Division {
  /** What must be given out, unless nothing is and `mayRefuse`. */
  readonly least: number;
  readonly most: number;
  readonly mayRefuse?: boolean | undefined;
  /** Caps a card's share. */
  readonly room?: (card: Card) => number;
}

/** Divides an amount one point at a time, and returns each card's share. */
export function askDivision(
  { game, seat, self: source }: Scope,
  term: Sayable | Text,
  intent: Intent,
  among: readonly Card[],
  { least, most, mayRefuse, room }: Division,
): Map<Card, number> {
  const shares = new Map<Card, number>();
  const picked: Card[] = [];
  let open = room ? among.filter((card) => room(card) > 0) : among;
  while (picked.length < most && open.length > 0) {
    const mayStop = picked.length >= least || (mayRefuse && picked.length === 0);
    const options: readonly (Card | 'done')[] = mayStop ? orDone(open) : open;
    const left = most - picked.length;
    const card = ask(game, { kind: 'divide', seat, source, term, intent, options, picked, left, least, room });
    if (card === 'done') break;
    picked.push(card);
    const share = (shares.get(card) ?? 0) + 1;
    shares.set(card, share);
    if (room && share >= room(card)) open = without(open, card);
  }
  return shares;
}
