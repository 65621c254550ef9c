import { Fragment, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../core/text.ts';
import type { Listing, OwnListing, Visitor } from '../../protocol/messages.ts';
import { Page } from '../kit/page.tsx';
import { useConnection } from './connection.ts';
import { DeviceLinkButton } from './device.tsx';
import { ChallengeDialog, NewTable } from './new-table.tsx';
import { ConnectionBanner, OnlineGate } from './online-gate.tsx';
import { PlayerName } from './player-name.tsx';
import { RecordButtons } from './records.tsx';
import { useRemembered } from './remembered.ts';
import { useAnswer } from './use-answer.ts';
import { outcomeOf, scoreOf, termsInWords } from './wording.ts';

const REFRESH_MS = 3000;
const SHOWN_AT_FIRST = 6;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

interface Row {
  readonly table: Listing & Partial<OwnListing>;
  readonly note: string;
  readonly action: string;
  readonly urgent?: boolean;
}

const freeSeats = ({ names }: Listing): string => `${counted(names.filter((name) => !name).length, 'seat')} free`;
const matchScore = (table: Listing): string => (table.terms.bestOf === 3 ? scoreOf(table) : '');

/** A draft has none, nor has a match that was given up before its first game. */
const hasRecord = ({ results, ending }: Listing): boolean =>
  results.length > 0 || ending?.how === 'abandoned' || ending?.how === 'called-off';

function ownRow(table: OwnListing): Row {
  if (table.phase === 'open')
    return { table, note: table.invited ? `Waiting for ${table.invited.name}` : freeSeats(table), action: 'Open' };
  if (table.phase === 'over')
    return { table, note: `${outcomeOf(table)} · ${when.format(table.changedAt)}`, action: 'Result' };
  return { table, note: matchScore(table), action: table.yourMove ? 'Your move' : 'Continue', urgent: table.yourMove };
}

function Players({ table: { names, kinds } }: { table: Listing }): ReactNode {
  const seated = [...names.entries()].flatMap(([seat, name]) => (name === null ? [] : { seat, name }));
  return seated.map(({ seat, name }, index) => (
    <Fragment key={seat}>
      {index > 0 && (names.length === 2 ? ' against ' : ', ')}
      <PlayerName name={name} kind={kinds?.[seat]} />
    </Fragment>
  ));
}

function Tables({ title, rows, empty }: { title: string; rows: readonly Row[]; empty?: string }): ReactNode {
  const [all, setAll] = useState(false);
  const { read } = useRemembered();
  if (rows.length === 0 && !empty) return null;
  return (
    <section className="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {rows.length === 0 && <p className="muted">{empty}</p>}
      {(all ? rows : rows.slice(0, SHOWN_AT_FIRST)).map(({ table, note, action, urgent }) => {
        const unread = (table.chatLines ?? 0) - (read?.[table.id] ?? 0);
        return (
          <div key={table.id} className="online-row">
            <p>
              <b>
                <Players table={table} />
              </b>
              <small className="muted">{termsInWords(table)}</small>
              {note && <small>{note}</small>}
            </p>
            {unread > 0 && <span className="unread">{counted(unread, 'new message')}</span>}
            {table.phase === 'over' && !table.fixture && hasRecord(table) && <RecordButtons table={table} />}
            <Link href={`/online/table/${table.id}`} className={`button ${urgent ? 'primary' : ''}`}>
              {action}
            </Link>
          </div>
        );
      })}
      {!all && rows.length > SHOWN_AT_FIRST && (
        <button type="button" className="button" onClick={() => setAll(true)}>
          Show all {rows.length}
        </button>
      )}
    </section>
  );
}

function Here(): ReactNode {
  const { guest } = useConnection();
  const { answer } = useAnswer({ type: 'visitors' }, REFRESH_MS);
  const [opponent, setOpponent] = useState<Visitor>();
  const others = answer?.visitors.filter(({ id }) => id !== guest?.id) ?? [];
  return (
    <section className="panel stack" aria-label="Here now">
      <h2>Here now</h2>
      {others.length === 0 && <p className="muted">Nobody else just now.</p>}
      <ul className="visitors">
        {others.map((visitor) => (
          <li key={visitor.id}>
            <PlayerName {...visitor} linked />
            {visitor.playing && <small className="muted">playing</small>}
            <button
              type="button"
              className="button"
              aria-label={`Challenge ${visitor.name}`}
              onClick={() => setOpponent(visitor)}
            >
              Challenge
            </button>
          </li>
        ))}
      </ul>
      {opponent && <ChallengeDialog opponent={opponent} onClose={() => setOpponent(undefined)} />}
    </section>
  );
}

function Lobby(): ReactNode {
  const { guest } = useConnection();
  const { answer: lists } = useAnswer({ type: 'lobby' }, REFRESH_MS);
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
          <div className="row">
            {guest?.kind && (
              <span>
                Playing as <PlayerName {...guest} linked />
              </span>
            )}
            {guest && !guest.kind && <DeviceLinkButton />}
          </div>
        </div>
        <div className="stack">
          <Tables title="My games" rows={running.map(ownRow)} />
          <Tables
            title="Open tables"
            rows={others(open).map((table) => ({ table, note: freeSeats(table), action: 'Join' }))}
            empty={lists ? 'Nobody is waiting. Create a table and send its link to a friend.' : 'Loading…'}
          />
          <Here />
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
