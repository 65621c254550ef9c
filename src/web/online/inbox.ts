/** What in a guest's inbox is worth interrupting them for. */
import { listed } from '../../core/text.ts';
import type { Inbox, OwnListing } from '../../protocol/messages.ts';
import { termsInWords } from './wording.ts';

export interface Alert {
  /** Once it is dismissed, only another key shows. */
  readonly key: string;
  readonly text: string;
  readonly route: string;
  readonly action: string;
  /** It needs an answer, so it sounds. */
  readonly urgent: boolean;
  /** The table, if it can be declined. */
  readonly challenge?: string;
}

export const tableRoute = (id: string): string => `/online/table/${id}`;

function tableAlert({ id, names, seat, phase, yourMove, terms, results, fixture }: OwnListing): Alert | [] {
  if (phase === 'open' || (!yourMove && !terms.clock && !fixture && results.length > 0)) return [];
  const others = listed(names.flatMap((name, each) => (each === seat ? [] : (name ?? []))));
  let text = `Your game with ${others} has started.`;
  if (yourMove)
    text = phase === 'between' ? `${others} is waiting for you to get ready.` : `It is your move against ${others}.`;
  if (yourMove && terms.clock) text += ' Your clock is running.';
  return {
    key: `${id} ${results.length} ${phase} ${yourMove}`,
    text,
    route: tableRoute(id),
    action: 'Go to the game',
    urgent: yourMove,
  };
}

/** The most pressing first, and nothing about the page that is open. */
export function alertsOf({ tables, challenges, calls }: Inbox, route: string): Alert[] {
  // The lobby lists the games that can wait.
  const pressing = tables.filter(({ terms, fixture }) => route !== '/online' || terms.clock || fixture);
  const alerts: Alert[] = [
    ...pressing.flatMap(tableAlert),
    ...challenges.map((table) => ({
      key: table.id,
      text: `${table.names[0]} (${table.kinds?.[0] ?? 'guest'}) challenges you: ${termsInWords(table)}.`,
      route: tableRoute(table.id),
      action: 'See the challenge',
      urgent: true,
      challenge: table.id,
    })),
    ...calls.map(({ event, text }) => ({
      key: `${event} ${text}`,
      text,
      route: `/events/${event}`,
      action: 'Go to the event',
      urgent: true,
    })),
  ];
  return alerts.filter((alert) => !route.startsWith(alert.route)).sort((a, b) => Number(b.urgent) - Number(a.urgent));
}
