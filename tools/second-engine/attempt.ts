/** One way through a whole trial, steered by a path as the checker's attempts are. */

import { at } from '../../src/core/at.ts';
import type { Chance } from '../../src/core/random.ts';
import type { Host } from '../../src/core/rules.ts';
import { playAction } from '../../src/unlimited/check/action-and-regroup.ts';
import { cardOfOption, type Option } from '../../src/unlimited/check/hints.ts';
import { moveOf } from '../../src/unlimited/check/legal.ts';
import { likenessesOf } from '../../src/unlimited/check/likeness.ts';
import { type Path, waysThrough } from '../../src/unlimited/check/path.ts';
import { loadPosition } from '../../src/unlimited/positions/load-position.ts';
import { readPosition } from '../../src/unlimited/positions/read-position.ts';
import { type Action, legalActions } from '../../src/unlimited/rules/actions.ts';
import type { Card } from '../../src/unlimited/rules/card.ts';
import { copyGame } from '../../src/unlimited/rules/copy.ts';
import type { Question } from '../../src/unlimited/rules/questions.ts';
import type { Game } from '../../src/unlimited/rules/state.ts';
import { resign } from '../../src/unlimited/rules/step.ts';
import { missesIn } from './facts.ts';
import { Picks } from './picks.ts';
import { cardAt, isMeant, type Trial, type TrialOffer, type TrialStep } from './trial.ts';

const MOST_WAYS = 1500;
/** A shuffle is tried as this many cuts. */
const MOST_CUTS = 6;

/** The indices of the actions that a step can mean: the card itself, or else an upgrade on it. */
function actionsMeant(game: Game, actions: readonly Action[], step: TrialStep, loose: boolean): number[] {
  const card = step.at === undefined ? undefined : cardAt(game, step.at);
  const closeness = (action: Action): number => {
    const move = moveOf(action);
    if (!('card' in action)) return Number(move.do === step.do);
    if (!card || (action.card.zone === 'discard' ? 'play' : move.do) !== step.do) return 0;
    if (action.card === card) return (move.via === 'piloting') === (step.via === 'piloting') ? 3 : 2;
    if (action.card.host === card) return 2;
    // The engines order a discard pile differently.
    return Number(loose && card.zone === 'discard' && action.card.zone === 'discard');
  };
  const scores = actions.map(closeness);
  return scores.flatMap((score, index) => (score > 0 && score === Math.max(...scores) ? index : []));
}

function makesOffer(game: Game, question: Question, { player, exactly, has = [], lacks = [] }: TrialOffer): boolean {
  const wanted = [...has, ...(exactly ?? [])];
  if (question.seat !== player || question.kind === 'trigger') return false;
  // Of a lone card we ask only "do you?".
  if (question.kind === 'yes-no') return wanted.length <= 1 && lacks.length === 0;
  const options: readonly Option[] = question.options;
  const cards = options.flatMap((option) => cardOfOption(option) ?? []);
  const fits = (name: string, card: Card): boolean => name === '?' || isMeant(game, name, card);
  const isOffered = (name: string): boolean => cards.some((card) => fits(name, card));
  const isWanted = (card: Card): boolean => exactly?.some((name) => fits(name, card)) ?? true;
  return wanted.every(isOffered) && !lacks.some(isOffered) && cards.every(isWanted);
}

class TrialAttempt implements Host<Question> {
  readonly chance: Chance = {
    below: (bound) => this.path.among(bound),
    shuffle: (items) => void items.push(...items.splice(0, this.path.among(Math.min(items.length, MOST_CUTS)))),
  };
  /** With empty hands the regroup phase asks nothing, so its log is the only place to look in. */
  readonly log: (() => void) | undefined;
  private readonly game: Game;
  private readonly trial: Trial;
  private readonly path: Path;
  private picks!: Picks;
  private action = 0;
  private isLastStep = false;
  private wasOffered = false;
  private heldOnTheWay = false;

  constructor(start: Game, trial: Trial, path: Path) {
    this.game = copyGame(start);
    this.trial = trial;
    this.path = path;
    const hasNoHands = (): boolean => this.game.sides.every(({ hand }) => hand.length === 0);
    this.log = trial.stop === 'regroup' ? () => hasNoHands() && this.look() : undefined;
  }

  misses(): string[] {
    const { game, trial } = this;
    for (const step of trial.steps) {
      if (game.result) break;
      if (step.do === 'concede' || step.do === 'end-phase') this.intervene(step);
      else this.take(step);
    }
    if (this.heldOnTheWay) return [];
    return [...missesIn(game, trial), ...(trial.offer && !this.wasOffered ? ['no question makes the offer'] : [])];
  }

  choose(question: Question): number {
    if (question.kind === 'action') return this.action;
    const { game, trial } = this;
    if (this.isLastStep && trial.offer) this.wasOffered ||= makesOffer(game, question, trial.offer);
    this.look();
    const options: readonly Option[] = question.options;
    const candidates = this.picks.candidates(game, question, trial.loose === true);
    const likenesses = candidates.length > 1 ? likenessesOf(game, question) : [];
    // Facts name units by their place, so there even copies differ.
    const distinct = candidates.filter(
      ({ index }, place) =>
        cardOfOption(at(options, index))?.arena !== undefined ||
        candidates.findIndex((other) => likenesses[other.index] === likenesses[index]) === place,
    );
    const { index, pending } = at(distinct, this.path.among(distinct.length));
    if (pending) this.picks.use(game, pending, at(options, index));
    return index;
  }

  chooseAll(questions: readonly Question[]): number[] {
    return questions.map((question) => this.choose(question));
  }

  chooseFirst(questions: readonly Question[]): { question: Question; option: number } {
    return { question: at(questions, 0), option: this.choose(at(questions, 0)) };
  }

  commit(): void {}

  /** An action that is not legal, or a play from hand or an attack out of turn, shows that nothing happens. */
  private take(step: TrialStep): void {
    const { game, trial, path } = this;
    const { active } = game;
    const mustWait = active !== step.player && (step.do === 'attack' || step.at?.includes('.hand.'));
    if (mustWait && !(trial.loose && path.among(2) === 1)) return;
    game.active = step.player;
    const meant = actionsMeant(game, legalActions(game, step.player), step, trial.loose === true);
    if (meant.length === 0) {
      game.active = active;
      return;
    }
    this.action = at(meant, path.among(meant.length));
    this.picks = new Picks(step);
    this.isLastStep = step === trial.steps.at(-1);
    playAction(game, this);
  }

  /** The steps that are no action. `end-phase` scores the game, whether or not anything has made the phase the last. */
  private intervene(step: TrialStep): void {
    const { game } = this;
    this.picks = new Picks(step);
    if (step.do === 'concede') resign(game, step.player, 'conceded', this);
    else Object.assign(game, { isLastPhase: true, next: 'regroup' });
    if (!game.result) playAction(game, this);
  }

  /** For a trial that ends inside its last step. */
  private look(): void {
    const { game, trial } = this;
    if (!this.isLastStep || !trial.stop || (trial.stop === 'regroup' && game.phase !== 'regroup')) return;
    if (trial.offer ? this.wasOffered : this.picks.areMade) this.heldOnTheWay ||= missesIn(game, trial).length === 0;
  }
}

/** What does not hold on the nearest way through the trial: nothing, if it passes. */
export function missesOf(trial: Trial): string[] {
  const start = loadPosition(readPosition(trial.start));
  let nearest: string[] | undefined;
  let left = MOST_WAYS;
  for (const path of waysThrough()) {
    const misses = new TrialAttempt(start, trial, path).misses();
    if (!nearest || misses.length < nearest.length) nearest = misses;
    if (misses.length === 0 || --left === 0) break;
  }
  return nearest ?? [];
}
