/** What an event adds to one of its online tables. */
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { TableView } from '../../protocol/messages.ts';
import type { MenuItem } from '../kit/menu.tsx';
import { useElapsed } from '../online/use-elapsed.ts';
import { minutesAndSeconds } from '../online/wording.ts';
import { useDraw } from './use-draw.tsx';
import { useEvent } from './use-event.ts';

const EVERY_MS = 4000;

interface AtFixture {
  /** Records show every card, so they wait for the deck lists. */
  readonly areRecordsClosed: boolean;
  readonly menu: readonly MenuItem[];
  readonly side: ReactNode;
  readonly banner: ReactNode;
}

function TimeLeft({ endsAt }: { endsAt: number }): ReactNode {
  const left = endsAt - useElapsed(0, true);
  return left > 0 ? ` · ${minutesAndSeconds(left)} left` : ' · time is up';
}

export function useFixture({ id, fixture, phase }: TableView): AtFixture {
  const [, navigate] = useLocation();
  const { event } = useEvent(fixture?.event, EVERY_MS);
  const board = event?.view.rounds.at(-1)?.boards.find(({ table }) => table === id);
  const draw = useDraw(event, phase === 'over' ? undefined : board);
  const [playsOn, setPlaysOn] = useState(false);
  const menu: MenuItem[] = fixture
    ? [{ label: 'The event', onSelect: () => navigate(`/events/${fixture.event}`) }]
    : [];
  if (draw && draw.from !== 'you') menu.push({ label: draw.label, onSelect: draw.agree });
  return {
    areRecordsClosed: !!fixture && !event?.view.listsOpen,
    menu,
    side: fixture && (
      <p className="match-score">
        {fixture.round}, table {fixture.board}
        {phase !== 'over' && event?.endsAt !== undefined && <TimeLeft endsAt={event.endsAt} />}
        {draw?.from === 'you' && ' · draw offered'}
      </p>
    ),
    banner: draw && (
      <>
        {draw.from === 'opponent' && !playsOn && (
          <div className="online-banner" role="alert">
            <span>You are offered a draw.</span>
            <button type="button" className="button" onClick={draw.agree}>
              Accept
            </button>
            <button type="button" className="button" onClick={() => setPlaysOn(true)}>
              Play on
            </button>
          </div>
        )}
        {draw.dialog}
      </>
    ),
  };
}
