/** The game as one viewer may see it. Secrets are stripped here and in prompts.ts, and nowhere else. */

import { at } from '../../core/at.ts';
import type { EarlierViews, Viewer } from '../../core/rules.ts';
import { capitalized, cardLink, subject, type Text } from '../../core/text.ts';
import type { Writable } from '../../core/writable.ts';
import { isBareKeyword, saidBy, voiceFor } from '../card-text.ts';
import type { Ability } from '../rules/ability.ts';
import { type Card, EVERYONE, idOf } from '../rules/card.ts';
import { EventKind } from '../rules/events.ts';
import { keywordLabels } from '../rules/keywords.ts';
import type { Lasting } from '../rules/lasting.ts';
import { named } from '../rules/naming.ts';
import { NO_INSTRUCTION, priceParts, pricePlay } from '../rules/pricing.ts';
import type { Binding } from '../rules/scope.ts';
import { type Game, isOut, type Side } from '../rules/state.ts';
import { knows } from '../rules/zones.ts';
import { agreeing } from '../terms/english.ts';
import { durationText, sayFixed } from '../terms/lasting-text.ts';
import type { Unlimited } from '../unlimited.ts';
import { formatFieldsOf } from './format-fields.ts';
import { type Influences, influencesIn } from './influences.ts';
import { keptCards, keptOpenSide, keptPile, keptSide, keptSum, type OpenSide } from './kept-views.ts';
import { layersOf } from './layers.ts';
import type {
  BaseView,
  CardRef,
  CardView,
  InPlayView,
  LeaderView,
  PileView,
  SideView,
  Sum,
  UnitView,
  View,
} from './shapes.ts';
import { isUnderEffect, sumsOf } from './sums.ts';

type Resources = SideView['resources'];

const sees = (viewer: Viewer, card: Card): boolean =>
  viewer === 'all' || (viewer === 'spectator' ? card.known === EVERYONE : knows(viewer, card));

const serialOf = (card: Card): CardRef => card.serial;

export const cardView = (card: Card): CardView => ({
  ref: card.serial,
  id: idOf(card),
  owner: card.owner,
  controller: card.controller,
});

function lastingNote(game: Game, effect: Lasting): Text {
  const { term, self, until, fixed, left, target } = effect;
  const duration = left === undefined ? ` ${durationText(until, 'that card')}` : '';
  if (term.kind === 'modifier') return `${named(self)}: ${agreeing(sayFixed(term, fixed), false)}${duration}.`;
  const player = playerMeant(game, effect.bindings);
  const words = [...[...bindingsOf(effect)].flatMap(({ word }) => word ?? []), ...(player ? [player] : [])].join(', ');
  const text = term.say(voiceFor(self)).replace(/\.$/, '');
  return `${named(self)}: ${target ? `${named(target)} ` : ''}${text}${words && ` (${words})`}${duration && `,${duration}`}.`;
}

/** Who "that player" is, where there is more than one opponent to mean. */
export function playerMeant(game: Game, bindings: Binding | undefined): Text | undefined {
  if (!bindings || game.sides.length <= 2) return undefined;
  const { seat } = bindings.outcome;
  return seat === undefined ? playerMeant(game, bindings.outer) : subject(seat);
}

function* bindingsOf({ bindings }: Lasting): Generator<{ word?: string }> {
  for (let binding = bindings; binding; binding = binding.outer) yield binding.outcome;
}

function notesOn(game: Game, card: Card): Text[] {
  const { now, face, definition } = card;
  if (now.abilities === face.printed.abilities && !definition.copy && !isUnderEffect(game, card)) return [];
  const effects = game.lasting.filter(({ target }) => target === card);
  const isNoted = (ability: Ability): boolean =>
    effects.some(({ term }) => term.kind === 'modifier' && term.grants === ability);
  const gained = now.abilities.filter(
    (ability) => !face.printed.abilities.includes(ability) && !isBareKeyword(ability) && !isNoted(ability),
  );
  const copying = definition.copy ? [`A copy of ${cardLink(definition.copy.of, face.identity.title)}.`] : [];
  return [
    ...copying,
    ...effects.map((effect) => lastingNote(game, effect)),
    ...gained.map((ability) => `Gains: ${saidBy(card, ability)}`),
  ];
}

/** A server makes some hundred of these for each move, so it is one literal: a spread would double a view's cost. */
function inPlayView(game: Game, card: Card): InPlayView {
  const { now, face, definition } = card;
  const isUpgrade = card.role === 'upgrade';
  return {
    ref: card.serial,
    id: idOf(card),
    owner: card.owner,
    controller: card.controller,
    flipped: face !== definition.front && definition.facts.type === 'leader',
    exhausted: card.exhausted,
    damage: card.damage,
    power: isUpgrade ? definition.facts.upgradePower : card.power,
    hp: isUpgrade ? definition.facts.upgradeHp : card.hp,
    keywords: keywordLabels(now),
    notes: notesOn(game, card),
    blank: now.blank,
    upgrades: card.upgrades.length > 0 ? card.upgrades.map((upgrade) => inPlayView(game, upgrade)) : [],
    captured: card.captured.length > 0 ? card.captured.map(cardView) : [],
  };
}

function unitView(game: Game, unit: Card, influences: Influences): UnitView {
  const sums = sumsOf(game, unit, influences);
  const view = inPlayView(game, unit) as Writable<UnitView>;
  view.arena = unit.arena ?? 'ground';
  if (sums.length > 0) view.sums = sums;
  return view;
}

function seenIn(cards: readonly Card[], viewer: Viewer, earlier: PileView | undefined): readonly CardView[] {
  const seen: CardView[] = [];
  for (const card of cards) if (sees(viewer, card)) seen.push(cardView(card));
  return keptCards(seen, earlier?.cards);
}

const pileView = (cards: readonly Card[], viewer: Viewer, earlier: PileView | undefined): PileView =>
  keptPile({ count: cards.length, cards: seenIn(cards, viewer, earlier) }, earlier);

const resourcesView = ({ ready, resources }: Side, viewer: Viewer, earlier: Resources | undefined): Resources =>
  keptPile({ ready, count: resources.length, cards: seenIn(resources, viewer, earlier) }, earlier);

/** The known cards on top of a deck, top first. */
export function knownTop(deck: readonly Card[], viewer: Viewer): Card[] {
  return deck.slice(deck.findLastIndex((card) => !sees(viewer, card)) + 1).reverse();
}

function deckView(game: Game, { base, deck }: Side, viewer: Viewer, earlier: PileView | undefined): PileView {
  const seat = base.controller;
  const cards: CardView[] = [];
  for (let height = deck.length; height > 0; height--) {
    const card = deck[height - 1] as Card;
    if (!sees(viewer, card)) break;
    // Whoever sees all sees the stand-ins too, which have no serial.
    const ref = card.serial || -1 - seat - game.sides.length * height;
    cards.push({ ref, id: idOf(card), owner: card.owner, controller: card.controller });
  }
  const count = game.undealt?.[seat]?.length ?? deck.length;
  return keptPile({ count, cards: keptCards(cards, earlier?.cards) }, earlier);
}

function baseView(game: Game, base: Card): BaseView {
  const view = inPlayView(game, base) as Writable<BaseView>;
  view.epicUsed = base.epicUsed;
  return view;
}

function leaderView(game: Game, leader: Card): LeaderView {
  const view = baseView(game, leader) as Writable<LeaderView>;
  view.deployed = leader.role !== 'leader';
  return view;
}

function openSide(game: Game, side: Side, influences: Influences, earlier: OpenSide | undefined): OpenSide {
  const seat = side.base.controller;
  const loose = game.lasting.filter(
    (effect) =>
      effect.seat === seat && effect.target?.zone !== 'play' && (!effect.target || effect.term.kind === 'permission'),
  );
  const open = {
    base: baseView(game, side.base),
    leaders: side.leaders.map((leader) => leaderView(game, leader)),
    units: side.units.map((unit) => unitView(game, unit, influences)),
    markers: side.markers.map(cardView),
    notes: loose.map((effect) => capitalized(lastingNote(game, effect))),
  };
  return earlier ? keptOpenSide(open, earlier) : open;
}

function sideView(game: Game, side: Side, viewer: Viewer, open: OpenSide, earlier: SideView | undefined): SideView {
  const view = {
    base: open.base,
    leaders: open.leaders,
    units: open.units,
    hand: pileView(side.hand, viewer, earlier?.hand),
    deck: deckView(game, side, viewer, earlier?.deck),
    discard: pileView(side.discard, viewer, earlier?.discard),
    resources: resourcesView(side, viewer, earlier?.resources),
    markers: open.markers,
    notes: open.notes,
  };
  return keptSide(isOut(game, side.base.controller) ? { ...view, eliminated: true } : view, earlier);
}

function pricesFor(game: Game, viewer: Viewer, earlier: View | undefined): View['prices'] {
  if (typeof viewer !== 'number') return earlier?.prices ?? {};
  const hand = game.sides[viewer]?.hand ?? [];
  const sums = hand.map((card) =>
    keptSum(
      priceParts(pricePlay(game, card.controller, card, undefined, NO_INSTRUCTION)),
      earlier?.prices[card.serial],
    ),
  );
  const isAsBefore = ({ serial }: Card, i: number): boolean => sums[i] === earlier?.prices[serial];
  if (earlier?.sides[viewer]?.hand.count === hand.length && hand.every(isAsBefore)) return earlier.prices;
  const prices: Record<CardRef, Sum> = {};
  for (const [i, { serial }] of hand.entries()) prices[serial] = at(sums, i);
  return prices;
}

export function viewOf(game: Game, viewer: Viewer, earlier?: EarlierViews<Unlimited>): View {
  const { round, phase, active, initiative, initiativeTaken, attack } = game;
  const attacked = game.history.findLast(({ kind, action }) => kind === EventKind.attacks && action === game.actions);
  const influences = influencesIn(game);
  const layers = layersOf(game, (card) => sees(viewer, card));
  const view: Writable<View> = {
    round,
    phase,
    active,
    initiative,
    initiativeTaken,
    passed: game.passers !== 0,
    sides: game.sides.map((side, seat) => {
      const latest = earlier?.latest?.sides[seat];
      const open = (earlier?.isCurrent && latest) || openSide(game, side, influences, latest);
      return sideView(game, side, viewer, open, earlier?.own?.sides[seat]);
    }),
    prices: pricesFor(game, viewer, earlier?.own),
  };
  if (game.ruleset.format) Object.assign(view, formatFieldsOf(game));
  if (layers.length > 0) view.layers = layers;
  if (attack) view.attack = { attacker: attack.attacker.serial, defenders: attack.defenders.map(serialOf) };
  if (attacked)
    view.lastAttack = {
      action: attacked.action,
      attacker: attacked.card.serial,
      defenders: attacked.others.map(serialOf),
    };
  return view;
}
