/** Getting cards for nothing, and changing where acquired cards go. */
import { does } from '../../core/text.ts';
import { type Effect, type Factions, type Filter, factionNames } from '../card.ts';
import { askCard, type Context, named, outcome } from '../rules/context.ts';
import { spend, spendable } from '../rules/pools.ts';
import { type CardOption, cardOption, picksFrom } from '../rules/question.ts';
import type { Destination, Redirect } from '../rules/state.ts';
import { acquire, refillRow, rowPicks, whereTo } from '../rules/trade-row.ts';
import { type Declinable, declinable, effect } from './effect.ts';

const explorerPicks = ({ state, player }: Context): CardOption[] =>
  state.explorers > 0 ? [cardOption('pick', state.seating.explorer, 'explorers', player.seat, 0)] : [];

function onOffer(context: Context): CardOption[] {
  const { seat, reserved } = context.player;
  return [...rowPicks(context.state, seat), ...picksFrom(reserved, 'reserved', seat), ...explorerPicks(context)];
}

export const acquireFree = (filter: Filter, to: Destination = 'discard'): Declinable =>
  acquiring(`a ${filter.noun}`, to, (context) => onOffer(context).filter(({ card }) => filter.fits(card)));

export const freeExplorer = (to: Destination): Declinable => acquiring('an Explorer', to, explorerPicks);

export function freeExplorers(count: number, to: Destination): Effect {
  const one = freeExplorer(to);
  const run = (context: Context): number => {
    for (let left = count; left > 0; left--) one.run(context);
    return 0;
  };
  return effect(`acquire ${count} Explorers for free and put them ${whereTo(to)}`, run, { yields: one.yields });
}

function acquiring(what: string, to: Destination, picks: (context: Context) => CardOption[]): Declinable {
  const where = to === 'discard' ? '' : ` and put it ${whereTo(to)}`;
  return declinable(
    `acquire ${what} for free${where}`,
    (context, asks, optional) => {
      const { host, player } = context;
      const options = picks(context);
      const chosen = askCard(context, 'acquire', asks, options, optional);
      if (!chosen) return 0;
      host.log?.(outcome(`${does(player.seat, 'acquire')} ${named(chosen.card)}`));
      acquire(context, chosen, to);
      return 1;
    },
    { yields: { 'free cards': 1, speed: to === 'discard' ? 0 : 1 } },
  );
}

function redirecting(filter: Filter, to: Destination, optional: boolean): Effect {
  const text = `the next ${filter.noun} you acquire this turn ${optional ? 'may go' : 'goes'} ${whereTo(to)}`;
  const redirect: Redirect = { filter, to, optional, text };
  return effect(
    text,
    ({ player }) => {
      player.tally.redirects = [...player.tally.redirects, redirect];
      return 0;
    },
    { yields: { speed: 1 } },
  );
}

export const nextGoes = (filter: Filter, to: Destination): Effect => redirecting(filter, to, false);
export const nextMayGo = (filter: Filter, to: Destination): Effect => redirecting(filter, to, true);

export const nextCostsLess = (faction: Factions): Effect =>
  effect(
    `the next ${factionNames(faction).join('')} card you acquire this turn costs 1 less`,
    ({ player }) => {
      player.tally.coupons = [...player.tally.coupons, faction];
      return 0;
    },
    { yields: { trade: 0.5 }, routine: true },
  );

/** Only what can be in a deck or bought into play, and not a card that is due back to its owner. */
export const buyFromTheHeap = declinable(
  'buy a card from the scrap heap at its cost and put it into your hand',
  (context, asks, optional) => {
    const { state, host, player } = context;
    const trade = spendable(state, player, 'trade');
    const due = state.players.flatMap(({ tally }) => tally.returning);
    const options = picksFrom(state.scrapHeap, 'scrap-heap', player.seat).filter(
      ({ card }) =>
        card.cost <= trade && !card.token && card.type !== 'event' && card.type !== 'gambit' && !due.includes(card),
    );
    const chosen = askCard(context, 'acquire', asks, options, optional);
    if (!chosen) return 0;
    spend(state, player, 'trade', chosen.card.cost);
    host.log?.(
      outcome(`${does(player.seat, 'buy')} ${named(chosen.card)} from the scrap heap for ${chosen.card.cost}`),
    );
    acquire(context, chosen, 'hand');
    return 1;
  },
  { yields: { speed: 1 } },
);

/** For an event, after which the trade row is refilled. */
export const reserve = declinable(
  'scrap a card from the trade row and set it aside. You alone can then acquire it, as if it were still there',
  (context, asks, optional) => {
    const { state, host, player } = context;
    const chosen = askCard(context, 'reserve', asks, rowPicks(state, player.seat), optional);
    if (!chosen) return 0;
    state.row[chosen.index] = undefined;
    player.reserved = [...player.reserved, chosen.card];
    host.log?.(outcome(`${does(player.seat, 'set')} ${named(chosen.card)} aside`));
    return 1;
  },
);

export const addASlot = effect(
  'the trade row gains a slot, open to everyone',
  (context) => {
    context.state.row.push(undefined);
    refillRow(context);
    return 0;
  },
  { yields: { trade: 1 } },
);
