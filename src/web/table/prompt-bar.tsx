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

/** What the shell adds to a board's prompt bar. */
export const PromptExtras = createContext<{
  /** Where people share the screen: the one who is asked, though the question may be under their hand's cover. */
  readonly asked?: Seat | undefined;
  /** The hint that was asked for. */
  readonly advice?: Text | undefined;
}>({});

export function PromptBar({ text, hint, deciding, back, children }: PromptBarProps): ReactNode {
  const { names } = useContext(ReaderContext);
  const standIn = useContext(PromptStandIn);
  const { asked, advice } = useContext(PromptExtras);
  useKey('Escape', back);
  if (standIn) return standIn;
  const waiting = listed(deciding.map((seat) => names[seat] ?? ''));
  const unasked = waiting ? `Waiting for ${waiting}…` : 'The game is over.';
  const aside = advice ?? hint;
  return (
    <section className={`prompt-bar ${text || asked !== undefined ? 'asking' : ''}`} aria-label="Prompt">
      <p role="status">
        {asked !== undefined && <b className="prompt-asked">{names[asked]} </b>}
        <span className="prompt-text">
          {text ? <RichText text={text} /> : asked === undefined ? unasked : 'Take the screen, and look at your hand.'}
        </span>{' '}
        {aside && (
          <span className={advice ? 'prompt-advice' : 'prompt-hint'}>
            {advice && <b className="eyebrow">Hint </b>}
            <RichText text={aside} />
          </span>
        )}
      </p>
      {/* The next person's Pass is not the same button as the last one's. */}
      <div key={asked} className="prompt-buttons" data-once>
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
