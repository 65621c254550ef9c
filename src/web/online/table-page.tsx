/** What a table's link opens: its seats while it fills, then its games. */
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import type { TableView } from '../../protocol/messages.ts';
import { RemoteTable, type Sighting } from '../../protocol/remote-table.ts';
import { Loading, Notice, Page } from '../kit/page.tsx';
import { ask, client as server } from './connection.ts';
import { OnlineGame } from './online-game.tsx';
import { OnlineGate } from './online-gate.tsx';
import { RecordButtons } from './records.tsx';
import { Seeking } from './seeking.tsx';
import { Stage } from './stage.tsx';
import { useTask } from './use-task.tsx';
import { WaitingRoom } from './waiting-room.tsx';
import { outcomeOf, playersInWords } from './wording.ts';

/** A game that this version's rules cannot run. Its record is still good. */
function Unplayable({ table }: { table: TableView }): ReactNode {
  const task = useTask();
  return (
    <Page title={playersInWords(table)}>
      <p role="alert">{table.trouble}</p>
      {table.phase === 'over' && <p>{outcomeOf(table)}.</p>}
      <div className="row">
        {table.phase === 'over' && <RecordButtons table={table} />}
        {table.phase !== 'over' && table.seat !== undefined && (
          <button
            type="button"
            className="button"
            onClick={() => task.run(() => ask({ type: 'leave', table: table.id }))}
          >
            End the match and get its records
          </button>
        )}
      </div>
      {task.failure}
    </Page>
  );
}

function Closed({ table: { phase, invited, ending, isHost, names } }: { table: TableView }): ReactNode {
  let why = 'This table was closed before its game began.';
  if (invited)
    why = ending ? `${invited.name} declined the challenge.` : `${isHost ? 'You' : names[0]} withdrew the challenge.`;
  return (
    <Page title={phase === 'closed' ? 'Table closed' : 'You were removed'}>
      <p role="alert">{phase === 'closed' ? why : 'The host has taken your seat at this table away.'}</p>
      <p>
        <Link href="/online" className="button">
          Back to the lobby
        </Link>
      </p>
    </Page>
  );
}

/** A player who is here when the rematch is agreed goes to it; one who comes back later stays. */
function useRematch(table: TableView | undefined): void {
  const [, navigate] = useLocation();
  const wasWaiting = useRef(false);
  useEffect(() => {
    if (table?.seat === undefined) return;
    if (!table.rematch) wasWaiting.current = true;
    else if (wasWaiting.current) navigate(`/online/table/${table.rematch}`, { replace: table.phase === 'closed' });
  }, [table, navigate]);
}

function OnlineTable(): ReactNode {
  const { id = '' } = useParams();
  const client = useMemo(() => new RemoteTable(server, id), [id]);
  const [{ table, refusal, at }, setSighting] = useState<Sighting>({ at: 0 });
  useEffect(() => client.open(setSighting), [client]);
  useRematch(table);
  if (refusal) return <Notice title="This table cannot be shown">{refusal}</Notice>;
  if (!table) return <Loading />;
  if (table.phase === 'closed' || (table.phase === 'open' && table.removed)) return <Closed table={table} />;
  if (table.phase === 'open' && table.isHost && (table.quick || table.invited)) return <Seeking table={table} />;
  if (table.phase === 'open') return <WaitingRoom table={table} />;
  if (table.stage && !table.snapshot) return <Stage table={table} at={at} />;
  if (!table.snapshot) return <Unplayable table={table} />;
  return <OnlineGame key={table.gameNumber} client={client} table={table} snapshot={table.snapshot} at={at} />;
}

export function TablePage(): ReactNode {
  return (
    <OnlineGate>
      <OnlineTable />
    </OnlineGate>
  );
}
