/** Getting cards for nothing, and changing where acquired cards go. */
import { does } from '../../core/text.ts';
import type { Effect, Filter } from '../card.ts';
import { askCard, named, outcome } from '../rules/context.ts';
import { cardOption } from '../rules/question.ts';
import type { Destination, Redirect } from '../rules/state.ts';
import { acquire, rowPicks, whereTo } from '../rules/trade-row.ts';
import { type Declinable, declinable, effect } from './effect.ts';

export function acquireFree(filter: Filter, to: Destination = 'discard'): Declinable {
  const where = to === 'discard' ? '' : ` and put it ${whereTo(to)}`;
  return declinable(
    `acquire a ${filter.noun} for free${where}`,
    (context, asks, optional) => {
      const { state, host, player } = context;
      const offered = rowPicks(state, player.seat);
      if (state.explorers > 0) offered.push(cardOption('pick', state.seating.explorer, 'explorers', player.seat, 0));
      const options = offered.filter(({ card }) => filter.fits(card));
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
