import type { ReactNode } from 'react';
import { factsOf, nameOf } from '../../../../unlimited/decks/lookup.ts';
import type { Picks, ReadProblem } from '../../../../unlimited/decks/read-deck.ts';

interface ReadProblemsProps {
  problems: readonly ReadProblem[];
  picks: Picks;
  onPicks: (picks: Picks) => void;
}

/** What could not be read, with a button for each card that a line may mean. */
export function ReadProblems({ problems, picks, onPicks }: ReadProblemsProps): ReactNode {
  if (problems.length === 0) return null;
  const different = [...new Map(problems.map((problem) => [problem.message, problem])).values()];
  return (
    <ul className="read-problems">
      {different.map(({ severity, message, text = '', choices = [] }) => (
        <li key={message} className={`read-${severity}`}>
          {choices.length > 0 ? message.replace(/^(.* (?:Is it|Did you mean)) ".*$/, '$1:') : message}
          <span className="row">
            {choices.map((id) => (
              <button key={id} type="button" className="pill" onClick={() => onPicks(new Map(picks).set(text, id))}>
                {nameOf(id)} · {factsOf(id).set} {factsOf(id).type}
              </button>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
