/** A host that gives a test's answers in order, and complains when they do not fit the questions. */
import { at } from '../../core/at.ts';
import { Random } from '../../core/random.ts';
import type { Host, Seat } from '../../core/rules.ts';
import { type LogLine, plainText } from '../../core/text.ts';
import { idOrBase, isMove, type Move, moveOf, referenceTo } from '../check/legal.ts';
import type { Action } from '../rules/actions.ts';
import type { Card } from '../rules/card.ts';
import type { Question } from '../rules/questions.ts';
import { type Sayable, Voice } from '../rules/voice.ts';

/**
 * A card (`wampa`, `1:wampa`, `1:base`; `wampa#2` for the second that fits), `yes`, `no`, `done`, `player:0`, a number,
 * or some of the words of an option or a trigger (`Ambush`, `draw a card`).
 */
export type TestAnswer = string | number;

interface Described {
  /** The first is how the option is listed. */
  readonly names: readonly string[];
  readonly words?: Sayable | string;
}

const namesOf = (card: Card): string[] => [referenceTo(card), idOrBase(card)];

function describe(option: Exclude<Question['options'][number], Action>): Described {
  if (option === 'done') return { names: [option] };
  if ('serial' in option) return { names: namesOf(option) };
  if ('self' in option) return { names: namesOf(option.self), words: option.ability };
  if ('key' in option)
    return { names: [option.key, ...(option.card ? namesOf(option.card) : [])], words: option.label };
  return { names: namesOf(option.card), words: option.way?.name ?? '' };
}

const wordsOf = ({ words = '' }: Described): string =>
  plainText(typeof words === 'string' ? words : words.say(new Voice('this card')));

function indexOf(options: readonly Described[], answer: TestAnswer | undefined): number | undefined {
  if (answer === undefined) return undefined;
  const [wanted = '', nth = 1] = `${answer}`.split('#');
  const fitting = (fits: (option: Described) => boolean): number[] =>
    options.flatMap((each, i) => (fits(each) ? i : []));
  const byName = fitting(({ names }) => names.includes(wanted));
  const mayBeWords = byName.length === 0 && typeof answer === 'string' && !['yes', 'no', 'done'].includes(wanted);
  const byWords = (option: Described): boolean => wordsOf(option).toLowerCase().includes(wanted.toLowerCase());
  return (mayBeWords ? fitting(byWords) : byName)[Number(nth) - 1];
}

export class Answers implements Host<Question> {
  readonly chance = Random.from('test');
  /** The options of each question after the choice of the action. */
  readonly offers: string[][] = [];
  readonly asked: Seat[] = [];
  readonly lines: LogLine[] = [];
  readonly left: TestAnswer[];
  private readonly move: Move;

  constructor(move: Move, answers: readonly TestAnswer[]) {
    this.move = move;
    this.left = [...answers];
  }

  readonly log = (line: LogLine): void => {
    this.lines.push(line);
  };

  choose(question: Question): number {
    if (question.kind === 'action') return this.chooseAction(question.options);
    const options = question.options.map(describe);
    this.offers.push(options.map(({ names }) => at(names, 0)));
    this.asked.push(question.seat);
    const index = indexOf(options, this.left[0]);
    if (index !== undefined) this.left.shift();
    // Forced picks need no answer, and nobody resources unless told to.
    else if (options.length > 1 && question.kind !== 'resource') {
      const list = options.map((option) => `${option.names[0]} ${wordsOf(option)}`.trim()).join(' | ');
      const given = this.left.length > 0 ? `"${this.left[0]}" does not answer` : 'No answer is left for';
      throw new Error(`${given} player ${question.seat}'s ${question.kind} question: ${list}`);
    }
    return index ?? options.length - 1;
  }

  chooseAll(questions: readonly Question[]): number[] {
    return questions.map((question) => this.choose(question));
  }

  chooseFirst(questions: readonly Question[]): { question: Question; option: number } {
    const question = at(questions, 0);
    return { question, option: this.choose(question) };
  }

  commit(): void {}

  private chooseAction(actions: readonly Action[]): number {
    const [card, nth = 1] = this.move.card?.split('#') ?? [];
    const index = actions.flatMap((action, i) => (isMove(action, { ...this.move, card }) ? i : []))[Number(nth) - 1];
    if (index !== undefined) return index;
    const words = (move: Move): string => Object.values(move).join(' ');
    throw new Error(`"${words(this.move)}" is not legal; these are: ${actions.map(moveOf).map(words).join(' | ')}`);
  }
}
