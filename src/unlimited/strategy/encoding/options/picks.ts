/** The options that follow within a move: cards, triggers and words. */
import type { Encoder } from '../../../../core/encoding.ts';
import type { Seat } from '../../../../core/rules.ts';
import { type Card, remainingHp } from '../../../rules/card.ts';
import { KEYWORD_NAMES } from '../../../rules/keywords.ts';
import type { CardQuestion, Word, WordQuestion } from '../../../rules/questions.ts';
import type { Game } from '../../../rules/state.ts';
import type { Waiting } from '../../../rules/triggers.ts';
import { knows } from '../../../rules/zones.ts';
import { describeNamed } from '../command.ts';
import { deckSummaryOf } from '../deck-list.ts';
import { isShielded, sizeOf } from '../fights.ts';
import { addOneOf } from '../items.ts';
import { frontOf, knownFaceOf } from '../known-cards.ts';
import {
  ASKING,
  ATTACK,
  addIf,
  DONE,
  describeCard,
  enemyOf,
  FEW,
  PICKED,
  sideMeant,
  TRIGGER,
  UNIT,
  WORD,
  WORDS,
} from './features.ts';

export function describePick(
  item: Encoder,
  game: Game,
  question: CardQuestion,
  card: Card | 'done',
  damage: number,
): void {
  const { kind, seat, source, intent = 0, picked = [], left = 0 } = question;
  if (card === 'done') {
    const fits = question.options.some((other) => other !== 'done' && (other.controller === seat) === intent > 0);
    item.add(DONE + (picked.length > 0 ? 0 : 1));
    if (fits) item.add(DONE + (intent > 0 ? 2 : 3));
    return;
  }
  const isOwn = card.controller === seat;
  describeCard(item, game, card, seat);
  item.add(UNIT.side + sideMeant(isOwn, intent));
  if (card.zone !== 'play') return;
  const given = picked.filter((other) => other === card).length;
  const toGo = remainingHp(card) - given;
  const blow = kind === 'defender' && source ? source.power + source.now.raid : kind === 'divide' ? 1 : damage;
  if (card.role === 'unit') item.add(UNIT.size + (isOwn === intent > 0 ? 0 : 1), (sizeOf(card) + 2) >> 2);
  addIf(item, UNIT.marks + 6, card === source);
  addIf(item, UNIT.falls + 3, given > 0);
  if (intent >= 0) return;
  if (toGo <= 0) item.add(UNIT.falls + 1);
  else if (blow >= toGo && !isShielded(card)) item.add(card.role === 'base' ? ATTACK + 2 : UNIT.falls);
  else if (kind === 'divide' && left >= toGo) item.add(UNIT.falls + 2);
  if (kind !== 'defender' || !source) return;
  item.add(ATTACK + 6, card.role === 'base' ? blow : Math.max(0, blow - toGo));
  if (card.role === 'base') item.add(ATTACK + 7, Math.min(8, Math.floor((8 * blow) / Math.max(1, toGo))));
  else if (card.power >= remainingHp(source) && !isShielded(source)) {
    item.add(ATTACK + 4);
    item.add(ATTACK + 5, (sizeOf(source) + 2) >> 2);
  }
}

export function describeTrigger(item: Encoder, { self, ability }: Waiting, seat: Seat): void {
  if (knows(seat, self)) item.addCard(knownFaceOf(self).place, ASKING);
  if (ability.keyword) item.add(TRIGGER + 31 - Math.clz32(ability.keyword));
  if (ability.effect.intent !== 0) item.add(TRIGGER + KEYWORD_NAMES.length + (ability.effect.intent > 0 ? 0 : 1));
}

export function describeWord(item: Encoder, game: Game, question: WordQuestion, option: number): void {
  const { kind, seat, intent = 0, options } = question;
  const word = options[option] as Word;
  const enemy = enemyOf(game, seat);
  const lists = [deckSummaryOf(game, seat), deckSummaryOf(game, enemy.base.controller)];
  item.addNamed(WORDS, word.key);
  if (word.key === 'yes') item.add(WORD.accepts + 1 + intent);
  if (word.seat !== undefined) item.add(WORD.seat + sideMeant(word.seat === seat, intent));
  if (word.card) describeCard(item, game, word.card, seat);
  for (const [i, { qualities }] of lists.entries()) item.add(WORD.share + i, ((qualities.get(word.key) ?? 0) + 1) >> 1);
  if (kind === 'name') {
    const named = lists[1]?.titles.get(word.key);
    if (named) item.addCard(frontOf(named).place, PICKED);
    describeNamed(item, WORD.named, game, word.key, enemy, seat);
  } else if (word.seat === undefined) {
    addOneOf(item, WORD.place, FEW.length, option);
    addIf(item, WORD.last, option === options.length - 1);
  }
}
