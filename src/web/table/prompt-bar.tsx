import './prompt-bar.css';
import { createContext, type ReactNode, useContext } from 'react';
import type { Seat } from '../../core/rules.ts';
import { listed, type Text } from '../../core/text.ts';
import { ReaderContext, RichText } from '../kit/rich-text.tsx';
import { useKey } from '../kit/use-key.ts';

interface PromptBarProps {
  /** What is asked. Without it the bar says who is deciding. */
  text: Text | undefined;
  hint?: Text | undefined;
  deciding: readonly Seat[];
  /** Adds a Back button, which Escape also presses. */
  back?: (() => void) | undefined;
  /** The buttons that answer. */
  children?: ReactNode;
}

/** What a board draws in place of its prompt bar where nothing is ever asked: the controls of a replay. */
export const PromptStandIn = createContext<ReactNode>(undefined);

export function PromptBar({ text, hint, deciding, back, children }: PromptBarProps): ReactNode {
  const { names } = useContext(ReaderContext);
  const standIn = useContext(PromptStandIn);
  useKey('Escape', back);
  if (standIn) return standIn;
  const waiting = listed(deciding.map((seat) => names[seat] ?? ''));
  return (
    <section className={`prompt-bar ${text ? 'asking' : ''}`} aria-label="Prompt">
      <p role="status">
        <span className="prompt-text">
          {text ? <RichText text={text} /> : waiting ? `Waiting for ${waiting}…` : 'The game is over.'}
        </span>{' '}
        {hint && (
          <span className="prompt-hint">
            <RichText text={hint} />
          </span>
        )}
      </p>
      <div className="prompt-buttons" data-once>
        {children}
        {back && (
          <button type="button" className="button" onClick={back}>
            Back <kbd>Esc</kbd>
          </button>
        )}
      </div>
    </section>
  );
}
