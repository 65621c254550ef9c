/** Questions as people see them, and the keys by which answers are recorded. */
import { at } from '../../core/at.ts';
import { numberRepeats } from '../../core/rules.ts';
import { capitalized, possessive, subject, type Text } from '../../core/text.ts';
import { factionNames } from '../card.ts';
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
    case 'buy':
      return `${option.kind}:${option.card.id}`;
    case 'attack-base':
      return `attack:${option.seat}:${option.card.id}`;
    case 'pick':
      return `${option.zone === 'play' ? `base:${option.seat}` : option.zone}:${option.card.id}`;
    case 'use': {
      const { kind, factions } = option.ability;
      const oneOfTwo = kind === 'ally' && option.card.factions !== factions && !option.card.copiesOthers;
      const faction = oneOfTwo ? `:${factionNames(factions).join('').toLowerCase().replace(' ', '-')}` : '';
      return `${kind}:${option.card.id}${faction}`;
    }
    case 'mode':
      return option.key;
    case 'end':
    case 'done':
      return option.kind;
    default:
      return `${option.kind}:${option.seat}`;
  }
}

export const keysOf = (question: Question): string[] => numberRepeats(question.options.map(keyOf));

function pickLabel({ card, zone, seat }: CardOption): Text {
  if (zone === 'play') return `${possessive(seat)} ${named(card)}`;
  const from = { hand: ' (hand)', discard: ' (discard pile)', row: ' (trade row)' }[zone as string] ?? '';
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
      const { card, zone, seat, index } = option;
      const label = {
        play: `Play ${named(card)}`,
        gambit: `Use ${named(card)}`,
        buy: `Buy ${named(card)} for ${card.cost}`,
        'attack-base': `Destroy ${possessive(seat)} ${named(card)} with ${card.defense} combat`,
        pick: pickLabel(option),
      }[option.kind];
      return { label, card: card.id, zone, seat, ...((zone === 'row' || zone === 'play') && { index }) };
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
