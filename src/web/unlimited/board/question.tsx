import { COUNTERS, isCounter } from './counters.tsx';
import './question.css';
import { type CSSProperties, type ReactNode, useContext, useState } from 'react';
import type { Seat } from '../../../core/rules.ts';
import { plainText, type Text } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { UnlimitedOption, UnlimitedPrompt, View } from '../../../unlimited/view/shapes.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { useKey } from '../../kit/use-key.ts';
import { PromptBar } from '../../table/prompt-bar.tsx';
import type { Selection } from './answering/use-selection.ts';
import { consequenceOf, warningFor } from './answering/warnings.ts';
import { priceText } from './card-details.tsx';
import { ChoosingContext } from './choosing.ts';
import { LooseCards } from './hand.tsx';
import { NameSearch } from './name-search.tsx';
import { OptionList } from './option-list.tsx';
import type { Places } from './places.ts';

const SHORTCUTS: Partial<Record<UnlimitedOption['kind'], string>> = {
  pass: 'P',
  initiative: 'I',
  blast: 'B',
  plan: 'L',
  done: 'D',
};
/** Longer answers than these, taken together, do not fit in the bar. */
const MOST_LETTERS = 48;
const MOST_BUTTONS = 6;

function Answer({ view, prompt, option }: { view: View; prompt: UnlimitedPrompt; option: UnlimitedOption }): ReactNode {
  const { choose } = useContext(ChoosingContext);
  const consequence = consequenceOf(view, prompt, option);
  // Three counters fit the bar only by their names.
  const counter = view.counters && isCounter(option.kind) ? COUNTERS[option.kind] : undefined;
  const shortcut = SHORTCUTS[option.kind];
  useKey(shortcut ?? '', shortcut ? () => choose(option) : undefined);
  return (
    <button
      type="button"
      className="button answer"
      data-option={option.kind}
      data-answer={option.key}
      title={option.preview && plainText(option.preview)}
      onClick={() => choose(option)}
    >
      <span>
        <RichText text={counter?.name ?? option.deed ?? option.label} /> {consequence && <small>{consequence}</small>}
      </span>
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}

function SelectionButtons({ selection }: { selection: Selection }): ReactNode {
  const { left, toggles, clear, fill, confirm } = selection;
  return (
    <>
      <b className="points-left">{left} left</b>
      {!toggles && (
        <>
          <button type="button" className="button" disabled={!clear} onClick={clear}>
            Clear
          </button>
          <button
            type="button"
            className="button"
            title="On the card that you picked last"
            disabled={!fill}
            onClick={fill}
          >
            All here
          </button>
        </>
      )}
      <button
        type="button"
        className="button primary"
        data-option={confirm && 'confirm'}
        disabled={!confirm}
        onClick={confirm}
      >
        {toggles ? 'Resource both' : 'Confirm'}
      </button>
    </>
  );
}

/** The worded options that need more room than a button of the bar. */
function listedOf(prompt: UnlimitedPrompt | undefined, worded: Places['worded']): UnlimitedOption[] {
  const words = worded.filter(({ kind }) => !SHORTCUTS[kind]);
  const needsRoom =
    prompt?.kind === 'trigger' ||
    prompt?.kind === 'name' ||
    words.length > MOST_BUTTONS ||
    words.some(({ preview }) => preview) ||
    plainText(words.map(({ label }) => label).join('')).length > MOST_LETTERS;
  return needsRoom ? words : [];
}

function textFor({ kind, text }: UnlimitedPrompt, selection: Selection | undefined): Text {
  if (kind === 'action') return 'Your action.';
  return selection?.toggles ? 'Choose two cards to be your starting resources.' : text;
}

/** The small print of the prompt line. */
function hintFor({ kind, price, hint, shown, options }: UnlimitedPrompt): Text {
  if (kind === 'action')
    return (
      hint ??
      (options.some((option) => option.kind === 'blast' || option.kind === 'plan')
        ? 'Act, or take a counter to end your round.'
        : 'Play a card, attack, or use an ability.')
    );
  const nothingFits = shown && options.every(({ kind }) => kind === 'done');
  return [price && `${priceText(price)}.`, nothingFits ? 'None of these can be picked.' : hint]
    .filter(Boolean)
    .join(' ');
}

interface QuestionProps {
  view: View;
  seat: Seat;
  places: Places;
  selection: Selection | undefined;
  deciding: readonly Seat[];
  back: (() => void) | undefined;
  /** The hand, which shares its room with a list of answers. */
  children: ReactNode;
}

/** The prompt line; under it the answers that need more room; and over the table, cards or names to search. */
export function Question({ view, seat, places, selection, deciding, back, children }: QuestionProps): ReactNode {
  const { prompt, choose } = useContext(ChoosingContext);
  const { worded, inTray } = places;
  const [hiddenFor, setHiddenFor] = useState<string>();
  const asked = `${prompt?.text} ${prompt?.options.map(({ key }) => key)}`;
  const hidden = hiddenFor === asked;
  const listed = listedOf(prompt, worded);
  const buttons = worded.filter((option) => !listed.includes(option) && !(selection && option.kind === 'done'));
  const naming = prompt?.kind === 'name';
  const hasTray = naming || inTray.length > 0;
  const oneOrigin = inTray.every(({ from }) => from === inTray[0]?.from);
  const rivalsCards = view.sides.flatMap(({ hand, units, discard }, other) =>
    other === seat ? [] : [...hand.cards, ...units, ...discard.cards],
  );
  return (
    <>
      {hasTray && !hidden && (
        <section
          key={asked}
          className={`tray ${naming ? 'of-names' : ''}`}
          style={{ '--cards': inTray.length } as CSSProperties}
          aria-label="Options"
          data-layer
        >
          {naming ? (
            <NameSearch likely={rivalsCards.map(({ id }) => faceOf(id).facts.title)} options={listed} choose={choose} />
          ) : (
            <LooseCards cards={oneOrigin ? inTray.map(({ card }) => ({ card })) : inTray} />
          )}
        </section>
      )}
      <div className="question">
        <PromptBar
          text={prompt && textFor(prompt, selection)}
          hint={prompt && hintFor(prompt)}
          deciding={deciding}
          back={back}
        >
          {hasTray && (
            <button type="button" className="pill" onClick={() => setHiddenFor(hidden ? undefined : asked)}>
              {hidden ? 'Show options' : 'See table'}
            </button>
          )}
          {selection && <SelectionButtons selection={selection} />}
          {prompt &&
            buttons.map((option) => (
              <Answer key={`${prompt.text} ${option.key}`} option={option} view={view} prompt={prompt} />
            ))}
        </PromptBar>
      </div>
      <div className="own-edge">
        {listed.length > 0 && !naming && (
          <section key={asked} className="listed-options" aria-label="Answers">
            <OptionList options={listed} choose={choose} warning={(option) => warningFor(view, option)} />
          </section>
        )}
        {children}
      </div>
    </>
  );
}
