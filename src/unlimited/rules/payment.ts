/** Paying resources (1.7.2), with what can stand in for them. One routine serves cards, action costs and effects. */

import type { Seat } from '../../core/rules.ts';
import { counted } from '../../core/text.ts';
import { type Card, NO_CARDS } from './card.ts';
import { copyGame } from './copy.ts';
import { Facet } from './facets.ts';
import { Flag } from './flags.ts';
import { defeatByRule } from './leaving-play.ts';
import { named } from './naming.ts';
import type { Play } from './pricing.ts';
import { ask, numberWords, orDone } from './questions.ts';
import { setExhausted } from './readiness.ts';
import { flagged, refresh } from './refresh.ts';
import { type Game, sideOf } from './state.ts';

const OTHER_MEANS = Flag.halvesPayments | Flag.paysByExhausting | Flag.paysByDefeat;

export interface Payment {
  /** Neither Credits nor units that stood in for resources count. */
  readonly resources: number;
  readonly credits: number;
}

const standIns = (game: Game, seat: Seat): Card[] =>
  flagged(game, seat, Flag.paysByExhausting).filter((card) => !card.exhausted);

/** The game as it would be without some units, and so without what they grant to others. */
function withoutUnits(game: Game, seat: Seat, lost: readonly Card[]): Game {
  const trial = copyGame(game);
  const side = sideOf(trial, seat);
  side.units = side.units.filter(({ serial }) => !lost.some((card) => card.serial === serial));
  trial.changed |= Facet.cards;
  refresh(trial);
  return trial;
}

/** The highest price that the seat could pay, were the cards in `lost` gone. Halving applies to costs only. */
export function means(game: Game, seat: Seat, isCost = true, lost: readonly Card[] = NO_CARDS): number {
  const { ready } = sideOf(game, seat);
  if ((game.flags & OTHER_MEANS) === 0) return ready;
  if (lost.length > 0 && game.flags & (Flag.halvesPayments | Flag.paysByExhausting))
    return means(withoutUnits(game, seat, lost), seat, isCost);
  return meansBeyond(ready, game, seat, isCost);
}

function meansBeyond(ready: number, game: Game, seat: Seat, isCost: boolean): number {
  let total = ready;
  let factor = 1;
  for (let i = 0; i < game.live.length; i++) {
    const card = game.live[i] as Card;
    const { flags } = card.now;
    if ((flags & OTHER_MEANS) === 0 || card.controller !== seat || card.next) continue;
    if (flags & Flag.paysByDefeat) total++;
    if (!isCost) continue;
    if (flags & Flag.paysByExhausting && !card.exhausted) total++;
    if (flags & Flag.halvesPayments) factor = 2;
  }
  return total * factor;
}

/** The price must be within the seat's `means`. */
export function pay(game: Game, seat: Seat, price: number, source: Card, isCost = true, play?: Play): Payment {
  const side = sideOf(game, seat);
  let due = price;
  let credits = 0;
  if (due > 0 && means(game, seat, isCost) > side.ready) {
    if (isCost && flagged(game, seat, Flag.halvesPayments).length > 0) due = Math.ceil(due / 2);
    const tokens = flagged(game, seat, Flag.paysByDefeat);
    const exhausted = isCost ? payWithUnits(game, seat, due, side.ready + tokens.length, source) : 0;
    const owed = due - exhausted;
    const most = Math.min(tokens.length, owed);
    const options = numberWords(Math.min(most, Math.max(0, owed - side.ready)), most);
    const term = { say: () => `${counted(owed, 'resource')} to pay: how many Credits do you spend?` };
    credits = Number(ask(game, { kind: 'credits', seat, source, term, play, options }).key);
    if (credits > 0) defeatByRule(game, seat, tokens.slice(0, credits));
    due = owed - credits;
  }
  side.ready = Math.max(0, side.ready - due);
  return { resources: due, credits };
}

function payWithUnits(game: Game, seat: Seat, due: number, otherwise: number, source: Card): number {
  const picked: Card[] = [];
  for (let units = standIns(game, seat); units.length > 0 && picked.length < due; units = standIns(game, seat)) {
    const left = due - picked.length;
    const options = left <= otherwise ? orDone(units) : units;
    const term = 'exhaust units in place of resources';
    const unit = ask(game, { kind: 'discount', seat, source, term, intent: -1, options, picked, left });
    if (unit === 'done') break;
    setExhausted(game, unit, true);
    game.log?.(`${named(unit)} is exhausted to pay.`);
    picked.push(unit);
  }
  return picked.length;
}
