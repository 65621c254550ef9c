import './coach.css';
import type { ReactNode } from 'react';
import { RuleLink } from './rules/rule-link.tsx';

interface CoachProps {
  title: string;
  /** Where this is in its series. */
  count?: string;
  tone?: 'met' | 'lost' | 'waiting' | undefined;
  game: string;
  rule?: string | undefined;
  buttons: ReactNode;
  children: ReactNode;
}

/** The strip above the board in which a tutorial or a lesson speaks. */
export function Coach({ title, count, tone, game, rule, buttons, children }: CoachProps): ReactNode {
  return (
    <section className="coach" data-tone={tone} aria-label="Guide">
      <div className="coach-words" role="status">
        <h2>
          {title} <small>{count}</small>
        </h2>
        <p>{children}</p>
      </div>
      <div className="coach-buttons">
        {rule && (
          <RuleLink game={game} rule={rule}>
            The rule
          </RuleLink>
        )}
        {buttons}
      </div>
    </section>
  );
}
