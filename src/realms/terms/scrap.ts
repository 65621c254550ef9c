/** Scrapping cards from a hand, a discard pile or the trade row. */
import { does, listed, type Text } from '../../core/text.ts';
import type { Effect, Filter, Yields } from '../card.ts';
import { ask, askCard, type Context, named, outcome, withGains } from '../rules/context.ts';
import { takeAt, toScrapHeap } from '../rules/piles.ts';
import { type CardOption, DONE, type ModeOption, picksFrom } from '../rules/question.ts';
import { isOwnTurn } from '../rules/seating.ts';
import { type InPlay, ONCE } from '../rules/state.ts';
import { refillRow, rowPicks } from '../rules/trade-row.ts';
import { announce } from '../rules/triggers.ts';
import { type Declinable, declinable, effect } from './effect.ts';
import { anyCard } from './filters.ts';
import { soFar, upTo } from './own-cards.ts';

type Source = 'hand' | 'discard' | 'row';
export const HAND: readonly Source[] = ['hand'];
export const DISCARD: readonly Source[] = ['discard'];
export const HAND_OR_DISCARD: readonly Source[] = ['hand', 'discard'];
export const ROW: readonly Source[] = ['row'];

const NAMES = { hand: 'hand', discard: 'discard pile', row: 'the trade row' };
const from = (sources: readonly Source[], whose = 'your'): Text =>
  `from ${sources[0] === 'row' ? '' : `${whose} `}${listed(
    sources.map((source) => NAMES[source]),
    'or',
  )}`;

const offersInstead = ({ face }: InPlay): boolean => face.insteadOfScrap !== undefined;

/** Asks for the card, beside which a card in play may offer something in place of scrapping. */
function askScrap(
  context: Context,
  asks: Text,
  picks: CardOption[],
  optional: boolean,
): CardOption | 'replaced' | undefined {
  const { state, host, player } = context;
  const face = player.inPlay.find(offersInstead)?.face;
  const effect = face?.insteadOfScrap;
  const isSpent = player.tally.once & ONCE.insteadOfScrap;
  if (!effect || isSpent || !isOwnTurn(state, player) || picks.every(({ zone }) => zone === 'row')) {
    return askCard(context, 'scrap', asks, picks, optional);
  }
  const instead: ModeOption = { kind: 'mode', key: 'instead', label: `Take ${effect.text} instead`, effect };
  const chosen = ask(context, 'scrap', asks, [...picks, instead, ...(optional ? [DONE] : [])]);
  if (chosen.kind !== 'mode') return chosen.kind === 'pick' ? chosen : undefined;
  player.tally.once |= ONCE.insteadOfScrap;
  host.log?.(outcome(withGains(`${does(player.seat, 'use')} ${named(face)} in place of scrapping`, effect)));
  effect.run(context);
  return 'replaced';
}

type Outcome = 'scrapped' | 'replaced' | undefined;

function scrapOne(
  context: Context,
  sources: readonly Source[],
  filter: Filter,
  asks: Text,
  optional: boolean,
): Outcome {
  const { state, host, player } = context;
  const options: CardOption[] = [];
  for (const source of sources) {
    const picks =
      source === 'row'
        ? rowPicks(state, player.seat)
        : picksFrom(source === 'hand' ? player.hand : player.discard, source, player.seat);
    for (const pick of picks) if (filter.fits(pick.card)) options.push(pick);
  }
  const chosen = askScrap(context, asks, options, optional);
  if (typeof chosen !== 'object') return chosen;
  const { card, index } = chosen;
  const source = chosen.zone as Source;
  if (source === 'row') state.row[index] = undefined;
  else {
    takeAt(player[source], index);
    player.tally.scrappedFromPiles++;
  }
  toScrapHeap(state, card);
  context.scrapped = card;
  host.log?.(outcome(`${does(player.seat, 'scrap')} ${named(card)} ${from([source], `{${player.seat}:your|their}`)}`));
  if (source !== 'row') announce(context, 'pile scrap');
  return 'scrapped';
}

const scrapYields = (sources: readonly Source[], count: number): Yields =>
  sources.includes('row') ? { 'row scraps': count } : { thinning: count };

export function scrap(sources: readonly Source[], filter = anyCard): Declinable {
  const run = (context: Context, asks: Text, optional: boolean): number => {
    const count = scrapOne(context, sources, filter, asks, optional) === 'scrapped' ? 1 : 0;
    if (sources.includes('row')) refillRow(context);
    return count;
  };
  const piles = sources.filter((source) => source !== 'row');
  return declinable(`scrap a ${filter.noun} ${from(sources)}`, run, {
    mustScrap: sources.includes('row') ? [] : piles,
    yields: scrapYields(sources, 1),
  });
}

/** The trade row is refilled only after the last pick, or "any number" could scrap the whole trade deck. */
export function scrapUpTo(most: number, sources: readonly Source[]): Effect {
  const asks = `scrap ${upTo(most)} ${from(sources)}`;
  return effect(
    asks,
    (context) => {
      let count = 0;
      for (let picks = 0; picks < most; picks++) {
        const picked = scrapOne(context, sources, anyCard, soFar(asks, picks), true);
        if (!picked) break;
        if (picked === 'scrapped') count++;
      }
      if (sources.includes('row')) refillRow(context);
      return count;
    },
    { yields: scrapYields(sources, Math.min(most, 3)) },
  );
}

export const returnsAtEndOfTurn = effect('at the end of the turn, this card goes to your discard pile', (context) => {
  const { tally } = context.player;
  if (context.source) tally.returning = [...tally.returning, context.source];
  return 0;
});

/** As a part of an ally ability. */
export const scrapItself = effect(
  'scrap this card',
  ({ state, host, player, entry }) => {
    const index = entry ? player.inPlay.indexOf(entry) : -1;
    if (index < 0) return 0;
    const { card } = takeAt(player.inPlay, index);
    toScrapHeap(state, card);
    player.tally.scrappedFromPlay++;
    host.log?.(outcome(`${named(card)} is scrapped`, 'scrapping'));
    return 1;
  },
  { scrapsItself: true },
);
