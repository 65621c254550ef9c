import './review-panel.css';
import { type ReactNode, useContext } from 'react';
import { Link } from 'wouter';
import type { Seat } from '../../core/rules.ts';
import { plainText, possessive, type Text } from '../../core/text.ts';
import type { GameRecord } from '../../table/record.ts';
import type { CostlyMove } from '../../table/review.ts';
import { ReaderContext, RichText } from '../kit/rich-text.tsx';
import { ChanceChart } from './chance-chart.tsx';
import type { Review } from './use-review.ts';

const MOVES_SHOWN = 5;

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

/** A seat's costliest moves, in the order of the game. */
export function costliest({ findings }: Pick<Review, 'findings'>, seat: Seat): CostlyMove[] {
  return findings
    .flatMap(({ costly }) => costly.filter((move) => move.seat === seat))
    .sort((a, b) => Number(b.missedWin ?? 0) - Number(a.missedWin ?? 0) || b.loss - a.loss)
    .slice(0, MOVES_SHOWN)
    .sort((a, b) => a.place - b.place);
}

export const retryRoute = (id: string, { seat, place }: CostlyMove): string => `/retry/${id}/${seat}/${place}`;

/** The move played beside the one preferred, each with the chance that it leaves. */
export function Verdict({ move }: { move: CostlyMove }): ReactNode {
  const line = (name: string, picks: readonly Text[], chance: string): ReactNode => (
    <span className={name.toLowerCase()}>
      <small>{name}</small>
      <span>
        <RichText text={picks.join(' → ')} />
      </span>
      <b>{chance}</b>
    </span>
  );
  return (
    <span className="verdict">
      {line('Played', move.played, percent(move.chance))}
      {line('Better', move.preferred, move.missedWin ? 'Certain win' : percent(move.chance + move.loss))}
    </span>
  );
}

interface ReviewPanelProps {
  id: string;
  review: Review;
  steps: GameRecord['steps'];
  seat: Seat;
  place: number;
  goTo: (place: number) => void;
  /** Goes to the position before a costly move. */
  show: (move: CostlyMove) => void;
}

export function ReviewPanel({ id, review, steps, seat, place, goTo, show }: ReviewPanelProps): ReactNode {
  const { findings, fault } = review;
  const title = plainText(`${possessive(seat)} chance of winning`, useContext(ReaderContext));
  const isDone = findings.length === steps.length;
  const moves = isDone ? costliest(review, seat) : [];
  const points = findings.map((finding) => ({ place: finding.place, chance: finding.chances?.[seat] }));
  const chanceAt = (at: number): number | undefined => points[Math.max(0, at - 1)]?.chance;
  const now = chanceAt(place);
  const unjudged = points.filter(({ chance }) => chance === undefined).length;
  const roundOf = (move: CostlyMove): Text =>
    steps
      .slice(0, move.place)
      .flatMap(({ log }) => log)
      .findLast(({ heading }) => heading)?.text ?? 'The start';
  return (
    <section className="review-panel" aria-label="Review">
      <h2 className="eyebrow">
        {title} {now !== undefined && <b>{percent(now)}</b>}
      </h2>
      <ChanceChart
        label={`${title}, through the game`}
        points={points}
        marks={moves.map((move) => ({ place: move.place, chance: chanceAt(move.place) ?? move.chance }))}
        place={place}
        last={steps.length}
        goTo={goTo}
      />
      {fault && (
        <p className="error" role="alert">
          The review has stopped. {fault}
        </p>
      )}
      {!isDone && !fault && (
        <label className="review-progress muted">
          Reviewing… <progress value={findings.length} max={steps.length} />
        </label>
      )}
      {isDone && unjudged > 0 && (
        <p className="muted">
          {unjudged} of the {steps.length} steps were played under other rules, and are not judged.
        </p>
      )}
      {isDone && unjudged < steps.length && (
        <h2 className="eyebrow">
          {moves.length > 0 ? 'Costliest moves, as the bot sees it' : 'The bot finds no costly move'}
        </h2>
      )}
      {moves.length > 0 && (
        <ol className="costly-moves">
          {moves.map((move, index) => (
            <li key={move.place}>
              <button type="button" aria-current={move.place === place} onClick={() => show(move)}>
                <span className="muted">
                  <i>{index + 1}</i> <RichText text={[roundOf(move), move.asked].filter(Boolean).join(' · ')} />
                </span>
                <span>
                  <RichText text={move.played.join(' → ')} />{' '}
                  <b className="loss">
                    {move.missedWin ? 'missed a certain win' : `lost ${Math.round(100 * move.loss)} points`}
                  </b>
                </span>
              </button>
              <Link href={retryRoute(id, move)} className="button" aria-label={`Try again: move ${index + 1}`}>
                Try again
              </Link>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
