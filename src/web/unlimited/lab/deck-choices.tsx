import { type ReactNode, useRef, useState } from 'react';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { loadDeck } from '../../../unlimited/decks/to-deck.ts';
import { readTextFile } from '../../kit/read-file.ts';
import { addDeck } from '../decks/library/store.ts';

export interface Candidate {
  readonly id: string;
  readonly name: string;
  readonly list: DeckList;
  readonly playable: boolean;
}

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

/** Gives the id of the deck in the library. A list that is there already is not added again. */
async function addFile(file: File, mine: readonly Candidate[]): Promise<string> {
  const { list } = loadDeck(await readTextFile(file));
  const named = { ...list, name: list.name || file.name.replace(/\.\w+$/, '') };
  const essence = ({ name, leaders, base, main }: DeckList): string => JSON.stringify([name, leaders, base, main]);
  return mine.find((each) => essence(each.list) === essence(named))?.id ?? addDeck(named);
}

interface DeckChoicesProps extends Choosing {
  mine: readonly Candidate[];
  starters: readonly Candidate[];
}

export function DeckChoices({ mine, starters, ...choosing }: DeckChoicesProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [refusals, setRefusals] = useState<readonly string[]>([]);
  const addFiles = async (files: readonly File[]): Promise<void> => {
    const added: string[] = [];
    const refused: string[] = [];
    for (const file of files) {
      await addFile(file, mine).then(
        (id) => added.push(id),
        (error: Error) => refused.push(`${file.name}: ${error.message}`),
      );
    }
    setRefusals(refused);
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
      {refusals.map((refusal) => (
        <p key={refusal} role="alert" className="error">
          {refusal}
        </p>
      ))}
      <Group title="Starter decks" candidates={starters} {...choosing} />
    </>
  );
}
