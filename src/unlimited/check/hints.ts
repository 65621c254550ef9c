/** Follows a step's picks through the engine's questions, to say which answer to try first. */
import { plainText } from '../../core/text.ts';
import type { Card } from '../rules/card.ts';
import type { Question, Word, WordQuestion } from '../rules/questions.ts';
import type { Hint } from './case.ts';
import { referenceTo } from './legal.ts';

export type Option = Question['options'][number];

export function cardOfOption(option: Option): Card | undefined {
  if (option === 'done') return undefined;
  if ('serial' in option) return option;
  return 'card' in option ? option.card : undefined;
}

export const pickedSoFar = (question: Question): readonly Card[] => ('picked' in question && question.picked) || [];

const isWord = (option: Option): option is Word => option !== 'done' && 'key' in option;
export const isRefusal = (option: Option): boolean => option === 'done' || (isWord(option) && option.key === 'no');
const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

export const cardsOffered = ({ options }: { options: readonly Option[] }): string[] => [
  ...new Set(options.flatMap((option) => cardOfOption(option) ?? []).map(referenceTo)),
];

export const sameCards = (a: readonly string[], b: readonly string[] = []): boolean =>
  a.every((card) => b.includes(card)) && b.every((card) => a.includes(card));

export interface Unused {
  readonly hint: Hint;
  /** One for each card, or each point of an amount, that has yet to be picked. */
  readonly cards: string[];
}

export function fits({ hint, cards }: Unused, option: Option): boolean {
  const card = cardOfOption(option);
  if (card && cards.includes(referenceTo(card))) return true;
  if (isRefusal(option)) return hint.declined === true;
  if (!isWord(option)) return false;
  const wanted = hint.name ?? hint.number ?? hint.button;
  if (wanted === true) return option.key === 'yes';
  if (wanted === undefined) return false;
  const label = typeof option.label === 'string' ? plainText(option.label) : '';
  return [option.key, label].some((text) => letters(text) === letters(`${wanted}`));
}

export class Hints {
  protected unused: Unused[];
  /** The hint that the run of picks under way is following. */
  protected current: Unused | undefined;

  constructor(hints: readonly Hint[]) {
    this.unused = hints.map((hint) => ({
      hint,
      cards: [
        ...(hint.cards ?? []),
        ...Object.entries(hint.amounts ?? {}).flatMap(([card, amount]) => new Array<string>(amount).fill(card)),
      ],
    }));
  }

  /** The index of the first name that this player has yet to give, or -1. */
  nameAmong({ seat, options }: WordQuestion): number {
    for (const { hint } of this.unused) {
      if (hint.player !== seat || hint.name === undefined) continue;
      const exact = options.findIndex(({ key }) => key === hint.name);
      const wanted = letters(hint.name);
      const index = exact >= 0 ? exact : options.findIndex(({ key }) => letters(key) === wanted);
      if (index >= 0) return index;
    }
    return -1;
  }

  /** For each option, how far down the hints it is named; `Infinity` if it is not. */
  ranks(question: Question): number[] {
    const own = this.unused.filter(({ hint }) => hint.player === question.seat);
    const inRun = pickedSoFar(question).length > 0;
    return question.options.map((option) => {
      if (inRun && this.current && fits(this.current, option)) return -2;
      if (inRun && option === 'done') return -1;
      const rank = own.findIndex((unused) => fits(unused, option));
      // Where we ask "do you?" and then "which?", a case has only the card.
      if (isWord(option) && option.key === 'yes' && own[0]?.cards.length) return 0;
      if (rank >= 0) return rank;
      return isRefusal(option) ? own.length : Number.POSITIVE_INFINITY;
    });
  }

  /** Uses up the hint that names the answer, and returns it. */
  follow(question: Question, option: Option): Hint | undefined {
    const inRun = pickedSoFar(question).length > 0;
    if (inRun && option === 'done') return undefined;
    const own = this.unused.filter(({ hint }) => hint.player === question.seat);
    const isYes = isWord(option) && option.key === 'yes';
    const candidates = inRun && this.current ? [this.current, ...own] : isYes ? own.slice(0, 1) : own;
    const used =
      candidates.find((unused) => fits(unused, option)) ??
      (own[0]?.hint.button && !isYes && !cardOfOption(option) && !isRefusal(option) ? own[0] : undefined);
    this.current = used;
    if (!used) return undefined;
    const card = cardOfOption(option);
    const index = card ? used.cards.indexOf(referenceTo(card)) : -1;
    if (index >= 0) used.cards.splice(index, 1);
    // Buttons that came before it were confirmations that we do not ask for.
    const earlier = own.slice(0, Math.max(0, own.indexOf(used))).filter(({ cards, hint }) => hint.button && !cards[0]);
    this.unused = this.unused.filter((other) => (other === used ? used.cards.length > 0 : !earlier.includes(other)));
    return used.hint;
  }
}
