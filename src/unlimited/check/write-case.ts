/** Writes down a game that was played as a case, so that `stardeck check` can run it again. */
import { at } from '../../core/at.ts';
import { type Chance, Random } from '../../core/random.ts';
import type { Host, Seat } from '../../core/rules.ts';
import { AnswerError, isResignation } from '../../core/step-run.ts';
import type { Position } from '../positions/position.ts';
import { positionOf, writeChanges, writePosition } from '../positions/write-position.ts';
import { copyGame } from '../rules/copy.ts';
import type { Question } from '../rules/questions.ts';
import type { Game } from '../rules/state.ts';
import { step } from '../rules/step.ts';
import { keysOf } from '../view/keys.ts';
import type { Hint, WrittenCase } from './case.ts';
import { cardOfOption, pickedSoFar } from './hints.ts';
import { legalIn, type Move, moveOf, referenceTo } from './legal.ts';

interface Played {
  readonly seed: string;
  readonly answers: readonly (readonly [Seat, string])[];
}

function pickOf(question: Question, index: number): Omit<Hint, 'player'> | undefined {
  const option = at<Question['options'][number]>(question.options, index);
  if (option === 'done') return pickedSoFar(question).length > 0 ? undefined : { declined: true };
  const card = cardOfOption(option);
  if (!('key' in option)) return card && { cards: [referenceTo(card)] };
  if (question.kind === 'yes-no') return option.key === 'yes' ? { button: true } : { declined: true };
  if (question.kind === 'number' || question.kind === 'credits') return { number: Number(option.key) };
  return question.kind === 'name' ? { name: option.key } : { button: option.key };
}

/** Gives the engine the answers that were played, and notes one action with all that follows from it. */
class Scribe implements Host<Question> {
  move: Move | undefined;
  readonly picks: Hint[] = [];
  usedChance = false;
  readonly log = undefined;
  readonly chance: Chance = {
    below: (bound) => this.drawn().below(bound),
    shuffle: (items) => this.drawn().shuffle(items),
  };
  private random = Random.from('');
  private answers: Played['answers'][number][] = [];

  play(game: Game, { seed, answers }: Played): void {
    this.random = Random.from(seed);
    this.answers = [...answers];
    step(game, this);
  }

  choose(question: Question): number {
    const place = this.answers.findIndex(([seat]) => seat === question.seat);
    const index = place < 0 ? -1 : keysOf(question).indexOf(at(this.answers.splice(place, 1), 0)[1]);
    if (index < 0) throw new AnswerError('This game was played under other rules.');
    if (question.kind === 'action') this.move ??= moveOf(at(question.options, index));
    else this.note(question, pickOf(question, index));
    return index;
  }

  chooseAll(questions: readonly Question[]): number[] {
    return questions.map((question) => this.choose(question));
  }

  chooseFirst(questions: readonly Question[]): { question: Question; option: number } {
    const question = at(questions, 0);
    return { question, option: this.choose(question) };
  }

  commit(): void {}

  private drawn(): Random {
    this.usedChance = true;
    return this.random;
  }

  private note(question: Question, pick: Omit<Hint, 'player'> | undefined): void {
    const run = pickedSoFar(question).length > 0 ? this.picks.at(-1)?.cards : undefined;
    if (run && pick?.cards) run.push(...pick.cards);
    else if (pick) this.picks.push({ player: question.seat, ...pick });
  }
}

/** Throws `AnswerError` if these rules do not offer the answers. */
export function gameAfter(origin: Game, played: readonly Played[]): Game {
  const game = copyGame(origin);
  for (const one of played) new Scribe().play(game, one);
  return game;
}

/**
 * The case starts at the first action, and ends with the last that was finished before anyone resigned. There is none
 * if the game never reached an action. Throws `AnswerError` if these rules do not offer the answers.
 */
export function writeCase(origin: Game, played: readonly Played[]): Pick<WrittenCase, 'start' | 'steps'> | undefined {
  const game = copyGame(origin);
  const resigned = played.findIndex(({ answers }) => answers.some(([, key]) => isResignation(key)));
  const left = played.slice(0, resigned < 0 ? undefined : resigned);
  const playToNextAction = (scribe: Scribe): boolean => {
    for (let next = left.shift(); next; next = left.shift()) {
      scribe.play(game, next);
      if (game.next === 'action' || game.result) return true;
    }
    return false;
  };
  if (game.next !== 'action' && !playToNextAction(new Scribe())) return undefined;

  const start = positionOf(game);
  const steps: WrittenCase['steps'] = [];
  for (let before: Position = start; !game.result; ) {
    const acting = { player: game.active, legal: legalIn(game) };
    const scribe = new Scribe();
    if (!playToNextAction(scribe) || !scribe.move) break;
    const { move, picks, usedChance } = scribe;
    const after = positionOf(game);
    steps.push({
      ...move,
      ...acting,
      ...(picks.length > 0 && { picks }),
      ...(usedChance && { random: true }),
      after: writeChanges(before, after),
    });
    before = after;
  }
  return { start: writePosition(start), steps };
}
