/** A pod whose draft is over: building, pairing off, and the review of one's picks. */
import '../../decks/decks.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Seat } from '../../../../core/rules.ts';
import { listed } from '../../../../core/text.ts';
import type { TableView } from '../../../../protocol/messages.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { withRestOf } from '../../../../unlimited/limited/pool.ts';
import type { DraftingView } from '../../../../unlimited/limited/variants.ts';
import { Segments } from '../../../kit/segments.tsx';
import { Toggle } from '../../../kit/toggle.tsx';
import { ask } from '../../../online/connection.ts';
import { TaskButton, useTask } from '../../../online/use-task.tsx';
import { Emblem } from '../../decks/deck-summary.tsx';
import { PoolBuilder } from '../builder/pool-builder.tsx';
import { DraftReview } from '../draft/draft-review.tsx';
import { usePoolWork } from './use-pool-work.ts';

const PARTS = [
  ['deck', 'Build'],
  ['matches', 'Matches'],
  ['picks', 'Review picks'],
] as const;

interface AfterDraftProps {
  table: TableView;
  view: DraftingView;
  seat: Seat;
}

function Rivals({ table: { id, seats, stage }, view, seat: own }: AfterDraftProps): ReactNode {
  const [isLong, setLong] = useState(true);
  const task = useTask();
  const rivals = [...seats.entries()].sort(([, a], [, b]) => Number(!!a?.bot) - Number(!!b?.bot));
  return (
    <section className="stack match-list" aria-label="Matches">
      <div className="limited-heading">
        <h2>Play another drafter</h2>
        <Toggle label="Best of three" value={isLong} onChange={setLong} />
      </div>
      {task.failure}
      {rivals.map(([seat, sitter]) => {
        if (seat === own || !sitter) return null;
        const pairing = stage?.pairings?.find((each) => each.seats.includes(seat));
        const isAsked = pairing?.seats[0] === seat;
        const leaders = view.leaders[seat]?.taken ?? [];
        const offer = (): Promise<unknown> => ask({ type: 'pair-off', table: id, seat, bestOf: isLong ? 3 : 1 });
        return (
          <div key={seat} className={`panel run-row ${isAsked && !pairing.table ? 'current' : ''}`}>
            <Emblem id={leaders[0]} />
            <div>
              <h3>{sitter.name}</h3>
              <small className="muted">
                {isAsked && !pairing.table
                  ? `Offers you ${pairing.bestOf === 3 ? 'a best of three' : 'one game'}`
                  : listed(leaders.map((leader) => factsOf(leader).title))}
              </small>
            </div>
            {pairing?.table ? (
              <Link href={`/online/table/${pairing.table}`} className="button">
                Your match
              </Link>
            ) : pairing && !isAsked ? (
              <span className="muted">Offered…</span>
            ) : (
              <TaskButton task={task} look={sitter.bot ? '' : 'primary'} job={offer}>
                {isAsked ? 'Accept' : 'Play'} <span className="visually-hidden">{sitter.name}</span>
              </TaskButton>
            )}
          </div>
        );
      })}
    </section>
  );
}

export function AfterDraft(props: AfterDraftProps): ReactNode {
  const { table, view, seat } = props;
  const { fixture, stage, names } = table;
  const [, navigate] = useLocation();
  const pool = { set: view.set, cards: view.picks };
  const [{ list }, change] = usePoolWork(pool);
  const tables = stage?.pairings?.flatMap((pairing) => pairing.table ?? []) ?? [];
  const [part, setPart] = useState<(typeof PARTS)[number][0]>(tables.length > 0 ? 'matches' : 'deck');
  // A player who is here when a match is agreed goes to it.
  const [known] = useState(tables);
  const agreed = tables.find((each) => !known.includes(each));
  useEffect(() => void (agreed && navigate(`/online/table/${agreed}`)), [agreed, navigate]);
  const offers =
    stage?.pairings?.flatMap(({ seats: [from = 0], table }) => (table || from === seat ? [] : (names[from] ?? []))) ??
    [];
  const show = (next: typeof part): void => {
    setPart(next);
    scrollTo(0, 0);
  };
  return (
    <>
      <Segments
        label="Part of the draft"
        options={PARTS.filter(([each]) => !fixture || each !== 'matches')}
        value={part}
        onChange={show}
      />
      {offers.length > 0 && part !== 'matches' && (
        <p className="online-banner" role="status">
          {listed(offers)} would like a match with you. Accept it under Matches.
        </p>
      )}
      {part === 'deck' && (
        <PoolBuilder pool={pool} value={list ?? withRestOf(pool)} onChange={(next) => change({ list: next })}>
          {(isLegal) =>
            fixture ? (
              <Link href={`/events/${fixture.event}`} className="button primary">
                To the event
              </Link>
            ) : (
              <button type="button" className="button primary" disabled={!isLegal} onClick={() => show('matches')}>
                Play
              </button>
            )
          }
        </PoolBuilder>
      )}
      {part === 'matches' && <Rivals {...props} />}
      {part === 'picks' && <DraftReview view={view} />}
    </>
  );
}
