/** What goes on the wall: the projector's view, and the sheets to print. */
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../core/text.ts';
import { isBye } from '../../events/event.ts';
import type { BoardView, EventView } from '../../protocol/event-messages.ts';
import { Segments } from '../kit/segments.tsx';
import { ConnectionBanner } from '../online/online-gate.tsx';
import { useSharedPage } from '../online/online-link.tsx';
import { QrCode } from '../online/qr-code.tsx';
import { EventGate } from './event-gate.tsx';
import { RoundTimer } from './round-timer.tsx';
import { StandingsTable } from './standings.tsx';
import type { OpenEvent } from './use-event.ts';
import { formatInWords, namesAt, phaseInWords, resultInWords } from './wording.ts';

const TURN_MS = 8000;

const latestBoards = ({ rounds, drafts }: EventView): readonly BoardView[] => rounds.at(-1)?.boards ?? drafts;

function ByTable({ view }: { view: EventView }): ReactNode {
  return (
    <table className="club-table" aria-label="Pairings">
      <thead>
        <tr>
          <th>Table</th>
          <th className="wide">Players</th>
          <th className="result">Result</th>
        </tr>
      </thead>
      <tbody>
        {latestBoards(view).map((board) => (
          <tr key={board.id}>
            <td>
              <b>{isBye(board) ? '' : board.number}</b>
            </td>
            <td className="wide">{namesAt(view, board).join(board.players.length === 2 ? ' – ' : ', ')}</td>
            <td className="result muted">{resultInWords(view, board) || (board.online && 'Online')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ByName({ view }: { view: EventView }): ReactNode {
  const rows = latestBoards(view).flatMap((board) =>
    namesAt(view, board).map((name, seat, names) => ({ name, board, others: names.toSpliced(seat, 1) })),
  );
  return (
    <table className="club-table by-name" aria-label="Pairings by name">
      <thead>
        <tr>
          <th className="wide">Player</th>
          <th>Table</th>
          <th className="wide">Against</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ name, board, others }) => (
            <tr key={name}>
              <td className="wide">{name}</td>
              <td>
                <b>{isBye(board) ? 'Bye' : board.number}</b>
              </td>
              <td className="wide">{others.join(', ')}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** Nobody stands at a projector, so a list that does not fit turns its own pages. */
function Turning({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = box.current ?? {};
      box.current?.scrollTo({
        top: scrollTop + clientHeight >= scrollHeight - 2 ? 0 : scrollTop + 0.85 * clientHeight,
        behavior: 'smooth',
      });
    }, TURN_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <div ref={box} tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

function Projector({ event }: { event: OpenEvent }): ReactNode {
  const { view } = event;
  const { phase, settings, entrants, standings } = view;
  const link = new URL(`#/events/${view.id}`, useSharedPage());
  const isOpen = phase === 'open';
  return (
    <main className="projector">
      <title>{settings.name}</title>
      <ConnectionBanner />
      <header>
        <div>
          <h1>{settings.name}</h1>
          <p className="muted">{formatInWords(view)}</p>
        </div>
        <RoundTimer event={event} />
        {!isOpen && <QrCode text={link.href} label="QR code of the event" />}
      </header>
      <div className="projector-lists">
        {isOpen && (
          <section className="projector-invitation" aria-label="Invitation">
            <h2>Scan to join</h2>
            <QrCode text={link.href} label="QR code of the event" />
            {settings.listed && <p className="muted">or open {link.host}, then Online, Events</p>}
          </section>
        )}
        {isOpen && (
          <Turning title={counted(entrants.length, 'player')}>
            <ul className="projector-names">
              {entrants.map(({ id, name }) => (
                <li key={id}>{name}</li>
              ))}
            </ul>
          </Turning>
        )}
        {(phase === 'running' || phase === 'preparing') && (
          <Turning title={phaseInWords(view)}>
            <ByTable view={view} />
          </Turning>
        )}
        {standings.some(({ matches }) => matches.some(Boolean)) && (
          <Turning title={phase === 'over' ? 'Final standings' : 'Standings'}>
            <StandingsTable view={view} plain />
          </Turning>
        )}
        {phase === 'cancelled' && <p>This event was cancelled.</p>}
      </div>
    </main>
  );
}

export const ProjectorPage = (): ReactNode => <EventGate>{(event) => <Projector event={event} />}</EventGate>;

const SHEETS = [
  ['tables', 'By table'],
  ['names', 'By name'],
  ['standings', 'Standings'],
] as const;

function Sheet({ view }: { view: EventView }): ReactNode {
  const [sheet, setSheet] = useState<(typeof SHEETS)[number][0]>(view.phase === 'over' ? 'standings' : 'tables');
  const heading =
    sheet !== 'standings'
      ? `${view.round ?? (view.drafts.length > 0 ? 'Draft' : 'Not started')}: pairings`
      : view.phase === 'over'
        ? 'Final standings'
        : `${view.round}: standings`;
  return (
    <main className="sheet stack">
      <title>{`${view.settings.name}, ${heading}`}</title>
      <div className="row sheet-tools">
        <Link href={`/events/${view.id}`} className="button">
          Back to the event
        </Link>
        <Segments label="What to print" options={SHEETS} value={sheet} onChange={setSheet} />
        <button type="button" className="button primary" onClick={() => print()}>
          Print
        </button>
      </div>
      <h1>{view.settings.name}</h1>
      <h2>{heading}</h2>
      {sheet === 'tables' && <ByTable view={view} />}
      {sheet === 'names' && <ByName view={view} />}
      {sheet === 'standings' && <StandingsTable view={view} plain />}
    </main>
  );
}

export const PrintPage = (): ReactNode => <EventGate>{({ view }) => <Sheet view={view} />}</EventGate>;
