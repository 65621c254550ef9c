/** The game as one viewer may see it. Secrets are stripped here and in prompts.ts, and nowhere else. */

import type { Viewed, Viewer } from '../../core/rules.ts';
import { capitalized, cardLink, subject, type Text } from '../../core/text.ts';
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
import { type KeptViews, keptViews } from './kept-views.ts';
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

const sees = (viewer: Viewer, card: Card): boolean =>
  viewer === 'all' || (viewer === 'spectator' ? card.known === EVERYONE : knows(viewer, card));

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
  const arena = unit.arena ?? 'ground';
  return Object.assign(inPlayView(game, unit), sums.length > 0 ? { arena, sums } : { arena });
}

function pileView(cards: readonly Card[], viewer: Viewer): PileView {
  const seen: CardView[] = [];
  for (const card of cards) if (sees(viewer, card)) seen.push(cardView(card));
  return { count: cards.length, cards: seen };
}

/** The known cards on top of a deck, top first. */
export function knownTop(deck: readonly Card[], viewer: Viewer): Card[] {
  return deck.slice(deck.findLastIndex((card) => !sees(viewer, card)) + 1).reverse();
}

function deckView(game: Game, { base, deck }: Side, viewer: Viewer): PileView {
  const seat = base.controller;
  const cards = knownTop(deck, viewer).map((card, depth) => ({
    // Whoever sees all sees the stand-ins too, which have no serial.
    ref: card.serial || -1 - seat - game.sides.length * (deck.length - depth),
    id: idOf(card),
    owner: card.owner,
    controller: card.controller,
  }));
  return { count: game.undealt?.[seat]?.length ?? deck.length, cards };
}

function resourcesView({ ready, resources }: Side, viewer: Viewer): SideView['resources'] {
  const { count, cards } = pileView(resources, viewer);
  return { ready, count, cards };
}

const baseView = (game: Game, base: Card): BaseView =>
  Object.assign(inPlayView(game, base), { epicUsed: base.epicUsed });

const leaderView = (game: Game, leader: Card): LeaderView =>
  Object.assign(inPlayView(game, leader), { epicUsed: leader.epicUsed, deployed: leader.role !== 'leader' });

function sideView(game: Game, side: Side, viewer: Viewer, influences: Influences, kept?: KeptViews): SideView {
  const seat = side.base.controller;
  const loose = game.lasting.filter(
    (effect) =>
      effect.seat === seat && effect.target?.zone !== 'play' && (!effect.target || effect.term.kind === 'permission'),
  );
  return {
    base: kept?.base ?? baseView(game, side.base),
    leaders: side.leaders.map((leader, i) => kept?.leaders[i] ?? leaderView(game, leader)),
    units: side.units.map((unit, i) => kept?.units[i] ?? unitView(game, unit, influences)),
    hand: kept?.hand ?? pileView(side.hand, viewer),
    deck: kept?.deck ?? deckView(game, side, viewer),
    discard: kept?.discard ?? pileView(side.discard, viewer),
    resources: kept?.resources ?? resourcesView(side, viewer),
    markers: side.markers.map(cardView),
    notes: loose.map((effect) => capitalized(lastingNote(game, effect))),
    ...(isOut(game, seat) && { eliminated: true }),
  };
}

export function viewOf(game: Game, viewer: Viewer, earlier?: Viewed<Unlimited>): View {
  const { round, phase, active, initiative, initiativeTaken, attack } = game;
  const hand = typeof viewer === 'number' ? (game.sides[viewer]?.hand ?? []) : [];
  const prices: Record<CardRef, Sum> = {};
  for (const card of hand)
    prices[card.serial] = priceParts(pricePlay(game, card.controller, card, undefined, NO_INSTRUCTION));
  const attacked = game.history.findLast(({ kind, action }) => kind === EventKind.attacks && action === game.actions);
  const influences = influencesIn(game);
  const layers = layersOf(game, (card) => sees(viewer, card));
  return {
    round,
    phase,
    active,
    initiative,
    initiativeTaken,
    passed: game.passers !== 0,
    ...formatFieldsOf(game),
    sides: game.sides.map((side, seat) =>
      sideView(game, side, viewer, influences, earlier && keptViews(game, seat, earlier)),
    ),
    prices,
    ...(layers.length > 0 && { layers }),
    ...(attack && {
      attack: { attacker: attack.attacker.serial, defenders: attack.defenders.map(({ serial }) => serial) },
    }),
    ...(attacked && {
      lastAttack: {
        action: attacked.action,
        attacker: attacked.card.serial,
        defenders: attacked.others.map(({ serial }) => serial),
      },
    }),
  };
}
