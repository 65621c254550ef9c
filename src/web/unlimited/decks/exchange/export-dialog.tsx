import { type ReactNode, useRef, useState } from 'react';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { shareLink } from '../../../../unlimited/decks/share-link.ts';
import type { UnreadLine } from '../../../../unlimited/decks/unread.ts';
import { meleeText, swudbJson, titleOf } from '../../../../unlimited/decks/write.ts';
import { copyField } from '../../../kit/copy-field.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { download } from '../../../kit/download.ts';
import { Segments } from '../../../kit/segments.tsx';
import { unreadText } from '../verdict.ts';

const FORMS = {
  swudb: { label: 'SWUDB JSON', use: 'For Karabast and most deck sites.', write: swudbJson },
  melee: { label: 'Melee text', use: 'For registering at a tournament.', write: meleeText },
  link: {
    label: 'Link',
    use: 'The link holds the whole deck, as it is now.',
    write: (list: DeckList) => shareLink(list, location.origin + location.pathname),
  },
};
type Form = keyof typeof FORMS;
const OPTIONS = (Object.keys(FORMS) as Form[]).map((form) => [form, FORMS[form].label] as const);

interface ExportDialogProps {
  list: DeckList;
  unread?: readonly UnreadLine[] | undefined;
  onClose: () => void;
}

export function ExportDialog({ list, unread = [], onClose }: ExportDialogProps): ReactNode {
  const [form, setForm] = useState<Form>('swudb');
  const [copied, setCopied] = useState<{ form: Form; note: string }>();
  const box = useRef<HTMLTextAreaElement>(null);
  const text = FORMS[form].write(list);
  const copy = async (): Promise<void> =>
    setCopied({ form, note: (await copyField(box.current)) ? 'Copied.' : 'Copy the selected text.' });
  const save = (): void => {
    const name = titleOf(list).replace(/[^\p{L}\p{N}]+/gu, '-');
    if (form === 'swudb') download(`${name}.json`, text);
    else download(`${name}.txt`, text, 'text/plain');
  };
  return (
    <Dialog title="Export" className="deck-dialog" onClose={onClose}>
      {unread.length > 0 && (
        <div role="alert" className="read-problems">
          <p className="read-error">
            <b>This is not the whole deck.</b> {unreadText(unread)} Not exported:{' '}
            {unread.map(({ text }) => `“${text}”`).join(', ')}.
          </p>
        </div>
      )}
      <Segments label="Form" options={OPTIONS} value={form} onChange={setForm} />
      <label className="field">
        <span>{FORMS[form].use}</span>
        <textarea ref={box} readOnly rows={12} value={text} />
      </label>
      <div className="row dialog-actions">
        <span role="status" className="muted">
          {copied?.form === form && copied.note}
        </span>
        <button type="button" className="button" onClick={save}>
          Download
        </button>
        <button type="button" className="button primary" onClick={copy}>
          Copy
        </button>
      </div>
    </Dialog>
  );
}
