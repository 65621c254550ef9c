/** Tells of games, challenges and pairings on whatever page is open. */
import './alerts.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Inbox } from '../../protocol/messages.ts';
import { useDeckSync } from '../account/use-deck-sync.ts';
import { useChime } from './chime.ts';
import { ask, client, useConnection } from './connection.ts';
import { alertsOf, tableRoute } from './inbox.ts';
import { useAnswer } from './use-answer.ts';

const EVERY_MS = 2500;
/** Someone who is in the middle of a game has less need to know, and there are many of them. */
const AT_A_TABLE_MS = 15_000;
const MOST_SHOWN = 2;
const SEEN_KEY = 'stardeck.alerts';
const SEEN_KEPT = 100;

function seenAlerts(): string[] {
  try {
    return [...JSON.parse(sessionStorage.getItem(SEEN_KEY) ?? '[]')];
  } catch {
    return [];
  }
}

/** The keys that this tab has dealt with, which outlast a reload. */
function useSeen(): [string[], (key: string) => void] {
  const [seen, setSeen] = useState(seenAlerts);
  useEffect(() => {
    try {
      sessionStorage.setItem(SEEN_KEY, JSON.stringify(seen));
    } catch {
      // They last as long as the page.
    }
  }, [seen]);
  return [seen, (key) => setSeen((keys) => (keys.includes(key) ? keys : [...keys, key].slice(-SEEN_KEPT)))];
}

function useInbox(route: string): [Inbox | undefined, () => void] {
  const { guest } = useConnection();
  const [playingAt, setPlayingAt] = useState<string>();
  useEffect(
    () => client.on('table', ({ id, phase }) => setPlayingAt(phase === 'playing' ? tableRoute(id) : undefined)),
    [],
  );
  const { answer, refresh } = useAnswer(guest && { type: 'inbox' }, playingAt === route ? AT_A_TABLE_MS : EVERY_MS);
  return [answer, refresh];
}

export function Alerts(): ReactNode {
  const [route, navigate] = useLocation();
  const [inbox, refresh] = useInbox(route);
  const [seen, see] = useSeen();
  useDeckSync();

  // An event's match opens by itself, once, for a player who is waiting at the event or at their last table.
  const isAtOldTable = route.startsWith(tableRoute('')) && !inbox?.tables.some(({ id }) => route === tableRoute(id));
  const due = inbox?.tables.find(
    ({ id, fixture }) =>
      fixture &&
      !seen.includes(id) &&
      (isAtOldTable || route === `/events/${fixture.event}` || route === tableRoute(id)),
  )?.id;
  useEffect(() => {
    if (!due) return;
    see(due);
    if (route !== tableRoute(due)) navigate(tableRoute(due));
  });

  const isForOthers = /^\/events\/[^/]+\/(projector|print)/.test(route);
  const alerts = inbox && !isForOthers ? alertsOf(inbox, route).filter(({ key }) => !seen.includes(key) && !due) : [];
  const isUrgent = alerts.some(({ urgent }) => urgent);
  useChime(isUrgent);
  if (alerts.length === 0) return null;
  return (
    <aside className="alerts" aria-label="Online games">
      {isUrgent && <title>{`● ${alerts[0]?.text}`}</title>}
      {alerts.slice(0, MOST_SHOWN).map(({ key, text, route, action, urgent, challenge }) => (
        <div key={key} role="status" className={urgent ? 'urgent' : ''}>
          <span>{text}</span>
          <Link href={route} className="button primary">
            {action}
          </Link>
          {challenge && (
            <button
              type="button"
              className="button"
              onClick={() => ask({ type: 'decline', table: challenge }).then(refresh, refresh)}
            >
              Decline
            </button>
          )}
          <button type="button" className="button" aria-label="Dismiss" onClick={() => see(key)}>
            ×
          </button>
        </div>
      ))}
    </aside>
  );
}
