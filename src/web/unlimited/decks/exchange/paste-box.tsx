/** Where a list, a link or a file comes in. It shows at once what was read, and asks about what was not. */
import { type ReactNode, useDeferredValue, useEffect, useEffectEvent, useState } from 'react';
import { counted } from '../../../../core/text.ts';
import { type DeckList, LARGEST_INPUT } from '../../../../unlimited/decks/deck-list.ts';
import type { FormatId } from '../../../../unlimited/decks/formats.ts';
import { likelyFormat } from '../../../../unlimited/decks/likely-format.ts';
import { factsOf, nameOf } from '../../../../unlimited/decks/lookup.ts';
import { plain } from '../../../../unlimited/decks/read/plain.ts';
import type { Picks, ReadProblem } from '../../../../unlimited/decks/read-deck.ts';
import { type UnreadLine, unreadIn } from '../../../../unlimited/decks/unread.ts';
import { FileButton } from '../../../kit/file-button.tsx';
import { readTextFile } from '../../../kit/read-file.ts';
import { useFileDrop } from '../../../kit/use-file-drop.ts';
import { DeckSummary } from '../deck-summary.tsx';
import { FormatSelect } from '../format-select.tsx';
import { useReading } from './use-reading.ts';

interface PasteBoxProps {
  /** The words on the button that takes the deck. */
  action: string;
  /** May refuse the deck by returning `false`. */
  onDeck: (list: DeckList, format: FormatId, unread: readonly UnreadLine[]) => unknown;
  /** The deck may be taken with lines that were not read. */
  partial?: boolean;
  /** That of a table. Without one the player chooses. */
  format?: FormatId | undefined;
  /** A file to start from. */
  file?: File | undefined;
}

/** Closing the box by a slip loses nothing. */
let lastText = '';

function Problem({ problem, onPick }: { problem: ReadProblem; onPick: (id: string) => void }): ReactNode {
  const { severity, message, choices = [] } = problem;
  return (
    <li className={`read-${severity}`}>
      {choices.length > 0 ? message.replace(/^(.* (?:Is it|Did you mean)) ".*$/, '$1:') : message}
      <span className="row">
        {choices.map((id) => (
          <button key={id} type="button" className="pill" onClick={() => onPick(id)}>
            {nameOf(id)} · {factsOf(id).set} {factsOf(id).type}
          </button>
        ))}
      </span>
    </li>
  );
}

export function PasteBox({ action, onDeck, partial, format, file }: PasteBoxProps): ReactNode {
  const [text, setText] = useState(lastText);
  const [picks, setPicks] = useState<Picks>(new Map());
  const [chosenFormat, setChosenFormat] = useState<FormatId>();
  const [fileFault, setFileFault] = useState<string>();
  const readText = useDeferredValue(text);
  const reading = useReading(readText, picks);
  const { list, link } = reading;

  const type = (typed: string): void => {
    lastText = typed;
    setText(typed);
    setFileFault(undefined);
  };
  const open = async (chosen: File): Promise<void> => {
    if (chosen.size > LARGEST_INPUT)
      return setFileFault(`${chosen.name} is over 256 KB, which is too large for a deck list.`);
    try {
      type(plain(await readTextFile(chosen)));
    } catch {
      setFileFault(`${chosen.name} cannot be opened.`);
    }
  };
  const openGiven = useEffectEvent(open);
  useEffect(() => void (file && openGiven(file)), [file]);
  useFileDrop(open);

  const unread = unreadIn(reading);
  // An Open table says nothing of what the deck was built for.
  const builtFor = chosenFormat ?? (format && format !== 'open' ? format : likelyFormat(list));
  const hasCards = list.leaders.length + list.main.length + list.sideboard.length > 0 || list.base !== undefined;
  const take = (): void => {
    if (onDeck(list, builtFor, unread) !== false) lastText = '';
  };
  return (
    <div className="stack paste-box">
      <label className="field">
        <span>Paste a list or a link from SWUDB, Melee, swubase, swustats or elsewhere, or drop a file</span>
        <textarea
          rows={9}
          value={text}
          spellCheck={false}
          // biome-ignore lint/a11y/noAutofocus: the box is opened in order to paste
          autoFocus
          placeholder={"Leader: Luke Skywalker, Faithful Friend\nBase: Administrator's Tower\n3 Vanquish\n3 SOR_236"}
          onChange={({ target }) => type(target.value)}
        />
      </label>
      <div className="stack" aria-live="polite">
        {fileFault && <p className="error">{fileFault}</p>}
        {link && <p className="muted">Fetching the deck from {link.site}…</p>}
        {hasCards && (
          <div className="row read-preview">
            <DeckSummary list={list} format={format ?? builtFor} unread={unread} />
            {!format && <FormatSelect format={builtFor} onChange={setChosenFormat} />}
          </div>
        )}
        {!link && readText.trim() !== '' && reading.problems.length > 0 && (
          <ul className="read-problems">
            {[...new Map(reading.problems.map((problem) => [problem.message, problem])).values()].map((problem) => (
              <Problem
                key={problem.message}
                problem={problem}
                onPick={(id) => setPicks(new Map(picks).set(problem.text ?? '', id))}
              />
            ))}
          </ul>
        )}
      </div>
      <div className="row dialog-actions">
        <FileButton onFile={open}>Open a file</FileButton>
        <button
          type="button"
          className="button primary"
          disabled={!hasCards || (unread.length > 0 && !partial)}
          onClick={take}
        >
          {hasCards && partial && unread.length > 0
            ? `${action}, keeping ${counted(unread.length, 'unread line')}`
            : action}
        </button>
      </div>
    </div>
  );
}
