/** The features of an option, and what any option says of the card that it is about. */

import type { Encoder } from '../../../../core/encoding.ts';
import { Layout } from '../../../../core/features.ts';
import type { Seat } from '../../../../core/rules.ts';
import { type Card, costOf, hasKeyword, isLeader, isSentinel, isToken, remainingHp } from '../../../rules/card.ts';
import { KEYWORD_NAMES, Keyword } from '../../../rules/keywords.ts';
import { type Game, type Side, sideOf } from '../../../rules/state.ts';
import { knows } from '../../../rules/zones.ts';
import { priceOf } from '../../hand.ts';
import { chiefRival } from '../../many-seats/pairs.ts';
import { isShielded } from '../fights.ts';
import { AWAY, repetitionOf } from '../hand.ts';
import { addOneOf } from '../items.ts';
import { knownFaceOf } from '../known-cards.ts';

/** The two vectors of a card in an option. */
export const [PICKED, ASKING] = [0, 1] as const;
export const FEW = [0, 1, 2, 3, 4, 5];

export const OPTION = new Layout();

export const KINDS = OPTION.named('asked', [
  ...['action', 'card', 'divide', 'resource', 'defender', 'discount', 'play', 'trigger', 'first-player'],
  ...['mulligan', 'yes-no', 'option', 'number', 'credits', 'name', 'trigger-player'],
]);
export const ACTIONS = OPTION.named('action', ['play', 'attack', 'ability', 'initiative', 'pass']);
export const DEEDS = OPTION.named('to', [
  ...['deal', 'gets', 'give', 'defeat', 'exhaust', 'discard', 'attackWith', 'heal', 'returnToHand', 'ready'],
  ...['putInResources', 'searchAndDraw', 'putOn', 'captures', 'takeControl', 'indirect', 'disclose', 'reveal'],
]);
export const WORDS = OPTION.named('word', [
  'yes',
  'no',
  'keep',
  'mulligan',
  'pilot',
  'mode:1',
  'mode:2',
  'mode:3',
  'mode:4',
]);
const ZONES = OPTION.named('card in', ['deck', 'hand', 'discard', 'resources', 'play']);
const ROLES = OPTION.named('card as', ['unit', 'upgrade', 'event', 'base', 'leader']);
export const DONE = OPTION.each('done', ['with picks made', 'with none', 'with others to help', 'with others to harm']);
export const PLAY = {
  price: OPTION.one('play price'),
  left: OPTION.each('play leaves', FEW),
  further: OPTION.each('play and then spend', ['more', 'nothing']),
  way: OPTION.one('play another way'),
  takes: OPTION.each('play takes', ['something', 'size', 'nothing', 'own size']),
  repeats: OPTION.each('repeats', ['a card in hand', 'a unique card']),
  host: OPTION.each('play on', ['own card', 'enemy card']),
};
export const ABILITY = OPTION.each('ability', ['deploys', 'epic', 'second', 'with ready units', 'with means']);
export const RESTING = OPTION.each('resting with', ['plays', 'attacks', 'abilities', 'the enemy out', 'ready enemies']);
export const UNIT = {
  side: OPTION.each('card', ['own helped', 'own harmed', 'own', 'enemy helped', 'enemy harmed', 'enemy']),
  size: OPTION.each('card size', ['liked', 'disliked']),
  stats: OPTION.each('card', ['power', 'HP left', 'cost', 'damage', 'upgrades']),
  left: OPTION.each('card HP left is', FEW),
  marks: OPTION.each('card is', ['exhausted', 'leader', 'token', 'shielded', 'sentinel', 'in space', 'asking']),
  falls: OPTION.each('card', ['falls', 'has fallen already', 'can be made to fall', 'picked before']),
  away: OPTION.each('card price over resources', AWAY),
  keywords: OPTION.each('card has', ['Plot or Smuggle', 'a penalty']),
};
export const ATTACK = OPTION.each('attack', [
  'trade',
  'guarded',
  'lethal',
  'in peril',
  'falls',
  'lost size',
  'blow',
  'share',
]);
export const TRIGGER = OPTION.each('trigger', [...KEYWORD_NAMES, 'helps', 'harms']);
export const WORD = {
  place: OPTION.each('word at', FEW),
  seat: OPTION.each('word', ['own helped', 'own harmed', 'own', 'enemy helped', 'enemy harmed', 'enemy']),
  last: OPTION.one('word is last'),
  accepts: OPTION.each('yes to', ['harm', 'neither', 'help']),
  share: OPTION.each('word share of', ['own deck', 'enemy deck']),
  named: OPTION.each('named', ['hidden copies', 'copies seen in hand', 'cost', 'within reach']),
};

export const addIf = (item: Encoder, feature: number, holds: boolean): void => item.add(feature, holds ? 1 : 0);
export const enemyOf = (game: Game, seat: Seat): Side => sideOf(game, chiefRival(game, seat));
export const sideMeant = (isOwn: boolean, intent: number): number =>
  (isOwn ? 0 : 3) + (intent > 0 ? 0 : intent < 0 ? 1 : 2);

export function describeCard(item: Encoder, game: Game, card: Card, seat: Seat): void {
  item.addNamed(ZONES, card.zone);
  if (!knows(seat, card)) return;
  item.addCard(knownFaceOf(card).place, PICKED);
  item.addNamed(ROLES, card.role);
  item.add(UNIT.stats + 2, costOf(card));
  if (card.zone !== 'play') {
    const side = sideOf(game, card.controller);
    const price = priceOf(game, card.controller, card);
    const repetition =
      card.zone === 'hand' && card.controller === seat ? repetitionOf(card, side.hand.indexOf(card), side) : 0;
    addOneOf(item, UNIT.away, AWAY.length, price - side.resources.length + 3);
    addIf(item, UNIT.keywords, hasKeyword(card, Keyword.Plot | Keyword.Smuggle));
    addIf(item, UNIT.keywords + 1, price > costOf(card));
    if (repetition > 0) item.add(PLAY.repeats + repetition - 1);
  } else if (card.role === 'unit') {
    item.add(UNIT.stats, card.power);
    item.add(UNIT.stats + 1, remainingHp(card));
    item.add(UNIT.stats + 3, card.damage);
    item.add(UNIT.stats + 4, card.upgrades.length);
    addOneOf(item, UNIT.left, FEW.length, remainingHp(card));
    addIf(item, UNIT.marks, card.exhausted);
    addIf(item, UNIT.marks + 1, isLeader(card));
    addIf(item, UNIT.marks + 2, isToken(card));
    addIf(item, UNIT.marks + 3, isShielded(card));
    addIf(item, UNIT.marks + 4, isSentinel(card));
    addIf(item, UNIT.marks + 5, card.arena === 'space');
  }
}
