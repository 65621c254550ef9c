/** What a bot would do in a person's place, in the words of the prompts. */
import { at } from '../core/at.ts';
import { type Decision, within } from '../core/decision.ts';
import { Match } from '../core/match.ts';
import type { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import type { Text } from '../core/text.ts';
import type { GameKind } from './games.ts';

const MOST_PICKS = 6;
const MOST_HINTED = 12;
const CARD_LINK = /\[\[([^|\]]+)\|/g;

/** A match that stands at the same question, in which answers can be tried. */
export function trialOf<G extends GameTypes>(match: Match<G>): Match<G> {
  const { seed, answers } = match.current;
  const trial = new Match(match.rules, match.settled, () => seed);
  for (const { seat, key } of answers) trial.answer(seat, key);
  return trial;
}

/**
 * The seat's next pick and those that complete it: an attacker, then its defender. The line stops where something
 * hidden would be seen, so it tells the seat nothing new. The match is left as it is.
 */
export function lineOfPlay<G extends GameTypes>(
  game: GameKind<G>,
  match: Match<G>,
  seat: Seat,
  choose: (decision: Decision<G> & { keys: string[] }, picks: number) => number,
): Text[] {
  const trial = trialOf(match);
  const line: Text[] = [];
  do {
    const decision = trial.decision(seat);
    const option = decision && trial.prompt(seat)?.options[choose(decision, line.length)];
    // A bare "3" or "Yes" means nothing without its question.
    if (!option || (line.length > 0 && !/[ {[]/.test(option.label))) break;
    line.push(game.briefly?.(option) ?? option.label);
    trial.answer(seat, option.key);
  } while (trial.canGoBack(seat) && line.length < MOST_PICKS);
  return line;
}

/** Whether the trial has come this far with nothing hidden seen by anyone, and no chance drawn. */
const sawNothing = <G extends GameTypes>({ steps, current }: Match<G>, since: number): boolean =>
  [...steps, current].every(({ committedAt }, step) => (committedAt ?? -1) <= (step === 0 ? since : -1));

/**
 * What the strongest bot would do, from what the seat knows, as one whole move: a card with its targets or, in a game
 * of long turns, all that can be planned of the turn. It stops before anything that the seat cannot know yet.
 */
export function hintFor<G extends GameTypes>(
  game: GameKind<G>,
  match: Match<G>,
  seat: Seat,
  random: Random,
  pickWithinMs?: number,
): Text[] {
  const bots = Object.values(game.bots);
  const strongest = at(bots, bots.length - 1);
  const trial = trialOf(match);
  const given = match.current.answers.length;
  const inSight = JSON.stringify([match.view(seat), match.prompt(seat)]);
  const namesOnlyWhatIsInSight = (): boolean =>
    [...JSON.stringify(trial.prompt(seat) ?? '').matchAll(CARD_LINK)].every(([, id]) => inSight.includes(`"${id}"`));
  // Playing a card shows it to the others, which ends a take-back but tells the seat itself nothing.
  const goesOn = (): boolean =>
    game.judgedByTurn ? sawNothing(trial, given) : trial.steps.length === 0 && namesOnlyWhatIsInSight();
  const line: Text[] = [];
  do {
    const decision = trial.decision(seat);
    const option = decision && trial.prompt(seat)?.options[strongest.choose(within(decision, pickWithinMs), random)];
    if (!option) break;
    if (line.length === 0 || option.label !== 'Done') line.push(option.label);
    trial.answer(seat, option.key);
  } while (line.length < MOST_HINTED && goesOn());
  return line;
}
