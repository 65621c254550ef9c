/** What a table has to say above the board: an offer to answer, or someone missing. */
import type { ReactNode } from 'react';
import { listed } from '../../core/text.ts';
import type { TableView } from '../../protocol/messages.ts';
import { ask } from './connection.ts';
import { useElapsed } from './use-elapsed.ts';
import { useTask } from './use-task.tsx';
import { minutesAndSeconds, spanInWords } from './wording.ts';

/** A reload is not worth a banner. */
const BRIEF_ABSENCE_MS = 4000;

export function TakeBackBanner({ table: { id, takeBack, seat, names } }: { table: TableView }): ReactNode {
  const task = useTask();
  if (!takeBack) return null;
  const answer = (label: string, agree: boolean): ReactNode => (
    <button
      type="button"
      className={`button ${agree ? 'primary' : ''}`}
      onClick={() => task.run(() => ask({ type: 'answer-take-back', table: id, id: takeBack.id, agree }))}
    >
      {label}
    </button>
  );
  const isOwn = seat === takeBack.seat;
  const isAsked = seat !== undefined && takeBack.waitingFor.includes(seat);
  const asked = listed(takeBack.waitingFor.map((other) => names[other] ?? ''));
  return (
    <div className="online-banner" role="alert">
      <span>
        {isOwn
          ? `You have asked ${asked} to let you take back your last action.`
          : `${names[takeBack.seat]} asks to take back their last action.`}
      </span>
      {isOwn && answer('Withdraw', false)}
      {isAsked && answer('Allow', true)}
      {isAsked && answer('Refuse', false)}
      {task.failure}
    </div>
  );
}

export function AbsenceBanner({ table, at }: { table: TableView; at: number }): ReactNode {
  const { id, seats, seat: own, phase, terms } = table;
  const mayClaim = own !== undefined && !seats[own]?.resigned && (phase === 'playing' || phase === 'between');
  const absent = seats.flatMap((sitter, seat) =>
    mayClaim && sitter?.away && !sitter.resigned && seat !== own ? [{ seat, name: sitter.name, ...sitter.away }] : [],
  );
  const elapsed = useElapsed(at, absent.length > 0);
  const task = useTask();
  const claiming = seats.length === 2 ? 'claim the win' : 'play on without them';
  return absent.map(({ seat, name, claimableIn, awayFor }) => {
    const left = claimableIn - elapsed;
    // Without a clock, being away is how the game is played.
    if (left > 0 && (awayFor + elapsed < BRIEF_ABSENCE_MS || (!terms.clock && awayFor < left))) return null;
    return (
      <div key={seat} className="online-banner">
        <span>
          {name} has left the table.
          {left > 0 && ` You can ${claiming} in ${left < 3_600_000 ? minutesAndSeconds(left) : spanInWords(left)}.`}
        </span>
        {left <= 0 && (
          <button
            type="button"
            className="button primary"
            onClick={() => task.run(() => ask({ type: 'claim', table: id, seat }))}
          >
            {seats.length === 2 ? 'Claim the win' : 'Play on without them'}
          </button>
        )}
        {task.failure}
      </div>
    );
  });
}
