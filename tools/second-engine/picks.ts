/** Follows one step's picks through our questions, which are not always the second engine's. */
import { cardOfOption, isRefusal, type Option, pickedSoFar } from '../../src/unlimited/check/hints.ts';
import { titleOf } from '../../src/unlimited/rules/card.ts';
import type { Question } from '../../src/unlimited/rules/questions.ts';
import type { Game } from '../../src/unlimited/rules/state.ts';
import { cardAt, isMeant, type Pick, type TrialStep } from './trial.ts';

/** How surely a pick means an option, the surest first. */
const FITS = ['names', 'suggests', 'allows'] as const;
type Fit = (typeof FITS)[number] | false;

interface Pending {
  readonly pick: Pick;
  readonly cards: string[];
  begun: boolean;
}

export interface Candidate {
  readonly index: number;
  readonly pending: Pending | undefined;
  /** Lower is tried first. */
  readonly rank: number;
}

function fitOf(game: Game, { kind }: Question, option: Option, { pick, cards }: Pending): Fit {
  const key = option !== 'done' && 'key' in option ? option.key.toLowerCase() : undefined;
  const card = cardOfOption(option);
  if (kind === 'name') {
    const example = cards[0] === undefined ? undefined : cardAt(game, cards[0]);
    return key === (example ? titleOf(example) : pick.word)?.toLowerCase() && 'names';
  }
  if (isRefusal(option) || pick.declined)
    return pick.declined === true && (isRefusal(option) || key === '0') && 'suggests';
  // Where we ask "do you?" and then "which?", a trial has one pick or the other.
  if (pick.yes || key === 'yes') return pick.yes && key === 'yes' ? 'names' : 'allows';
  if (pick.cards) {
    if (kind === 'credits') return key === `${cards.length}` && 'names';
    if (!card) return false;
    return cards[0] === '?' ? 'allows' : cards.some((name) => isMeant(game, name, card)) && 'names';
  }
  if (pick.seat !== undefined) return key === `player:${pick.seat}` && 'names';
  if (pick.number !== undefined) return key === `${pick.number}` && 'names';
  if (option !== 'done' && 'way' in option)
    return (option.way?.name === 'piloting') === (pick.word === 'pilot') && 'suggests';
  return key !== undefined && (key.includes(`${pick.word}`) ? 'suggests' : 'allows');
}

export class Picks {
  private pending: Pending[];

  constructor({ player, on, picks = [] }: TrialStep) {
    const all: readonly Pick[] = on ? [{ player, cards: [on] }, ...picks] : picks;
    this.pending = all.map((pick) => ({ pick, cards: [...(pick.cards ?? [])], begun: false }));
  }

  /** Only picks remain that we may never ask for. */
  get areMade(): boolean {
    return this.pending.every(({ pick, begun }) => begun || pick.resource || pick.word || pick.yes);
  }

  /**
   * The answers that keep to the picks, likeliest first: the next pick binds if it names an option, and nothing is
   * declined that no pick declines. With `loose`, all answers.
   */
  candidates(game: Game, question: Question, loose: boolean): Candidate[] {
    const { kind, seat } = question;
    const options: readonly Option[] = question.options;
    const isAboutOrder = kind === 'trigger' || kind === 'trigger-player';
    const own = this.pending.filter(
      ({ pick }) => !isAboutOrder && pick.player === seat && (!pick.resource || kind === 'resource'),
    );
    const unnamed = own.length * FITS.length + 1;
    const isRunOver = pickedSoFar(question).length > 0 && !own[0]?.begun;
    const all = options.map((option, index): Candidate => {
      if (option === 'done' && isRunOver) return { index, pending: undefined, rank: -1 };
      for (const [place, pending] of own.entries()) {
        const fit = fitOf(game, question, option, pending);
        if (fit) return { index, pending, rank: place * FITS.length + FITS.indexOf(fit) };
      }
      return { index, pending: undefined, rank: unnamed + Number(isRefusal(option)) };
    });
    all.sort((a, b) => a.rank - b.rank);
    if (kind === 'name') return all.slice(0, 1);
    if (loose) return all;
    if (all[0]?.rank === 0) return all.filter(({ rank }) => rank === 0);
    return all.filter(({ rank }) => rank <= unnamed || all.length === 1 || kind === 'resource');
  }

  use(game: Game, pending: Pending, option: Option): void {
    const card = cardOfOption(option);
    pending.begun = true;
    if (pending.pick.cards && option !== 'done' && 'key' in option && option.key === 'yes') return;
    const named = card ? pending.cards.findIndex((name) => isMeant(game, name, card)) : -1;
    pending.cards.splice(Math.max(0, named), card ? 1 : pending.cards.length);
    if (pending.cards.length === 0) this.pending = this.pending.filter((other) => other !== pending);
  }
}
