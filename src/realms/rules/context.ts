/** What rules and effects are handed: the game, who is acting and through which card, and the means to ask and tell. */
import { at } from '../../core/at.ts';
import type { Host } from '../../core/rules.ts';
import { cardLink, type LogLine, type Text } from '../../core/text.ts';
import type { Card, Effect, Factions } from '../card.ts';
import { type CardOption, DONE, type Option, type Purpose, type Question } from './question.ts';
import type { InPlay, Player, State } from './state.ts';

export type RealmsHost = Host<Question>;

export interface Context {
  readonly state: State;
  readonly host: RealmsHost;
  readonly player: Player;
  /** The card whose effect is resolving, and its place in play if it has or had one. */
  source: Card | undefined;
  entry: InPlay | undefined;
  /** The card last scrapped by this effect. */
  scrapped: Card | undefined;
  /** The faction chosen for the ship that is resolving. */
  picked: Factions;
  /** During an event, how much authority it has changed so far, by head. */
  felt: number[] | undefined;
}

export const contextFor = (state: State, host: RealmsHost, player: Player, source?: Card): Context => ({
  state,
  host,
  player,
  source,
  entry: undefined,
  scrapped: undefined,
  picked: 0,
  felt: undefined,
});

export const named = (card: Card): Text => cardLink(card.id, card.name);
/** `rule` is the topic of the rules reference that the line comes from. */
export const action = (text: Text, rule?: string): LogLine => ({ text: `${text}.`, depth: 0, ...(rule && { rule }) });
export const outcome = (text: Text, rule?: string): LogLine => ({ ...action(text, rule), depth: 1 });

/** Such as "+2 trade, +4 authority"; empty if the effect gives nothing for certain. */
export function gainsText(effect: Effect | undefined): Text {
  return Object.entries(effect?.gains ?? {})
    .filter(([, amount]) => amount > 0)
    .map(([what, amount]) => `+${amount} ${what}`)
    .join(', ');
}

/** Gains have no log line of their own: they close the line that caused them. */
export const withGains = (text: Text, effect: Effect | undefined): Text =>
  gainsText(effect) ? `${text}: ${gainsText(effect)}` : text;

/** Asks for one of the options. A forced pick is not asked, unless that would betray what a hand or a deck holds. */
export function ask<O extends Option>(context: Context, purpose: Purpose, asks: Text, options: readonly O[]): O {
  const first = at(options, 0);
  if (options.length === 1 && !(first.kind === 'pick' && (first.zone === 'hand' || first.zone === 'deck')))
    return first;
  const question: Question = { seat: context.player.seat, purpose, options, source: context.source, asks };
  return at(options, context.host.choose(question));
}

/** Asks for a card, if there is any to pick. */
export function askCard(
  context: Context,
  purpose: Purpose,
  asks: Text,
  options: readonly CardOption[],
  optional: boolean,
): CardOption | undefined {
  if (options.length === 0) return undefined;
  const chosen = ask(context, purpose, asks, optional ? [...options, DONE] : options);
  return chosen.kind === 'pick' ? chosen : undefined;
}
