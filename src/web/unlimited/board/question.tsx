import './question.css';
import { type MouseEvent, type ReactNode, useState } from 'react';
import type { Seat } from '../../../core/rules.ts';
import { plainText } from '../../../core/text.ts';
import type { UnlimitedOption, UnlimitedPrompt, View } from '../../../unlimited/view/shapes.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { useKey } from '../../kit/use-key.ts';
import { PromptBar } from '../../table/prompt-bar.tsx';
import { LooseCard } from './hand.tsx';
import { hintFor } from './hint.ts';
import { Layers } from './layers.tsx';
import { NameSearch } from './name-search.tsx';
import { OptionList } from './option-list.tsx';
import type { Places } from './places.ts';
import type { Division } from './use-division.ts';

const SHORTCUTS: Partial<Record<UnlimitedOption['kind'], string>> = { pass: 'P', initiative: 'I', done: 'D' };
/** Longer answers than these, taken together, do not fit in the bar. */
const MOST_LETTERS = 48;
const MOST_BUTTONS = 6;

function Answer({ option, choose }: { option: UnlimitedOption; choose: (option: UnlimitedOption) => void }): ReactNode {
  const shortcut = SHORTCUTS[option.kind];
  useKey(shortcut ?? '', shortcut ? () => choose(option) : undefined);
  // The second half of a double click would answer a question that nobody has read yet.
  const onClick = ({ detail }: MouseEvent): void => void (detail < 2 && choose(option));
  return (
    <button
      type="button"
      className="button"
      data-option={option.kind}
      data-answer={option.key}
      title={option.preview && plainText(option.preview)}
      onClick={onClick}
    >
      <span>
        <RichText text={option.label} />
      </span>
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}

function DivisionButtons({ division: { points, left, clear, confirm } }: { division: Division }): ReactNode {
  return (
    <>
      <b className="points-left">{left} left</b>
      <button type="button" className="button" disabled={points.length === 0} onClick={clear}>
        Clear
      </button>
      <button
        type="button"
        className="button primary"
        data-option={confirm && 'confirm'}
        disabled={!confirm}
        onClick={confirm}
      >
        Confirm
      </button>
    </>
  );
}

interface QuestionProps {
  prompt: UnlimitedPrompt | undefined;
  layers: View['layers'];
  places: Places;
  /** The titles to offer first when a card is to be named. */
  likelyNames: readonly string[];
  division: Division | undefined;
  deciding: readonly Seat[];
  choose: (option: UnlimitedOption) => void;
  back: (() => void) | undefined;
}

/** The prompt line, and above it whatever answers need more room than a button. */
export function Question({
  prompt,
  layers,
  places: { worded, inTray },
  likelyNames,
  division,
  deciding,
  choose,
  back,
}: QuestionProps): ReactNode {
  const [hiddenFor, setHiddenFor] = useState<string>();
  const asked = `${prompt?.text} ${prompt?.options.map(({ key }) => key)}`;
  const hidden = hiddenFor === asked;
  const words = worded.filter(({ kind }) => !SHORTCUTS[kind]);
  const needsRoom =
    prompt?.kind === 'trigger' ||
    words.length > MOST_BUTTONS ||
    words.some(({ preview }) => preview) ||
    plainText(words.map(({ label }) => label).join('')).length > MOST_LETTERS;
  const listed = needsRoom || prompt?.kind === 'name' ? words : [];
  const buttons = worded.filter((option) => !listed.includes(option) && !(division && option.kind === 'done'));
  const hasTray = listed.length > 0 || inTray.length > 0;
  const hint = prompt && hintFor(prompt);
  return (
    <div className="question">
      {hasTray && !hidden && (
        <section key={asked} className="tray" aria-label="Options">
          {inTray.length > 0 && (
            <div className="card-grid">
              {inTray.map(({ card, from }) => (
                <LooseCard
                  key={card.ref}
                  card={card}
                  from={inTray.every((other) => other.from === from) ? undefined : from}
                />
              ))}
            </div>
          )}
          {prompt?.kind === 'name' ? (
            <NameSearch likely={likelyNames} options={listed} choose={choose} />
          ) : (
            listed.length > 0 && <OptionList options={listed} choose={choose} />
          )}
        </section>
      )}
      <Layers layers={layers} />
      <PromptBar text={prompt?.text} hint={hint} deciding={deciding} back={back}>
        {hasTray && (
          <button type="button" className="pill" onClick={() => setHiddenFor(hidden ? undefined : asked)}>
            {hidden ? 'Show options' : 'See table'}
          </button>
        )}
        {division && <DivisionButtons division={division} />}
        {buttons.map((option) => (
          <Answer key={option.key} option={option} choose={choose} />
        ))}
      </PromptBar>
    </div>
  );
}
