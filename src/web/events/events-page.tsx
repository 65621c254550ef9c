/** The list of events, and making one. */
import './events.css';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { counted } from '../../core/text.ts';
import type { Settings } from '../../events/event.ts';
import type { EventListing } from '../../protocol/event-messages.ts';
import { dateText } from '../kit/date-text.ts';
import { Page } from '../kit/page.tsx';
import { Segments } from '../kit/segments.tsx';
import { Toggle } from '../kit/toggle.tsx';
import { ask } from '../online/connection.ts';
import { CLOCKS, ClockField, useFormat } from '../online/format-fields.tsx';
import { ConnectionBanner, OnlineGate } from '../online/online-gate.tsx';
import { useAnswer } from '../online/use-answer.ts';
import { useName } from '../online/use-name.tsx';
import { useTask } from '../online/use-task.tsx';
import { type Plan, PlanFields } from './plan-fields.tsx';
import { formatInWords, PLAY, phaseInWords } from './wording.ts';

const REFRESH_MS = 5000;
/** The official lengths of a round. */
const MINUTES = { 1: 25, 3: 55 } as const;
const MEDIA = ['paper', 'online', 'mixed'] as const;
const weekday = new Intl.DateTimeFormat('en', { weekday: 'long' });

function NewEvent(): ReactNode {
  const [, navigate] = useLocation();
  const { game, variant, gameField, variantFields } = useFormat(true);
  const { answer: format, refusal } = useAnswer({ type: 'event-format', game, variant });
  const { shape: { pods = false, decks = 'none' } = {}, bestOf: fixedBestOf } = format ?? {};
  const fromPacks = decks === 'sealed' || decks === 'drafted';
  const [title, setTitle] = useState(() => `${weekday.format(Date.now())} club night`);
  const [wish, setWish] = useState<Settings['play']>('mixed');
  const [three, setThree] = useState(true);
  const [rated, setRated] = useState(false);
  const [clock, setClock] = useState(0);
  const [edited, setEdited] = useState<Partial<Plan>>({});
  const name = useName();
  const task = useTask(game, variant);
  const media = MEDIA.filter((medium) => medium !== 'mixed' || !fromPacks);
  const play = media.includes(wish) ? wish : 'paper';
  const bestOf = fixedBestOf ?? (three ? 3 : 1);
  const usualMinutes = MINUTES[pods ? 3 : bestOf];
  const plan: Plan = { rounds: null, cut: 0, minutes: usualMinutes, bots: false, listed: true, ...edited };
  const create = (event: FormEvent): void => {
    event.preventDefault();
    task.run(async () => {
      await name.settle();
      const settings = {
        ...plan,
        name: title,
        game,
        variant,
        bestOf,
        play,
        clock: play === 'paper' ? null : (CLOCKS[clock] ?? null),
        rated: rated && !pods,
      };
      navigate(`/events/${(await ask({ type: 'create-event', settings })).event}`);
    });
  };
  return (
    <form className="panel stack" aria-label="New event" onSubmit={create}>
      <h2>Run an event</h2>
      <div className="online-fields">
        <label className="field">
          <span>Name of the event</span>
          <input required value={title} onChange={({ target }) => setTitle(target.value)} />
        </label>
        {name.field}
      </div>
      {gameField}
      {variantFields}
      {refusal && <p className="error">{refusal}</p>}
      {(pods || decks === 'drafted') && <p className="muted">The tables are made to fit however many come.</p>}
      <div className="field">
        <span>People play</span>
        <Segments
          label="People play"
          options={media.map((medium) => [medium, PLAY[medium]] as const)}
          value={play}
          onChange={setWish}
        />
      </div>
      {!pods && (
        <div className="row">
          {!fixedBestOf && <Toggle label="Best of three" value={three} onChange={setThree} />}
          <Toggle label="Rated" value={rated} onChange={setRated} />
        </div>
      )}
      <PlanFields
        value={plan}
        // The minutes follow the kind of match until they are changed by hand.
        onChange={({ minutes, ...rest }) =>
          setEdited({ ...edited, ...rest, ...(minutes !== plan.minutes && { minutes }) })
        }
        pods={pods}
        hasScreens={play !== 'paper'}
      />
      {play !== 'paper' && (
        <ClockField label="Clock in online games" without="but the round’s" value={clock} onChange={setClock} />
      )}
      {task.failure}
      <button type="submit" className="button primary large" disabled={task.busy || !format}>
        Create the event
      </button>
      <p className="muted">Next you get a code for players to scan, and can type in those who have no device.</p>
    </form>
  );
}

function EventList({
  title,
  events,
  empty,
}: {
  title: string;
  events: readonly EventListing[];
  empty?: string;
}): ReactNode {
  if (events.length === 0 && !empty) return null;
  return (
    <section className="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {events.length === 0 && <p className="muted">{empty}</p>}
      {events.map((event) => (
        <div key={event.id} className="online-row">
          <p>
            <b>{event.settings.name}</b>
            <small className="muted">{formatInWords(event)}</small>
            <small>
              {phaseInWords(event)} · {counted(event.players, 'player')} · {dateText(event.createdAt)}
            </small>
          </p>
          <Link href={`/events/${event.id}`} className="button">
            {event.phase === 'over' ? 'Results' : 'Open'}
          </Link>
        </div>
      ))}
    </section>
  );
}

function Events(): ReactNode {
  const { answer } = useAnswer({ type: 'events' }, REFRESH_MS);
  const { mine = [], listed = [] } = answer ?? {};
  const all = [...mine, ...listed.filter(({ id }) => !mine.some((own) => own.id === id))];
  const on = all.filter(({ phase }) => phase !== 'over');
  return (
    <Page title="Events">
      <ConnectionBanner />
      <div className={`online-lobby ${on.length > 0 ? 'has-games' : ''}`}>
        <NewEvent />
        <div className="stack">
          <EventList title="On now" events={on} empty={answer ? 'No event is on.' : 'Loading…'} />
          <EventList
            title="Finished"
            events={all.filter(({ phase }) => phase === 'over').sort((a, b) => b.createdAt - a.createdAt)}
          />
        </div>
      </div>
    </Page>
  );
}

export function EventsPage(): ReactNode {
  return (
    <OnlineGate>
      <Events />
    </OnlineGate>
  );
}
