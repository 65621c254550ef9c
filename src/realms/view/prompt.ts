/** Questions as people see them, and the keys by which answers are recorded. */
import { at } from '../../core/at.ts';
import { joinedKey } from '../../core/joined-key.ts';
import { numberRepeats } from '../../core/rules.ts';
import { capitalized, possessive, subject, type Text } from '../../core/text.ts';
import { factionNames } from '../card.ts';
import { bossDamage, bossOf } from '../rules/boss.ts';
import { fullAttack, shieldLeft, sideOf } from '../rules/combat.ts';
import { named } from '../rules/context.ts';
import { abilityName } from '../rules/play.ts';
import type { CardOption, Option, Question } from '../rules/question.ts';
import type { State } from '../rules/state.ts';
import type { RealmsOption, RealmsPrompt } from './shapes.ts';
import { obstaclesFor } from './why-not.ts';

function keyOf(option: Option): string {
  switch (option.kind) {
    case 'play':
    case 'gambit':
    case 'mission':
    case 'buy':
      return joinedKey(option.kind, option.zone === 'reserved' ? `${option.card.id}:reserved` : option.card.id);
    case 'attack-base':
      return joinedKey(joinedKey('attack', option.seat), option.card.id);
    case 'pick':
      if (option.zone === 'rival-discard') return `discard:${option.seat}:${option.card.id}`;
      return joinedKey(option.zone === 'play' ? `base:${option.seat}` : option.zone, option.card.id);
    case 'use': {
      const { kind, factions } = option.ability;
      const oneOfTwo = kind === 'ally' && option.card.factions !== factions && !option.card.copiesOthers;
      const faction = oneOfTwo ? `:${factionNames(factions).join('').toLowerCase().replace(' ', '-')}` : '';
      return joinedKey(kind, option.card.id) + faction;
    }
    case 'mode':
      return option.key;
    case 'attack-boss':
      return 'attack:boss';
    case 'end':
    case 'done':
    case 'new-row':
      return option.kind;
    default:
      return joinedKey(option.kind, option.seat);
  }
}

export const keysOf = (question: Question): string[] => numberRepeats(question.options.map(keyOf));

function pickLabel({ card, zone, seat }: CardOption): Text {
  if (zone === 'play') return `${possessive(seat)} ${named(card)}`;
  if (zone === 'rival-discard') return `${named(card)} (${possessive(seat)} discard pile)`;
  if (zone === 'scrap-heap') return `${named(card)} for ${card.cost}`;
  const from =
    { reserved: ' (set aside)', hand: ' (hand)', discard: ' (discard pile)', row: ' (trade row)' }[zone as string] ??
    '';
  return `${named(card)}${from}`;
}

function describe(state: State, question: Question, option: Option): Omit<RealmsOption, 'key' | 'kind'> {
  const player = at(state.players, question.seat);
  switch (option.kind) {
    case 'use': {
      const { card, index, ability } = option;
      const { kind, effect } = ability;
      return {
        label: `${kind === 'scrap' ? 'Scrap' : 'Use'} ${abilityName(card, ability)}: ${effect.text}`,
        card: card.id,
        zone: 'play',
        seat: player.seat,
        index,
        ability: { index: at(player.inPlay, index).face.abilities.indexOf(ability), kind, plain: effect.plain },
      };
    }
    case 'attack': {
      const { combat, damage } = fullAttack(state, player, option.seat);
      return { label: `Attack ${sideOf(state, option.seat)} for ${combat}`, seat: option.seat, damage };
    }
    case 'attack-boss': {
      const damage = bossDamage(state, player);
      return { label: `Attack ${named(bossOf(state).card)} for ${damage}`, damage };
    }
    case 'new-row':
      return { label: 'Scrap the trade row and deal a new one' };
    case 'split':
      return { label: `Attack ${subject(option.seat)} with part of your combat`, seat: option.seat };
    case 'pass':
      return { label: `Pass a card to ${subject(option.seat)} for 1 trade`, seat: option.seat };
    case 'player':
      return { label: subject(option.seat), seat: option.seat };
    case 'mode':
      return { label: option.label };
    case 'end':
      return { label: 'End turn' };
    case 'done':
      return { label: 'Done' };
    default: {
      const { kind, card, zone, seat, index, price } = option;
      const label = {
        play: `Play ${named(card)}`,
        gambit: `${card.onArrival ? 'Reveal' : 'Use'} ${named(card)}`,
        mission: `Complete ${named(card)}`,
        buy: `Buy ${named(card)} for ${price}`,
        'attack-base': `Destroy ${possessive(seat)} ${named(card)} with ${price} combat`,
        pick: pickLabel(option),
      }[kind];
      const printed = { buy: card.cost, 'attack-base': card.defense }[kind as string] ?? price;
      const hasPlace = zone === 'row' || zone === 'play' || zone === 'reserved';
      return { label, card: card.id, zone, seat, ...(hasPlace && { index }), ...(price !== printed && { price }) };
    }
  }
}

export function promptOf(state: State, question: Question): RealmsPrompt {
  const { purpose, source, asks } = question;
  const keys = keysOf(question);
  const shields = purpose === 'turn' ? state.players.map(({ seat }) => shieldLeft(state, question.seat, seat)) : [];
  return {
    kind: purpose,
    text: source ? `${named(source)}: ${asks}.` : `${capitalized(asks)}.`,
    ...(source && { source: source.id }),
    options: question.options.map((option, index) => ({
      key: at(keys, index),
      kind: option.kind,
      ...describe(state, question, option),
    })),
    ...(purpose === 'turn' && { obstacles: obstaclesFor(state, at(state.players, question.seat)) }),
    ...(shields.some((shield) => shield > 0) && { shields }),
  };
}
