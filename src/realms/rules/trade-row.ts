/** Buying and acquiring cards, and refilling the trade row, which is when events happen. */
import type { Seat } from '../../core/rules.ts';
import { capitalized, does, possessive } from '../../core/text.ts';
import type { Card } from '../card.ts';
import { playedOf } from './allies.ts';
import { action, ask, type Context, contextFor, named, outcome, type RealmsHost, withGains } from './context.ts';
import { putOnDeck, shuffleIntoDeck, takeAt } from './piles.ts';
import { putIntoPlay } from './play.ts';
import { spend } from './pools.ts';
import { rowSize } from './prices.ts';
import { type CardOption, cardOption, type ModeOption } from './question.ts';
import { isOwnTurn } from './seating.ts';
import { type Destination, ONCE, type Redirect, type State } from './state.ts';

export const whereTo = (to: Destination, whose = 'your'): string =>
  ({
    discard: `into ${whose} discard pile`,
    shuffled: `into ${whose} deck, which is shuffled`,
    deck: `on top of ${whose} deck`,
    hand: `into ${whose} hand`,
    play: 'straight into play',
  })[to];

export function rowPicks(state: State, seat: Seat): CardOption[] {
  const options: CardOption[] = [];
  state.row.forEach((card, index) => {
    // An event lies in its slot while it resolves.
    if (card && card.type !== 'event') options.push(cardOption('pick', card, 'row', seat, index));
  });
  return options;
}

export function refillRow({ state, host, player }: Context): void {
  for (let slot = 0; slot < state.row.length; slot++) {
    if (state.row[slot]) continue;
    const card = state.tradeDeck.pop();
    if (!card) return;
    host.commit();
    state.row[slot] = card;
    if (slot < state.markers.length) state.markers = state.markers.with(slot, 0);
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

export function scrapRow(state: State, host: RealmsHost): void {
  state.row.forEach((card, slot) => {
    if (!card || card.type === 'event') return;
    state.scrapHeap.push(card);
    state.row[slot] = undefined;
  });
  host.log?.(outcome('The trade row is scrapped'));
}

/** Takes the card furthest from the trade deck. Those nearer shift along with their markers, which leaves the first slot empty. */
export function takeFarCard(state: State): Card | undefined {
  const far = state.row.slice(0, rowSize(state)).findLastIndex((card) => card !== undefined);
  if (far < 0) return undefined;
  const card = takeAt(state.row, far);
  state.row.unshift(undefined);
  if (state.markers.length > 0) state.markers = [0, ...state.markers.toSpliced(far, 1)];
  return card;
}

export function buy(context: Context, option: CardOption): void {
  const { state, host, player } = context;
  spend(state, player, 'trade', option.price);
  if (option.zone === 'row' && option.index >= rowSize(state)) player.tally.once |= ONCE.slotDiscount;
  host.log?.(action(`${does(player.seat, 'buy')} ${named(option.card)} for ${option.price}`));
  acquire(context, option, 'discard');
}

/** Takes a card from where it is on offer. It goes to its `usual` place, unless another effect says otherwise. */
export function acquire(context: Context, { card, zone, index }: CardOption, usual: Destination): void {
  const { state, host, player } = context;
  const { tally } = player;
  const to = destinationOf(context, card, usual);
  if (zone === 'row') state.row[index] = undefined;
  else if (zone === 'explorers') state.explorers--;
  else if (zone === 'reserved') player.reserved = player.reserved.toSpliced(index, 1);
  else takeAt(state.scrapHeap, index);
  if (isOwnTurn(state, player)) tally.once |= ONCE.acquisition;
  if (tally.coupons.length > 0) tally.coupons = tally.coupons.filter((faction) => !(card.factions & faction));
  if (to === 'discard') player.discard.push(card);
  else if (to === 'deck') putOnDeck(player, card, true);
  else if (to === 'hand') player.hand.push(card);
  else if (to === 'shuffled') shuffleIntoDeck(host, player, [card]);
  else putIntoPlay(player, card);
  const onArrival = card.type === 'hero' ? card.onArrival : undefined;
  if (to !== 'discard') host.log?.(outcome(withGains(`It goes ${whereTo(to, possessive(player.seat))}`, onArrival)));
  if (zone === 'row') refillRow(context);
  onArrival?.run(contextFor(state, host, player, card));
}

interface Route extends ModeOption {
  readonly to: Destination;
  readonly spends: Redirect | undefined;
}

function destinationOf(context: Context, card: Card, bound: Destination): Destination {
  if (card.type === 'hero' || card.type === 'tech') return 'play';
  const isPlain = context.player.tally.redirects.length === 0 && !card.arrivesInHand && !context.state.scenario;
  return isPlain ? bound : chooseRoute(context, card, bound);
}

/** Each acquisition spends one waiting redirect that fits it, whichever place is then chosen. */
function chooseRoute(context: Context, card: Card, bound: Destination): Destination {
  const { state, host, player } = context;
  const { redirects, once } = player.tally;
  const { acquired, firstAcquiredOnDeck } = state.scenario?.decree ?? {};
  const decreed = acquired?.filter.fits(card) ? acquired.to : undefined;
  const isFirst = firstAcquiredOnDeck && !(once & ONCE.acquisition);
  const usual = bound === 'discard' ? (decreed ?? (isFirst ? 'deck' : bound)) : bound;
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
  if (fitting.length === 0 || declinable || bound !== 'discard') offer(usual, declinable ?? fitting[0]);
  if (decreed) offer(decreed, declinable ?? fitting[0]);
  const asking = contextFor(state, host, player, card);
  const { to, spends } = ask(asking, 'destination', 'choose where it goes', routes);
  if (spends) player.tally.redirects = redirects.toSpliced(redirects.indexOf(spends), 1);
  return to;
}
