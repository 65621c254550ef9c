/** What the builder and a shared deck's page both show beside the cards. */
import './builder.css';
import '../../../cards/search.css';
import { type ReactNode, useState } from 'react';
import { counted } from '../../../../core/text.ts';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { FORMAT_IDS, FORMATS, type FormatId } from '../../../../unlimited/decks/formats.ts';
import type { Breach } from '../../../../unlimited/decks/legality.ts';
import { BotSelect } from '../../../settings/bot-level.tsx';
import { ExportDialog } from '../exchange/export-dialog.tsx';
import { PlayButton } from '../play-button.tsx';
import { SampleHand } from './sample-hand.tsx';

/** A longer list would push the cards out of sight, so it starts folded. */
const MOST_UNFOLDED = 4;

export function FormatSelect({
  format,
  onChange,
}: {
  format: FormatId;
  onChange: (format: FormatId) => void;
}): ReactNode {
  return (
    <select aria-label="Format" value={format} onChange={({ target }) => onChange(target.value as FormatId)}>
      {FORMAT_IDS.map((id) => (
        <option key={id} value={id}>
          {FORMATS[id].name}
        </option>
      ))}
    </select>
  );
}

export function Legality({ breaches, format }: { breaches: readonly Breach[]; format: FormatId }): ReactNode {
  const { name } = FORMATS[format];
  return (
    <div className="legality" aria-live="polite">
      {breaches.length === 0 ? (
        <b className="legal">Legal in {name}</b>
      ) : (
        <details open={breaches.length <= MOST_UNFOLDED}>
          <summary>
            <b className="error">Not legal in {name}</b> · {counted(breaches.length, 'problem')}
          </summary>
          <ul>
            {breaches.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

export function DeckActions({ list, children }: { list: DeckList; children?: ReactNode }): ReactNode {
  const [dialog, setDialog] = useState<'hand' | 'export'>();
  const close = (): void => setDialog(undefined);
  return (
    <div className="row deck-actions">
      <PlayButton list={list} />
      <BotSelect game="unlimited" />
      {children}
      <button type="button" className="button" disabled={list.main.length === 0} onClick={() => setDialog('hand')}>
        Sample hand
      </button>
      <button type="button" className="button" onClick={() => setDialog('export')}>
        Export
      </button>
      {dialog === 'hand' && <SampleHand list={list} onClose={close} />}
      {dialog === 'export' && <ExportDialog list={list} onClose={close} />}
    </div>
  );
}
