import './simulator.css';
import './lab.css';
import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'wouter';
import { counted } from '../../../core/text.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice, Page } from '../../kit/page.tsx';
import { PeekProvider } from '../../kit/peek.tsx';
import { LargeCard } from '../card/large-card.tsx';
import { PasteBox } from '../decks/exchange/paste-box.tsx';
import { addDeck } from '../decks/library/store.ts';
import { type Bench, choose, useBench } from './bench.ts';
import { DeckSelect } from './deck-select.tsx';
import { FieldDialog } from './field-dialog.tsx';
import { WhatToKeep } from './questions/what-to-keep.tsx';
import { WhatToSideboard } from './questions/what-to-sideboard.tsx';
import { WhichCards } from './questions/which-cards.tsx';
import { EachCard, WhichDeck } from './questions/which-deck.tsx';

const QUESTIONS = [
  { path: 'deck', words: 'Which deck?', Question: WhichDeck },
  { path: 'swaps', words: 'Which cards should change?', Question: WhichCards },
  { path: 'sideboard', words: 'What do I sideboard?', Question: WhatToSideboard },
  { path: 'hand', words: 'What do I keep?', Question: WhatToKeep },
  { path: 'cards', words: 'How is each card doing?', Question: EachCard },
] as const;

function Subject({ bench }: { bench: Bench }): ReactNode {
  const { own, field } = bench;
  const [open, setOpen] = useState<'paste' | 'field'>();
  const close = (): void => setOpen(undefined);
  const isEven = field.every(({ weight }) => weight === field[0]?.weight);
  return (
    <section className="panel row lab-subject" aria-label="Your deck and the field">
      <DeckSelect label="Your deck" value={own?.id ?? ''} onChange={(deck) => choose({ deck })} />
      <button type="button" className="button" onClick={() => setOpen('paste')}>
        Paste a deck
      </button>
      <div className="field">
        <span>The field</span>
        <span className="lab-field">
          {counted(field.length, 'deck')}
          {field.length > 1 && (isEven ? ', all as likely' : ', weighted')}
        </span>
      </div>
      <button type="button" className="button" onClick={() => setOpen('field')}>
        Set the field
      </button>
      {own && !own.playable && (
        <p role="alert" className="error">
          “{own.name}” cannot be played yet. {own.obstacles.join(' ')}{' '}
          <Link href={`/decks/edit/${own.id}`}>Edit it</Link>
        </p>
      )}
      {open === 'field' && <FieldDialog bench={bench} onClose={close} />}
      {open === 'paste' && (
        <Dialog title="Paste a deck" wide onClose={close}>
          <PasteBox
            action="Use this deck"
            onDeck={(list, format) => {
              choose({ deck: addDeck(list, format) });
              close();
            }}
          />
        </Dialog>
      )}
    </section>
  );
}

export function LabPage(): ReactNode {
  const { question = 'deck' } = useParams<{ question?: string }>();
  const bench = useBench();
  const asked = QUESTIONS.find(({ path }) => path === question);
  if (!asked) return <Notice title="No such question">The lab has no question “{question}”.</Notice>;
  return (
    <Page title="Lab">
      <PeekProvider card={LargeCard}>
        <div className="stack sim-results lab">
          <Subject bench={bench} />
          <nav className="lab-questions" aria-label="Questions">
            {QUESTIONS.map(({ path, words }) => (
              <Link key={path} href={`/lab/${path}`} aria-current={path === question && 'page'}>
                {words}
              </Link>
            ))}
          </nav>
          <asked.Question bench={bench} />
          <p className="muted lab-footnote">
            Bots play the games here in this browser, and a run goes on while you look at other pages. To play every
            deck against every other, or to watch the games, use the <Link href="/decks/simulate">simulator</Link>.
          </p>
        </div>
      </PeekProvider>
    </Page>
  );
}
