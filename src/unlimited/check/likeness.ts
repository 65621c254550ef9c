/** When two options, or two games in the same position, are so alike that trying one is trying both. */
import { describeUnit } from '../positions/differences.ts';
import { unitEntryOf } from '../positions/write-position.ts';
import { type Card, idOf } from '../rules/card.ts';
import type { Play } from '../rules/pricing.ts';
import type { Question } from '../rules/questions.ts';
import type { Binding } from '../rules/scope.ts';
import { type Game, sideOf } from '../rules/state.ts';

const numbers = new WeakMap<object, number>();
let nextNumber = 0;

function numberOf(term: object | undefined): number {
  if (!term) return -1;
  if (!numbers.has(term)) numbers.set(term, nextNumber++);
  return numbers.get(term) ?? -1;
}

/** All that a position shows of a card. */
function lookOf(card: Card): string {
  const own = card.role === 'unit' && card.zone === 'play' ? describeUnit(unitEntryOf(card), 0) : idOf(card);
  return `${card.zone} ${card.controller} ${card.owner} ${own}${card.host ? ` on ${lookOf(card.host)}` : ''}`;
}

function* boundCards(binding: Binding | undefined): Generator<Card> {
  for (let each = binding; each; each = each.outer) yield* each.outcome.cards;
}

/** The cards that something refers to, and so tells apart from their copies. */
function singledOut(game: Game, question: Question): Set<Card | undefined> {
  const cards = new Set<Card | undefined>([question.source, ...(('picked' in question && question.picked) || [])]);
  for (const { self, target, bindings } of game.lasting)
    for (const card of [self, target, ...boundCards(bindings)]) cards.add(card);
  for (const { card } of game.uses) cards.add(card);
  for (const { card, source, others } of game.history) for (const each of [card, source, ...others]) cards.add(each);
  return cards;
}

/** A text for each option, equal for options that lead to the same. */
export function likenessesOf(game: Game, question: Question): string[] {
  const special = singledOut(game, question);
  const ofCard = (card: Card): string => {
    if (special.has(card) || (card.host && special.has(card.host) && !card.definition.facts.token))
      return `#${card.serial}`;
    if (card.zone === 'deck') return `${lookOf(card)} ${startOfRun(sideOf(game, card.controller).deck, card)}`;
    return card.host && special.has(card.host) ? `${idOf(card)} on #${card.host.serial}` : lookOf(card);
  };
  const ofPlay = ({ card, way, price, instruction }: Play): string =>
    `${ofCard(card)} ${numberOf(way)} ${price} ${numberOf(instruction.changes)}`;
  switch (question.kind) {
    case 'action':
      return question.options.map((action) => {
        if (action.kind === 'play') return ofPlay(action.play);
        if (action.kind === 'ability') return `${ofCard(action.card)} ${numberOf(action.ability)}`;
        return action.kind === 'attack' ? ofCard(action.card) : action.kind;
      });
    case 'play':
      return question.options.map((play) => (play === 'done' ? play : ofPlay(play)));
    case 'trigger':
      return question.options.map(
        ({ ability, self, event, bindings }) =>
          `${numberOf(ability)} ${ofCard(self)} ${numberOf(event)} ${numberOf(bindings)}`,
      );
    default:
      return question.options.map((option, i) => {
        if (option === 'done') return option;
        return 'serial' in option ? ofCard(option) : `${i}`;
      });
  }
}

/** Copies in a deck are alike only when they lie together. */
function startOfRun(deck: readonly Card[], card: Card): number {
  let index = deck.indexOf(card);
  while (deck[index - 1]?.definition === card.definition) index--;
  return index;
}

/** What a game holds beyond its position: lasting effects, used limits, and what has happened this round. */
export function hiddenStateOf(game: Game): string {
  const look = (card: Card | undefined): string => (card ? `${lookOf(card)}${card.next ? ' gone' : ''}` : '');
  const chosen = (binding: Binding | undefined): string => {
    if (!binding) return '';
    const { cards, amount, word, seat } = binding.outcome;
    return `${cards.map(look)} ${amount} ${word} ${seat} ${chosen(binding.outer)}`;
  };
  return [
    ...game.lasting.map(
      ({ term, target, self, seat, fixed, until, left, bindings }) =>
        `${numberOf(term)} ${look(target)} ${look(self)} ${seat} ${fixed} ${until} ${left} ${chosen(bindings)}`,
    ),
    ...game.uses.map(({ ability, card, option }) => `${numberOf(ability)} ${look(card)} ${option}`),
    ...game.history.map(({ kind, seat, card, amount }) => `${kind} ${seat} ${look(card)} ${amount}`),
    ...game.live.map((card) => `${look(card)} ${numberOf(card.face)}`),
  ]
    .sort()
    .join('\n');
}
