import { type ReactNode, useEffect, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import type { Table } from '../../../table/table.ts';
import type { Unlimited } from '../../../unlimited/unlimited.ts';
import { useDealing } from '../../home/use-dealing.ts';
import { Loading, Notice, Page } from '../../kit/page.tsx';
import { PeekProvider } from '../../kit/peek.tsx';
import { ReaderContext } from '../../kit/rich-text.tsx';
import { openReplay } from '../../review/open-replay.ts';
import { continueSolo } from '../../solo/solo-client.ts';
import { GameLog } from '../../table/game-log.tsx';
import { LargeCard } from '../card/large-card.tsx';
import { unpackDispute } from './dispute.ts';
import { PLAYERS } from './edits.ts';
import { positions } from './from-games.ts';

const LABEL = 'A position, played out by someone else';
const READER = { you: undefined, names: PLAYERS };

function Dispute({ table }: { table: Table<Unlimited> }): ReactNode {
  const [, navigate] = useLocation();
  const { dealing, fault, deal } = useDealing();
  const record = table.record();
  const { lines } = table.logFrom(0, 'all');
  const ways = {
    'Open it at the table': () => continueSolo(record, LABEL),
    ...(record.steps.length > 0 && { 'Watch it step by step': () => openReplay(JSON.stringify(record), LABEL) }),
    'Edit the first position': () => positions.routeTo(record.opening as Unlimited['view'], record, 0).then(navigate),
  };
  return (
    <Page title="A position, played out">
      <div className="row">
        {Object.entries(ways).map(([words, go], place) => (
          <button
            key={words}
            type="button"
            className={`button ${place === 0 ? 'primary' : ''}`}
            disabled={dealing}
            onClick={() => deal(go)}
          >
            {words}
          </button>
        ))}
      </div>
      {fault && (
        <p role="alert" className="error">
          {fault}
        </p>
      )}
      <ReaderContext value={READER}>
        <PeekProvider card={LargeCard}>
          <div className="panel">
            {lines.length > 0 ? <GameLog game="unlimited" lines={lines} /> : 'Nothing has been played yet.'}
          </div>
        </PeekProvider>
      </ReaderContext>
    </Page>
  );
}

export function DisputePage(): ReactNode {
  const { code = '' } = useParams();
  const [opened, setOpened] = useState<Table<Unlimited> | Error>();
  useEffect(() => void unpackDispute(code).then(setOpened, setOpened), [code]);
  if (opened instanceof Error) return <Notice title="This position cannot be shown">{opened.message}</Notice>;
  return opened ? <Dispute table={opened} /> : <Loading />;
}
