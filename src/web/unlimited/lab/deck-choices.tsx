import '../decks/decks.css';
import { type ReactNode, useRef, useState } from 'react';
import { type DeckList, LONGEST_NAME } from '../../../unlimited/decks/deck-list.ts';
import type { ReadProblem } from '../../../unlimited/decks/read-deck.ts';
import { loadDeck } from '../../../unlimited/decks/to-deck.ts';
import { readTextFile } from '../../kit/read-file.ts';
import { addDeck } from '../decks/library/store.ts';
import { type Candidate, STARTERS, TOURNAMENT } from './shelves.ts';

interface Choosing {
  chosen: readonly string[];
  onChange: (chosen: readonly string[]) => void;
}

interface GroupProps extends Choosing {
  title: string;
  candidates: readonly Candidate[];
  children?: ReactNode;
}

function Group({ title, candidates, chosen, onChange, children }: GroupProps): ReactNode {
  const ids = candidates.filter(({ playable }) => playable).map(({ id }) => id);
  const set = (changed: readonly string[], on: boolean): void =>
    onChange([...chosen.filter((id) => !changed.includes(id)), ...(on ? changed : [])]);
  const all = ids.every((id) => chosen.includes(id));
  return (
    <fieldset className="sim-choices" aria-label={title}>
      <div className="row">
        <span className="eyebrow">{title}</span>
        {ids.length > 1 && (
          <button type="button" className="pill" onClick={() => set(ids, !all)}>
            {all ? 'Choose none' : 'Choose all'}
          </button>
        )}
        {children}
      </div>
      {candidates.map(({ id, name, playable }) => (
        <label key={id}>
          <input
            type="checkbox"
            disabled={!playable}
            checked={playable && chosen.includes(id)}
            onChange={({ target }) => set([id], target.checked)}
          />
          <span>
            {name} {!playable && <small className="muted">cannot be played</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** Gives the deck's id in the library, and the reader's warnings. A list that is there already is not added again. */
async function addFile(file: File, mine: readonly Candidate[]): Promise<{ id: string; warnings: string[] }> {
  const { list, warnings } = loadDeck(await readTextFile(file));
  const named = { ...list, name: list.name || file.name.replace(/\.\w+$/, '').slice(0, LONGEST_NAME) };
  const essence = ({ name, leaders, base, main }: DeckList): string => JSON.stringify([name, leaders, base, main]);
  const same = mine.find((each) => each.playable && essence(each.list) === essence(named));
  return { id: same?.id ?? addDeck(named), warnings };
}

interface DeckChoicesProps extends Choosing {
  mine: readonly Candidate[];
}

export function DeckChoices({ mine, ...choosing }: DeckChoicesProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [notes, setNotes] = useState<readonly ReadProblem[]>([]);
  const addFiles = async (files: readonly File[]): Promise<void> => {
    const added: string[] = [];
    const noted: ReadProblem[] = [];
    for (const file of files) {
      try {
        const { id, warnings } = await addFile(file, mine);
        added.push(id);
        for (const warning of warnings) noted.push({ severity: 'warning', message: `${file.name}: ${warning}` });
      } catch (error) {
        noted.push({ severity: 'error', message: `${file.name}: ${(error as Error).message}` });
      }
    }
    setNotes(noted);
    choosing.onChange([...choosing.chosen, ...added]);
  };
  return (
    <>
      <Group title="My decks" candidates={mine} {...choosing}>
        <button type="button" className="pill" onClick={() => input.current?.click()}>
          Add deck files
        </button>
        <input
          ref={input}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            void addFiles([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </Group>
      {notes.length > 0 && (
        <div role="alert" className="read-problems">
          {notes.map(({ severity, message }) => (
            <p key={message} className={`read-${severity}`}>
              {message}
            </p>
          ))}
        </div>
      )}
      <Group title="Tournament lists" candidates={TOURNAMENT} {...choosing} />
      <Group title="Starter decks" candidates={STARTERS} {...choosing} />
    </>
  );
}
