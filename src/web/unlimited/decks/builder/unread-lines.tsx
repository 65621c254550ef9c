/** The lines of an import that are not in the deck yet, each with what it may mean. */
import { type ReactNode, useMemo, useState } from 'react';
import { nameOf } from '../../../../unlimited/decks/lookup.ts';
import { reread, type UnreadLine, withSettled } from '../../../../unlimited/decks/unread.ts';
import type { Contents } from './use-deck-history.ts';

const SECTION_NAMES = { leader: 'the leader', base: 'the base', main: 'the deck', sideboard: 'the sideboard' };

interface LineProps {
  line: UnreadLine;
  /** Without a card, the line is left out. */
  onSettle: (line: UnreadLine, id?: string) => void;
}

function Line({ line, onSettle }: LineProps): ReactNode {
  const [text, setText] = useState(line.text);
  const meant = useMemo(() => reread(line, text), [line, text]);
  return (
    <li className="read-error">
      <label className="field">
        <span>Not read, for {SECTION_NAMES[line.section ?? 'main']}</span>
        <input value={text} maxLength={200} spellCheck={false} onChange={({ target }) => setText(target.value)} />
      </label>
      <span className="row">
        {meant.choices.map((id) => (
          <button key={id} type="button" className="pill" onClick={() => onSettle(meant, id)}>
            Add {meant.count ?? 1} {nameOf(id)}
          </button>
        ))}
        {meant.choices.length === 0 && <small className="muted">Correct the name, or</small>}
        <button type="button" className="pill" onClick={() => onSettle(meant)}>
          Leave it out
        </button>
      </span>
    </li>
  );
}

export function UnreadLines({
  deck,
  onChange,
}: {
  deck: Contents;
  onChange: (change: Partial<Contents>) => void;
}): ReactNode {
  const { list, unread } = deck;
  const keyOf = ({ text }: UnreadLine, place: number): string =>
    `${text} ${unread.slice(0, place).filter((other) => other.text === text).length}`;
  return (
    <ul className="read-problems" aria-label="Unread lines">
      {unread.map((line, place) => (
        <Line
          key={keyOf(line, place)}
          line={line}
          onSettle={(meant, id) =>
            onChange({ list: id ? withSettled(list, meant, id) : list, unread: unread.filter((each) => each !== line) })
          }
        />
      ))}
    </ul>
  );
}
