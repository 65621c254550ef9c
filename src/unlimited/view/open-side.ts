/** What everyone sees of a side: its cards in play, and the effects in force. */
import { capitalized, cardLink, subject, type Text } from '../../core/text.ts';
import type { Writable } from '../../core/writable.ts';
import { isBareKeyword, saidBy, voiceFor } from '../card-text.ts';
import type { Ability } from '../rules/ability.ts';
import { type Card, idOf } from '../rules/card.ts';
import { keywordLabels } from '../rules/keywords.ts';
import type { Lasting } from '../rules/lasting.ts';
import { named } from '../rules/naming.ts';
import type { Binding } from '../rules/scope.ts';
import type { Game, Side } from '../rules/state.ts';
import { agreeing } from '../terms/english.ts';
import { durationText, sayFixed } from '../terms/lasting-text.ts';
import type { Influences } from './influences.ts';
import { keptOpenSide, type OpenSide } from './kept-views.ts';
import { cardView } from './piles.ts';
import type { BaseView, InPlayView, LeaderView, UnitView } from './shapes.ts';
import { isUnderEffect, sumsOf } from './sums.ts';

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

/** A server makes dozens of these for each move, so it is one literal: a spread would double a view's cost. */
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

export function openSide(game: Game, side: Side, influences: Influences, earlier: OpenSide | undefined): OpenSide {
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
