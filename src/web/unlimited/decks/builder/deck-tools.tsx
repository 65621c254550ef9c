/** What the builder and a shared deck's page both show beside the cards. */
import './builder.css';
import '../../../cards/search.css';
import { type ReactNode, useState } from 'react';
import { counted } from '../../../../core/text.ts';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import type { UnreadLine } from '../../../../unlimited/decks/unread.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { BotSelect } from '../../../settings/bot-level.tsx';
import { ExportDialog } from '../exchange/export-dialog.tsx';
import { PlayButton } from '../play-button.tsx';
import type { Verdict } from '../verdict.ts';
import { SampleHand } from './sample-hand.tsx';

/** Always of one height, so that a change of verdict moves nothing below it. */
export function Legality({ words, problems }: Verdict): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <div className="legality">
      <div className="row">
        <b role="status" className={problems.length > 0 ? 'error' : 'legal'}>
          {words}
        </b>
        {problems.length > 0 && (
          <button type="button" className="pill" aria-haspopup="dialog" onClick={() => setOpen(true)}>
            {counted(problems.length, 'problem')}
          </button>
        )}
      </div>
      <p className="muted" aria-live="polite">
        {problems[0]}
      </p>
      {open && (
        <Dialog title={words} onClose={() => setOpen(false)}>
          <ul className="read-problems">
            {problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}

interface DeckActionsProps {
  list: DeckList;
  unread?: readonly UnreadLine[];
  children?: ReactNode;
}

export function DeckActions({ list, unread, children }: DeckActionsProps): ReactNode {
  const [dialog, setDialog] = useState<'hand' | 'export'>();
  const close = (): void => setDialog(undefined);
  return (
    <div className="row deck-actions">
      <PlayButton list={list} unread={unread} />
      <BotSelect game="unlimited" />
      {children}
      <button type="button" className="button" disabled={list.main.length === 0} onClick={() => setDialog('hand')}>
        Sample hand
      </button>
      <button type="button" className="button" onClick={() => setDialog('export')}>
        Export
      </button>
      {dialog === 'hand' && <SampleHand list={list} onClose={close} />}
      {dialog === 'export' && <ExportDialog list={list} unread={unread} onClose={close} />}
    </div>
  );
}
