/** An online table of Sealed, Draft or Trilogy, outside its games. */
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Seat } from '../../../../core/rules.ts';
import type { StageView } from '../../../../unlimited/limited/variants.ts';
import { Confirm } from '../../../kit/dialog.tsx';
import { Page } from '../../../kit/page.tsx';
import { AbsenceBanner } from '../../../online/banners.tsx';
import { Chat } from '../../../online/chat.tsx';
import { ask } from '../../../online/connection.ts';
import type { StageProps } from '../../../online/offers.ts';
import { ConnectionBanner } from '../../../online/online-gate.tsx';
import { useElapsed } from '../../../online/use-elapsed.ts';
import { useTask } from '../../../online/use-task.tsx';
import { endingInWords, outcomeOf, scoreOf } from '../../../online/wording.ts';
import { Countdown } from '../countdown.tsx';
import { TrilogyBoard } from '../trilogy/trilogy-board.tsx';
import { AfterDraft } from './after-draft.tsx';
import { OnlineBuilding } from './online-building.tsx';
import { OnlineDraft } from './online-draft.tsx';
import { prepare } from './prepare.ts';

function whenTimeIsUp(view: Exclude<StageView, { kind: 'drafting' }>): string {
  if (view.kind === 'trilogy') return 'chance chooses for you';
  return view.list ? 'your last legal deck is played' : 'a suggested deck is played';
}

function Match({
  table,
  at,
  onBack,
  view,
}: StageProps & { view: Exclude<StageView, { kind: 'drafting' }> }): ReactNode {
  const { seat, seats, names, between, results, stage } = table;
  const [chosenFirst, setFirst] = useState<Seat>();
  const task = useTask(stage?.turn);
  const elapsed = useElapsed(at, between?.endsIn !== undefined);
  const first = seat !== undefined && between?.chooser === seat ? (chosenFirst ?? between.first ?? seat) : undefined;
  const isReady = seat === undefined || seats[seat]?.ready;
  const others = seats.flatMap((sitter, each) =>
    sitter && each !== seat
      ? `${sitter.name} is ${sitter.ready ? 'ready' : view.kind === 'building' ? 'building' : 'choosing'}.`
      : [],
  );
  return (
    <>
      <div className="row stage-status">
        {results.length > 0 && <b>{scoreOf(table)}</b>}
        <span className="muted" role="status">
          {others.join(' ')}
        </span>
        {between?.endsIn !== undefined && <Countdown left={between.endsIn - elapsed} />}
        {between?.endsIn !== undefined && !isReady && (
          <small className="muted">When time is up, {whenTimeIsUp(view)}.</small>
        )}
        {first !== undefined && !isReady && (
          <select
            aria-label="Who starts with the initiative?"
            value={first}
            onChange={({ target }) => setFirst(Number(target.value))}
          >
            {[...names.entries()].map(([each, name]) => (
              <option key={each} value={each}>
                {each === seat ? 'You start' : `${name} starts`}
              </option>
            ))}
          </select>
        )}
        {onBack && (
          <button type="button" className="button" onClick={onBack}>
            See the last game
          </button>
        )}
      </div>
      {task.failure}
      {view.kind === 'building' && view.pool && (
        <OnlineBuilding table={table} pool={view.pool} sent={view.list} first={first} />
      )}
      {view.kind === 'trilogy' && (
        <TrilogyBoard
          key={stage?.turn}
          view={view}
          seat={seat}
          names={names.map((name) => name ?? '')}
          onChoose={isReady ? undefined : (deck) => task.run(() => prepare(table, { deck }, first))}
        />
      )}
    </>
  );
}

function Contents(props: StageProps): ReactNode {
  const { table, at } = props;
  const { phase, seat, ending, fixture } = table;
  const view = table.stage?.view as StageView;
  if (phase === 'between')
    return view.kind === 'drafting' ? (
      <OnlineDraft table={table} view={view} at={at} />
    ) : (
      <Match {...props} view={view} />
    );
  if (view.kind === 'drafting' && seat !== undefined && !ending)
    return <AfterDraft table={table} view={view} seat={seat} />;
  return (
    <>
      <p role="status">
        {endingInWords(table)} {outcomeOf(table)}.
      </p>
      <p>
        <Link href={fixture ? `/events/${fixture.event}` : '/online'} className="button">
          Back to the {fixture ? 'event' : 'lobby'}
        </Link>
      </p>
    </>
  );
}

export function OnlineStage(props: StageProps): ReactNode {
  const { table, at } = props;
  const { id, label, phase, seat } = table;
  const view = table.stage?.view as StageView;
  const isPod = view.kind === 'drafting';
  const [isLeaving, setLeaving] = useState(false);
  const task = useTask();
  const mayLeave = phase === 'between' && seat !== undefined && !(isPod && view.bots.includes(seat));
  // One whom a bot already stands in for is not missed.
  const seats = table.seats.map((sitter, each) =>
    sitter && isPod && view.bots.includes(each) ? { ...sitter, away: undefined } : sitter,
  );
  return (
    <Page title={label}>
      <ConnectionBanner />
      <AbsenceBanner table={{ ...table, seats }} at={at} remedy={isPod ? 'Let a bot pick for them' : undefined} />
      <Contents {...props} />
      <div className="panel">
        <Chat table={table} />
      </div>
      {task.failure}
      {mayLeave && (
        <p>
          <button type="button" className="button danger" onClick={() => setLeaving(true)}>
            {isPod ? 'Let a bot pick for me' : 'Give up the match'}
          </button>
        </p>
      )}
      {isLeaving && (
        <Confirm
          title={isPod ? 'Let a bot pick for you?' : 'Give up the match?'}
          action={isPod ? 'Let it pick' : 'Give up'}
          onClose={() => setLeaving(false)}
          onConfirm={() => task.run(() => ask({ type: 'leave', table: id }))}
        >
          {isPod
            ? 'You can take your seat back for as long as the draft goes on.'
            : 'Your opponent wins the whole match, whatever the score.'}
        </Confirm>
      )}
    </Page>
  );
}
