/** Trying answers for a seat as far as it could itself and still go back, so that the outcome is no secret from it. */
import type { Match } from './match.ts';
import type { GameTypes, Rehearse, Seat } from './rules.ts';
import { StepRun } from './step-run.ts';

function rehearsalFor<G extends GameTypes>(match: Match<G>, seat: Seat): Rehearse<G> {
  return (keys) => {
    const { rules, settled, current } = match;
    const answers = [...current.answers, ...keys.map((key) => ({ seat, key }))];
    const run = new StepRun(rules, settled, current.seed, answers, { isQuiet: true });
    if (run.committedAt !== current.committedAt) return undefined;
    const [question] = run.open;
    return {
      keys: question && rules.keys(run.state, question),
      view: () => rules.view(run.state, seat),
      prompt: () => question && rules.prompt(run.state, question),
    };
  };
}

/** The seat's prompt, with what the game can foresee of its answers. */
export function foreseenPrompt<G extends GameTypes>(match: Match<G>, seat: Seat): G['prompt'] | undefined {
  const prompt = match.prompt(seat);
  return prompt && (match.rules.foresee?.(prompt, rehearsalFor(match, seat)) ?? prompt);
}
