/** One option of a question, for the policy. */
import type { Encoder } from '../../core/encoding.ts';
import { Layout } from '../../core/features.ts';
import { type Card, type Effect, YIELDS } from '../card.ts';
import { authorityOf, spendable } from '../rules/pools.ts';
import type { Option, Question } from '../rules/question.ts';
import type { Player, State } from '../rules/state.ts';
import { profileOf } from './card-profile.ts';
import { canFinish } from './easy.ts';
import { helpFrom } from './pursuit.ts';

/** The two vectors of a card in an option. */
const [GAINED, OTHERWISE] = [0, 1] as const;

export const OPTION = new Layout();
const KINDS = OPTION.named('option', [
  'use',
  'gambit',
  'buy',
  'attack-base',
  'pick',
  'attack',
  'pass',
  'player',
  'mode',
  'end',
  'done',
  'mission',
  'attack-boss',
  'new-row',
]);
const PURPOSES = OPTION.named('asked to', [
  ...['turn', 'discard', 'scrap', 'acquire', 'destination', 'destroy', 'sacrifice', 'return', 'recover'],
  ...['put-back', 'copy', 'give', 'victim', 'mode', 'faction', 'amount', 'reserve', 'steal', 'repeat'],
]);
const ZONES = OPTION.named('card in', [
  'hand',
  'discard',
  'play',
  'row',
  'explorers',
  'deck',
  'reserved',
  'scrap-heap',
  'rival-discard',
  'offered',
]);
const DESTINATIONS = OPTION.named('to', ['discard', 'deck', 'hand', 'play', 'shuffled']);
const YIELD = OPTION.each('yields', YIELDS);
const CARD = OPTION.each('card', ['cost', 'defense', 'allies owned', 'of a rival', 'is scrapped', 'allies in play']);
const LEFT = OPTION.each('leaves', ['trade', 'enough for more', 'combat', 'the dearest card unbought']);
const REACHES = OPTION.each('reaches', ['a dearer card', 'a base', 'lethal']);
const POOLS = OPTION.each('with', ['trade', 'combat', 'a purchase open', 'a shuffle near']);
const EXTRAS = OPTION.each('it', ['helps the missions', 'is cheaper by', 'takes trade', 'takes a purchase away']);

function alliesOwned({ factions }: Card, { hand, deck, discard, inPlay }: Player): number {
  let allies = 0;
  for (const pile of [hand, deck, discard]) for (const card of pile) if (card.factions & factions) allies++;
  for (const { card } of inPlay) if (card.factions & factions) allies++;
  return Math.min(8, allies);
}

function dearestWithin({ row, seating }: State, trade: number, without?: Card): number {
  let dearest = seating.explorer.cost <= trade ? seating.explorer.cost : 0;
  for (const card of row) if (card && card !== without && card.cost <= trade) dearest = Math.max(dearest, card.cost);
  return dearest;
}

function describeEffect(item: Encoder, { yields, price }: Effect, state: State, player: Player): void {
  const [trade, combat] = [spendable(state, player, 'trade'), spendable(state, player, 'combat')];
  const more = combat + (yields.combat ?? 0);
  for (let kind = 0; kind < YIELDS.length; kind++)
    item.add(YIELD + kind, Math.ceil(yields[YIELDS[kind] ?? 'trade'] ?? 0));
  item.add(REACHES, dearestWithin(state, trade + (yields.trade ?? 0)) - dearestWithin(state, trade));
  item.add(EXTRAS + 2, price);
  if (price > 0) item.add(EXTRAS + 3, dearestWithin(state, trade) - dearestWithin(state, trade - price));
  if (more === combat) return;
  const isOpened = ({ card }: { card: Card }): boolean => card.defense > combat && card.defense <= more;
  if (player.reach.bases.some((seat) => state.players[seat]?.inPlay.some(isOpened))) item.add(REACHES + 1);
  if (canFinish(state, player)) item.add(REACHES + 2);
}

export function describeOption(state: State, { seat, purpose, options }: Question, index: number, item: Encoder): void {
  const option = options[index] as Option;
  const player = state.players[seat] as Player;
  const [trade, combat] = [spendable(state, player, 'trade'), spendable(state, player, 'combat')];
  item.addNamed(KINDS, option.kind);
  item.addNamed(PURPOSES, purpose);
  item.add(POOLS, trade);
  item.add(POOLS + 1, Math.min(12, combat));
  if (options.some(({ kind }) => kind === 'buy')) item.add(POOLS + 2);
  if (player.deck.length < 5) item.add(POOLS + 3);
  if (option.kind === 'mode') {
    if (option.effect) describeEffect(item, option.effect, state, player);
    if (option.to) item.addNamed(DESTINATIONS, option.to);
    if (purpose === 'faction')
      item.add(CARD + 5, player.inPlay.filter(({ factions }) => factions & (1 << index)).length);
  } else if (option.kind === 'attack' && combat >= authorityOf(state, option.seat)) item.add(REACHES + 2);
  else if (option.kind === 'attack-boss' && combat >= (state.boss?.authority ?? 0)) item.add(REACHES + 2);
  if (!('card' in option)) return;
  const { card } = option;
  const isGained = option.kind === 'buy' || purpose === 'acquire' || purpose === 'reserve' || purpose === 'steal';
  item.addCard(profileOf(card).place, isGained ? GAINED : OTHERWISE);
  item.add(CARD, card.cost);
  if (isGained) item.add(CARD + 2, alliesOwned(card, player));
  if (isGained) item.add(EXTRAS, Math.round(12 * helpFrom(card, player)));
  if (option.kind === 'use') {
    describeEffect(item, option.ability.effect, state, player);
    if (option.ability.kind === 'scrap' || option.ability.effect.scrapsItself) item.add(CARD + 4);
    return;
  }
  item.addNamed(ZONES, option.zone);
  if (option.seat !== seat) item.add(CARD + 3);
  if (option.kind === 'attack-base') {
    item.add(CARD + 1, option.price);
    item.add(LEFT + 2, Math.min(12, combat - option.price));
  } else if (option.kind === 'buy') {
    item.add(LEFT, trade - option.price);
    item.add(EXTRAS + 1, card.cost - option.price);
    item.add(LEFT + 1, dearestWithin(state, trade - option.price, card));
    item.add(LEFT + 3, dearestWithin(state, trade) - card.cost);
  }
}
