/** An event, for its organisers, its players and anyone looking on. */
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { listed } from '../../core/text.ts';
import type { EventView } from '../../protocol/event-messages.ts';
import { download } from '../kit/download.ts';
import { Icon } from '../kit/icon.tsx';
import { Page } from '../kit/page.tsx';
import { Segments } from '../kit/segments.tsx';
import { takeName, useConnection } from '../online/connection.ts';
import { ConnectionBanner } from '../online/online-gate.tsx';
import { OnlineLink } from '../online/online-link.tsx';
import { useAnswer } from '../online/use-answer.ts';
import { TaskButton, useTask } from '../online/use-task.tsx';
import { EventGate } from './event-gate.tsx';
import { OrganiserBar } from './organiser-bar.tsx';
import { JoinForm, OwnSeat } from './own-seat.tsx';
import { Pairings } from './pairings.tsx';
import { Players } from './players.tsx';
import { RoundTimer } from './round-timer.tsx';
import { Standings } from './standings.tsx';
import type { OpenEvent } from './use-event.ts';
import { formatInWords, planInWords, playerOf } from './wording.ts';

const TABS = [
  ['pairings', 'Pairings'],
  ['standings', 'Standings'],
  ['players', 'Players'],
  ['log', 'Log'],
] as const;
type Tab = (typeof TABS)[number][0];

const time = new Intl.DateTimeFormat(undefined, { weekday: 'short', hour: 'numeric', minute: '2-digit' });

function Log({ view }: { view: EventView }): ReactNode {
  const { answer, refresh } = useAnswer({ type: 'event-log', event: view.id });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each version adds lines
  useEffect(refresh, [view.version]);
  return (
    <section className="panel stack" aria-label="Log">
      <ul className="board-list event-log">
        {[...(answer?.lines.entries() ?? [])].reverse().map(([index, { at, by, text }]) => (
          <li key={index}>
            {text} <small className="muted">{[by, time.format(at)].filter(Boolean).join(' · ')}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Sheets({ view }: { view: EventView }): ReactNode {
  const task = useTask();
  const save = (what: 'standings' | 'pairings') => async () =>
    download(`${view.settings.name} ${what}.csv`, (await import('./csv.ts'))[`${what}Csv`](view), 'text/csv');
  return (
    <div className="row">
      <a href={`#/events/${view.id}/projector`} target="_blank" rel="noreferrer" className="button">
        Projector view
      </a>
      {view.rounds.length > 0 && (
        <>
          <Link href={`/events/${view.id}/print`} className="button">
            Print
          </Link>
          <TaskButton task={task} job={save('standings')}>
            Standings as CSV
          </TaskButton>
          <TaskButton task={task} job={save('pairings')}>
            Pairings as CSV
          </TaskButton>
        </>
      )}
      {task.failure}
    </div>
  );
}

function Invitation({ view }: { view: EventView }): ReactNode {
  return (
    <section className="panel stack" aria-label="Invitation">
      <h2>{view.phase === 'open' ? 'Players scan this to join' : 'Follow this event'}</h2>
      <OnlineLink label="Link to the event" route={`/events/${view.id}`} withCode />
    </section>
  );
}

function Begun({ event }: { event: OpenEvent }): ReactNode {
  const { view } = event;
  // Each new round, and the end, shows what people then look for.
  const [chosen, setChosen] = useState<{ tab: Tab; moment: string }>();
  const tab = chosen?.moment === view.moment ? chosen.tab : view.phase === 'over' ? 'standings' : 'pairings';
  const winner = view.phase === 'over' && playerOf(view, view.standings[0]?.entrant);
  return (
    <>
      {winner && (
        <p className="panel champion">
          <Icon name="gi:laurels-trophy" /> <bdi>{winner.name}</bdi> won the event
        </p>
      )}
      <div className="row event-tabs">
        <Segments
          label="Show"
          options={TABS}
          value={tab}
          onChange={(next) => setChosen({ tab: next, moment: view.moment })}
        />
        {!view.isOrganiser && view.entrant === undefined && <RoundTimer event={event} />}
      </div>
      {tab === 'pairings' && <Pairings event={event} />}
      {tab === 'standings' && <Standings view={view} />}
      {tab === 'log' && <Log view={view} />}
      {tab === 'players' && (
        <div className="online-lobby">
          <Players event={event} />
          <Invitation view={view} />
        </div>
      )}
    </>
  );
}

function Event({ event }: { event: OpenEvent }): ReactNode {
  const { view } = event;
  const { phase, isOrganiser, organisers } = view;
  const player = playerOf(view, view.entrant);
  const own = player ? <OwnSeat event={event} player={player} /> : phase === 'open' && <JoinForm event={event} />;
  const plan = phase === 'open' && view.players < 2 && view.settings.rounds === null ? 'Swiss' : planInWords(view);
  return (
    <Page title={view.settings.name}>
      <ConnectionBanner />
      <p className="muted event-facts">
        {formatInWords(view)} · {plan} · Run by {listed(organisers.map(({ name }) => name))}
      </p>
      {phase === 'cancelled' && <p role="alert">This event was cancelled.</p>}
      {isOrganiser && phase !== 'cancelled' && <OrganiserBar event={event} />}
      {phase === 'open' && (
        <div className="online-lobby">
          <div className="stack">
            {isOrganiser && <Invitation view={view} />}
            {own}
          </div>
          <Players event={event} />
        </div>
      )}
      {phase !== 'open' && phase !== 'cancelled' && (
        <>
          {own}
          {!own && !isOrganiser && view.next && (
            <p className="muted">
              To play, or if this should be your page, ask the organiser to add you and to give you a device.
            </p>
          )}
          <Begun event={event} />
        </>
      )}
      {phase !== 'cancelled' && <Sheets view={view} />}
    </Page>
  );
}

export const EventPage = (): ReactNode => <EventGate>{(event) => <Event event={event} />}</EventGate>;

/** Where an organiser's "Give a device" leads. */
function Ticket({ event: { view, send } }: { event: OpenEvent }): ReactNode {
  const { ticket = '' } = useParams();
  const { guest } = useConnection();
  const [, navigate] = useLocation();
  const task = useTask();
  const name = playerOf(view, Number.parseInt(ticket, 10))?.name ?? 'this player';
  const take = async (): Promise<void> => {
    if (!guest) await takeName(name);
    await send({ type: 'take-entry', ticket });
    navigate(`/events/${view.id}`, { replace: true });
  };
  return (
    <Page title={`Play as ${name}?`}>
      <p>
        This device will show the tables of {name} in {view.settings.name}, and play their online matches.
      </p>
      <div className="row">
        <TaskButton task={task} job={take} look="primary large">
          Continue as {name}
        </TaskButton>
      </div>
      {task.failure}
    </Page>
  );
}

export const TicketPage = (): ReactNode => <EventGate>{(event) => <Ticket event={event} />}</EventGate>;
