/** Where a list, a link or a file comes in. It shows at once what was read, and asks about what was not. */
import { type ReactNode, useDeferredValue, useState } from 'react';
import { counted } from '../../../../core/text.ts';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import type { FormatId } from '../../../../unlimited/decks/formats.ts';
import { likelyFormat } from '../../../../unlimited/decks/likely-format.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { NOT_A_DECK } from '../../../../unlimited/decks/read/parsed-deck.ts';
import type { Picks } from '../../../../unlimited/decks/read-deck.ts';
import { type UnreadLine, unreadIn } from '../../../../unlimited/decks/unread.ts';
import { FileButton } from '../../../kit/file-button.tsx';
import { handOverPool } from '../../limited/runs/handed-pool.ts';
import { DeckSummary } from '../deck-summary.tsx';
import { FormatSelect } from '../format-select.tsx';
import { ReadProblems } from './read-problems.tsx';
import { useListFile } from './use-list-file.ts';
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

export function PasteBox({ action, onDeck, partial, format, file }: PasteBoxProps): ReactNode {
  const [text, setText] = useState(lastText);
  const [picks, setPicks] = useState<Picks>(new Map());
  const [chosenFormat, setChosenFormat] = useState<FormatId>();
  const readText = useDeferredValue(text);
  const reading = useReading(readText, picks);
  const { list, link } = reading;

  const type = (typed: string): void => {
    lastText = typed;
    setText(typed);
  };
  const { open, fault: fileFault } = useListFile(file, text, type);

  const unread = unreadIn(reading);
  // An Open table says nothing of what the deck was built for.
  const builtFor = chosenFormat ?? (format && format !== 'open' ? format : likelyFormat(list));
  const hasCards = list.leaders.length + list.main.length + list.sideboard.length > 0 || list.base !== undefined;
  // Deck sites have no place but the sideboard for a pool's leaders.
  const isPool =
    reading.problems.some(({ message }) => message.startsWith(NOT_A_DECK)) ||
    list.sideboard.some(({ id }) => factsOf(id).type === 'leader');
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
        {!link && readText.trim() !== '' && (
          <ReadProblems problems={reading.problems} picks={picks} onPicks={setPicks} />
        )}
      </div>
      <div className="row dialog-actions">
        <FileButton onFile={open}>Open a file</FileButton>
        {isPool && (
          <button type="button" className="button primary" onClick={() => handOverPool(text)}>
            Build from this pool
          </button>
        )}
        <button
          type="button"
          className={`button ${isPool ? '' : 'primary'}`}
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
