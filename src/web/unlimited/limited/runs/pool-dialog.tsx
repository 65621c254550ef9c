/** Where a real pool comes in, pasted or as a file. */
import '../../decks/decks.css';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { counted } from '../../../../core/text.ts';
import type { Picks } from '../../../../unlimited/decks/read-deck.ts';
import type { BoosterSet } from '../../../../unlimited/limited/booster-sets.ts';
import { deckCardsIn, leadersIn, type Pool } from '../../../../unlimited/limited/pool.ts';
import { readPool } from '../../../../unlimited/limited/read-pool.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { FileButton } from '../../../kit/file-button.tsx';
import { ReadProblems } from '../../decks/exchange/read-problems.tsx';
import { useListFile } from '../../decks/exchange/use-list-file.ts';
import { SetSelect } from '../selects.tsx';

interface PoolDialogProps {
  /** What to start from. */
  text?: string | undefined;
  file?: File | undefined;
  onPool: (pool: Pool) => void;
  onClose: () => void;
}

/** Closing the box by a slip loses nothing. */
let lastText = '';

export function PoolDialog({ text: given, file, onPool, onClose }: PoolDialogProps): ReactNode {
  const [text, setText] = useState(given ?? lastText);
  const [picks, setPicks] = useState<Picks>(new Map());
  const [chosenSet, setChosenSet] = useState<BoosterSet>();
  const type = (typed: string): void => {
    lastText = typed;
    setText(typed);
  };
  const { open, fault } = useListFile(file, text, type);
  const readText = useDeferredValue(text);
  const { pool: read, problems } = useMemo(() => readPool(readText, picks), [readText, picks]);
  const pool = { ...read, set: chosenSet ?? read.set };
  const isWhole = pool.cards.length > 0 && !problems.some(({ severity }) => severity === 'error');
  const take = (): void => {
    lastText = '';
    onPool(pool);
  };
  return (
    <Dialog title="A pool that you opened" className="deck-dialog" onClose={onClose}>
      <div className="stack paste-box">
        <label className="field">
          <span>Paste its cards, leaders and bases in any order, or drop a file</span>
          <textarea
            rows={9}
            value={text}
            spellCheck={false}
            placeholder={'Leia Organa, Alliance General\n2 Wampa\nSOR_078'}
            onChange={({ target }) => type(target.value)}
          />
        </label>
        <div className="stack" aria-live="polite">
          {fault && <p className="error">{fault}</p>}
          {pool.cards.length > 0 && (
            <div className="row read-preview">
              <p>
                {counted(leadersIn(pool).length, 'leader')} and {counted(deckCardsIn(pool).length, 'card')} for the deck
              </p>
              <SetSelect label="Free bases, and the bots’ packs" value={pool.set} onChange={setChosenSet} />
            </div>
          )}
          {readText.trim() !== '' && <ReadProblems problems={problems} picks={picks} onPicks={setPicks} />}
        </div>
        <div className="row dialog-actions">
          <FileButton onFile={open}>Open a file</FileButton>
          <button type="button" className="button primary" disabled={!isWhole} onClick={take}>
            Build from this pool
          </button>
        </div>
      </div>
    </Dialog>
  );
}
