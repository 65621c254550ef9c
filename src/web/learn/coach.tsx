import './coach.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { RuleLink } from './rules/rule-link.tsx';
import { useKeyboard } from './use-keyboard.ts';

interface CoachProps {
  title: string;
  /** Where this is in its series. */
  count?: string;
  tone?: 'met' | 'lost' | 'waiting' | undefined;
  game: string;
  rule?: string | undefined;
  /** The keyboard is taken to the `primary` one, if any, whenever the title changes. */
  buttons: ReactNode;
  children: ReactNode;
}

/** The strip above the board in which a tutorial or a lesson speaks. */
export function Coach({ title, count, tone, game, rule, buttons, children }: CoachProps): ReactNode {
  const onKeyboard = useKeyboard();
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!onKeyboard || !title || document.querySelector('[role=dialog]')) return;
    // A frame later than the board, which takes the keyboard to each new question.
    const frame = requestAnimationFrame(() => strip.current?.querySelector<HTMLElement>('.primary')?.focus());
    return () => cancelAnimationFrame(frame);
  }, [onKeyboard, title]);
  return (
    <section ref={strip} className="coach" data-tone={tone} aria-label="Guide">
      <div className="coach-words" role="status">
        <h2>
          {title} <small>{count}</small>
        </h2>
        <p>{children}</p>
      </div>
      <div className="coach-buttons" data-once>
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
