import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../core/text.ts';
import type { AnswerTo, Listing, OwnListing } from '../../protocol/messages.ts';
import { Page } from '../kit/page.tsx';
import { ask, useConnection } from './connection.ts';
import { DeviceLinkButton } from './device.tsx';
import { NewTable } from './new-table.tsx';
import { ConnectionBanner, OnlineGate } from './online-gate.tsx';
import { RecordButtons } from './records.tsx';
import { outcomeOf, playersInWords, scoreOf, termsInWords } from './wording.ts';

const REFRESH_MS = 3000;
const SHOWN_AT_FIRST = 6;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function useLists(): AnswerTo<'lobby'> | undefined {
  const connection = useConnection();
  const [lists, setLists] = useState<AnswerTo<'lobby'>>();
  useEffect(() => {
    if (connection.status !== 'online') return;
    // What was last heard stays up while the server cannot answer.
    const refresh = (): void => void ask({ type: 'lobby' }).then(setLists, () => {});
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [connection]);
  return lists;
}

interface Row {
  readonly table: Listing;
  readonly note: string;
  readonly action: string;
  readonly urgent?: boolean;
}

const freeSeats = ({ names }: Listing): string => `${counted(names.filter((name) => !name).length, 'seat')} free`;
const matchScore = (table: Listing): string => (table.terms.bestOf === 3 ? scoreOf(table) : '');

function ownRow(table: OwnListing): Row {
  if (table.phase === 'open') return { table, note: freeSeats(table), action: 'Open' };
  if (table.phase === 'over')
    return { table, note: `${outcomeOf(table)} · ${when.format(table.changedAt)}`, action: 'Result' };
  return { table, note: matchScore(table), action: table.yourMove ? 'Your move' : 'Continue', urgent: table.yourMove };
}

function Tables({ title, rows, empty }: { title: string; rows: readonly Row[]; empty?: string }): ReactNode {
  const [all, setAll] = useState(false);
  if (rows.length === 0 && !empty) return null;
  return (
    <section className="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {rows.length === 0 && <p className="muted">{empty}</p>}
      {(all ? rows : rows.slice(0, SHOWN_AT_FIRST)).map(({ table, note, action, urgent }) => (
        <div key={table.id} className="online-row">
          <p>
            <b>{playersInWords(table)}</b>
            <small className="muted">{termsInWords(table)}</small>
            {note && <small>{note}</small>}
          </p>
          {table.phase === 'over' && <RecordButtons table={table} />}
          <Link href={`/online/table/${table.id}`} className={`button ${urgent ? 'primary' : ''}`}>
            {action}
          </Link>
        </div>
      ))}
      {!all && rows.length > SHOWN_AT_FIRST && (
        <button type="button" className="button" onClick={() => setAll(true)}>
          Show all {rows.length}
        </button>
      )}
    </section>
  );
}

function Lobby(): ReactNode {
  const { guest } = useConnection();
  const lists = useLists();
  const { mine = [], open = [], live = [] } = lists ?? {};
  const others = (tables: Listing[]): Listing[] => tables.filter(({ id }) => !mine.some((own) => own.id === id));
  const running = mine.filter(({ phase }) => phase !== 'over');
  return (
    <Page title="Play online">
      {running.some(({ yourMove }) => yourMove) && <title>● Your move · Stardeck</title>}
      <ConnectionBanner />
      <div className={`online-lobby ${running.length + open.length > 0 ? 'has-games' : ''}`}>
        <div className="stack">
          <NewTable />
          {guest && <DeviceLinkButton />}
        </div>
        <div className="stack">
          <Tables title="My games" rows={running.map(ownRow)} />
          <Tables
            title="Open tables"
            rows={others(open).map((table) => ({ table, note: freeSeats(table), action: 'Join' }))}
            empty={lists ? 'Nobody is waiting. Create a table and send its link to a friend.' : 'Loading…'}
          />
          <Tables
            title="Being played"
            rows={others(live).map((table) => ({ table, note: matchScore(table), action: 'Watch' }))}
          />
          <Tables title="My finished games" rows={mine.filter(({ phase }) => phase === 'over').map(ownRow)} />
        </div>
      </div>
    </Page>
  );
}

export function LobbyPage(): ReactNode {
  return (
    <OnlineGate>
      <Lobby />
    </OnlineGate>
  );
}
