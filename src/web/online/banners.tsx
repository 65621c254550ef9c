/** What a table has to say above the board: an offer to answer, someone missing, or what has just been done. */
import { type ReactNode, useEffect, useState } from 'react';
import { listed } from '../../core/text.ts';
import type { TableView } from '../../protocol/messages.ts';
import { RichText } from '../kit/rich-text.tsx';
import { ask } from './connection.ts';
import { useOffer } from './offers.ts';
import { useElapsed } from './use-elapsed.ts';
import { TaskButton, useTask } from './use-task.tsx';
import { minutesAndSeconds, spanInWords } from './wording.ts';

/** A reload is not worth a banner. */
const BRIEF_ABSENCE_MS = 4000;
const NEWS_MS = 8000;

/** Whether `latest` has come since this was first drawn, and only a moment ago. */
export function useIsNews(latest: number | undefined): boolean {
  const [old, setOld] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setOld(latest), NEWS_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  return latest !== undefined && latest !== old;
}

export function NoteBanner({ table: { notes, takeBack, phase } }: { table: TableView }): ReactNode {
  const note = notes?.at(-1);
  if (!useIsNews(note?.id) || !note || takeBack || phase !== 'playing') return null;
  return (
    <div className="online-banner" role="status">
      <span className="undone">
        <RichText text={note.text} />
      </span>
    </div>
  );
}

export function TakeBackBanner({ table: { id, takeBack, seat, names } }: { table: TableView }): ReactNode {
  const task = useTask(takeBack?.id);
  if (!takeBack) return null;
  const answer = (label: string, agree: boolean): ReactNode => (
    <TaskButton
      task={task}
      look={agree ? 'primary' : ''}
      job={() => ask({ type: 'answer-take-back', table: id, id: takeBack.id, agree })}
    >
      {label}
    </TaskButton>
  );
  const isOwn = seat === takeBack.seat;
  const isAsked = seat !== undefined && takeBack.waitingFor.includes(seat);
  const asked = listed(takeBack.waitingFor.map((other) => names[other] ?? ''));
  return (
    <div className="online-banner" role="alert">
      <span className="undone">
        {isOwn
          ? `You have asked ${asked} to let you take back your last action.`
          : `${names[takeBack.seat]} asks to take back their last action.`}
        {takeBack.undoes && (
          <>
            {' '}
            <b>All this is undone:</b> <RichText text={takeBack.undoes.join(' ')} />
          </>
        )}
      </span>
      {isOwn && answer('Withdraw', false)}
      {isAsked && answer('Allow', true)}
      {isAsked && answer('Refuse', false)}
      {task.failure}
    </div>
  );
}

export function StandInBanner({ table: { id, seat, seats, phase } }: { table: TableView }): ReactNode {
  const task = useTask();
  if (seat === undefined || phase !== 'playing' || !seats[seat]?.standIn) return null;
  return (
    <div className="online-banner warning" role="alert">
      <span>A bot has been playing for you while you were away.</span>
      <TaskButton task={task} look="primary" job={() => ask({ type: 'resume', table: id })}>
        Take my seat back
      </TaskButton>
      {task.failure}
    </div>
  );
}

/** `remedy` says what a claim does, where that is not the usual. */
export function AbsenceBanner({
  table,
  at,
  remedy,
}: {
  table: TableView;
  at: number;
  remedy?: string | undefined;
}): ReactNode {
  const { id, seats, seat: own, phase, terms, unbegun } = table;
  const { hasTeams } = useOffer(terms.game);
  const isIn = (seat: number): boolean => !seats[seat]?.resigned && !seats[seat]?.out;
  const mayClaim = own !== undefined && isIn(own) && (phase === 'playing' || phase === 'between');
  const absent = seats.flatMap((sitter, seat) =>
    mayClaim && sitter?.away && isIn(seat) && !sitter.standIn && seat !== own
      ? [{ seat, name: sitter.name, ...sitter.away }]
      : [],
  );
  const elapsed = useElapsed(at, absent.length > 0);
  const task = useTask(phase);
  const isDuel = seats.length === 2;
  const remedies = [
    !isDuel && phase === 'playing' && ({ type: 'stand-in', label: 'Let a bot take the seat' } as const),
    unbegun && ({ type: 'claim', label: 'Call off the game' } as const),
    // Taking one of a team out of the game can lose it for the others.
    !unbegun &&
      !hasTeams?.(terms.variant) &&
      ({ type: 'claim', label: remedy ?? (isDuel ? 'Claim the win' : 'Play on without them') } as const),
  ].flatMap((each) => each || []);
  return absent.map(({ seat, name, claimableIn, awayFor }) => {
    const left = claimableIn - elapsed;
    // Without a clock, being away is how the game is played.
    if (left > 0 && (awayFor + elapsed < BRIEF_ABSENCE_MS || (!terms.clock && !table.fixture && awayFor < left)))
      return null;
    return (
      <div key={seat} className="online-banner">
        <span>
          {name} has left the table.
          {left > 0 &&
            ` You can ${remedies[0]?.label.toLowerCase()} in ${left < 3_600_000 ? minutesAndSeconds(left) : spanInWords(left)}.`}
        </span>
        {left <= 0 &&
          remedies.map(({ type, label }, index) => (
            <TaskButton
              key={type}
              task={task}
              look={index === 0 ? 'primary' : ''}
              job={() => ask({ type, table: id, seat })}
            >
              {label}
            </TaskButton>
          ))}
        {task.failure}
      </div>
    );
  });
}
