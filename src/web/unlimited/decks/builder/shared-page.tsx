/** A deck that a link holds: to read, play, or take into the library. */
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { problemsOf } from '../../../../unlimited/decks/legality.ts';
import { likelyFormat } from '../../../../unlimited/decks/likely-format.ts';
import { errorsOf, readDeck } from '../../../../unlimited/decks/read-deck.ts';
import { titleOf } from '../../../../unlimited/decks/write.ts';
import { Notice, Page } from '../../../kit/page.tsx';
import { PeekProvider } from '../../../kit/peek.tsx';
import { ChooseCards } from '../../card/choose-cards.tsx';
import { pool } from '../../card-pool.tsx';
import { FormatSelect } from '../format-select.tsx';
import { addDeck } from '../library/store.ts';
import { ListedFace } from '../listed-face.tsx';
import { verdictOn } from '../verdict.ts';
import { DeckCards } from './deck-cards.tsx';
import { DeckCharts } from './deck-charts.tsx';
import { DeckActions, Legality } from './deck-tools.tsx';

function SharedDeck({ list }: { list: DeckList }): ReactNode {
  const [, navigate] = useLocation();
  const [format, setFormat] = useState(() => likelyFormat(list));
  const breaches = problemsOf(list, format);
  return (
    <Page title={titleOf(list)}>
      {list.author && <p className="muted">By {list.author}</p>}
      <DeckActions list={list}>
        <button type="button" className="button" onClick={() => navigate(`/decks/edit/${addDeck(list, format)}`)}>
          Save and edit
        </button>
      </DeckActions>
      <div className="shared-deck">
        <div className="stack">
          <ul className="card-tiles">
            {[...list.leaders, ...(list.base ? [list.base] : [])].map((id) => (
              <li key={id}>
                <ListedFace id={id} />
              </li>
            ))}
          </ul>
          <FormatSelect format={format} onChange={setFormat} />
          <Legality {...verdictOn(list, format)} />
        </div>
        <div className="panel stack">
          <PeekProvider card={pool.Large}>
            <DeckCards list={list} breaches={breaches} />
            <ChooseCards />
          </PeekProvider>
        </div>
        <div className="panel">
          <DeckCharts list={list} />
        </div>
      </div>
    </Page>
  );
}

export function SharedPage(): ReactNode {
  const [path] = useLocation();
  const reading = useMemo(() => readDeck(`${location.origin}/#${path}`), [path]);
  const [error] = errorsOf(reading);
  return error ? <Notice title="This link does not open">{error.message}</Notice> : <SharedDeck list={reading.list} />;
}
