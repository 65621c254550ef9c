/** Buying and acquiring cards, and refilling the trade row, which is when events happen. */
import type { Seat } from '../../core/rules.ts';
import { capitalized, does, possessive } from '../../core/text.ts';
import type { Card } from '../card.ts';
import { playedOf } from './allies.ts';
import { action, ask, type Context, contextFor, named, outcome } from './context.ts';
import { putOnDeck } from './piles.ts';
import { putIntoPlay, withGains } from './play.ts';
import { spend } from './pools.ts';
import { type CardOption, cardOption, type ModeOption } from './question.ts';
import type { Destination, Redirect, State } from './state.ts';

export const ROW_SIZE = 5;

export const whereTo = (to: Destination, whose = 'your'): string =>
  ({
    discard: `into ${whose} discard pile`,
    deck: `on top of ${whose} deck`,
    hand: `into ${whose} hand`,
    play: 'straight into play',
  })[to];

export function rowPicks(state: State, seat: Seat): CardOption[] {
  const options: CardOption[] = [];
  state.row.forEach((card, index) => {
    if (card) options.push(cardOption('pick', card, 'row', seat, index));
  });
  return options;
}

export function refillRow({ state, host, player }: Context): void {
  for (let slot = 0; slot < ROW_SIZE; slot++) {
    if (state.row[slot]) continue;
    const card = state.tradeDeck.pop();
    if (!card) return;
    host.commit();
    state.row[slot] = card;
    if (card.type !== 'event') {
      host.log?.(outcome(`${named(card)} joins the trade row`));
      continue;
    }
    host.log?.(action(`Event: ${named(card)}`, 'events'));
    card.onArrival?.run(contextFor(state, host, player, card));
    state.row[slot] = undefined;
    state.scrapHeap.push(card);
    // The event may have emptied other slots as well as its own.
    slot = -1;
  }
}

export function buy(context: Context, option: CardOption): void {
  const { state, host, player } = context;
  spend(state, player, 'trade', option.card.cost);
  host.log?.(action(`${does(player.seat, 'buy')} ${named(option.card)} for ${option.card.cost}`));
  acquire(context, option, 'discard');
}

/** Takes a card from the trade row or the Explorers. It goes to its `usual` place, unless another effect says otherwise. */
export function acquire(context: Context, { card, zone, index }: CardOption, usual: Destination): void {
  const { state, host, player } = context;
  const to = card.type === 'hero' ? 'play' : destinationOf(context, card, usual);
  if (zone === 'explorers') state.explorers--;
  else state.row[index] = undefined;
  if (to === 'discard') player.discard.push(card);
  else if (to === 'deck') putOnDeck(player, card, true);
  else if (to === 'hand') player.hand.push(card);
  else putIntoPlay(player, card);
  const onArrival = card.type === 'hero' ? card.onArrival : undefined;
  if (to !== 'discard') host.log?.(outcome(withGains(`It goes ${whereTo(to, possessive(player.seat))}`, onArrival)));
  refillRow(context);
  onArrival?.run(contextFor(state, host, player, card));
}

interface Route extends ModeOption {
  readonly to: Destination;
  readonly spends: Redirect | undefined;
}

/** Each acquisition spends one waiting redirect that fits it, whichever place is then chosen. */
function destinationOf(context: Context, card: Card, usual: Destination): Destination {
  const { state, host, player } = context;
  const { redirects } = player.tally;
  if (redirects.length === 0 && !card.arrivesInHand) return usual;
  const fitting = redirects.filter((redirect) => redirect.filter.fits(card));
  const routes: Route[] = [];
  const offer = (to: Destination, spends: Redirect | undefined): void => {
    const noun = spends && new Set(fitting.map((each) => each.text)).size > 1 ? spends.filter.noun : undefined;
    const key = noun ? `${to}:${noun.replaceAll(' ', '-')}` : to;
    const label = capitalized(whereTo(to)) + (noun ? ` (spends "next ${noun}")` : '');
    if (!routes.some((route) => route.key === key)) routes.push({ kind: 'mode', key, label, to, spends });
  };
  for (const redirect of fitting) offer(redirect.to, redirect);
  const declinable = fitting.find((redirect) => redirect.optional);
  if (card.arrivesInHand && playedOf(player, card.factions) > 0) offer('hand', declinable ?? fitting[0]);
  if (fitting.length === 0 || declinable || usual !== 'discard') offer(usual, declinable ?? fitting[0]);
  const asking = contextFor(state, host, player, card);
  const { to, spends } = ask(asking, 'destination', 'choose where it goes', routes);
  if (spends) player.tally.redirects = redirects.toSpliced(redirects.indexOf(spends), 1);
  return to;
}
