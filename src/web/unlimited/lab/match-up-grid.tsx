import type { CSSProperties, ReactNode } from 'react';
import { at } from '../../../core/at.ts';
import { type ExperimentReport, meetingsOf } from '../../../sim/experiment.ts';
import { intervalText, rateText, type WinRate } from '../../../sim/rate.ts';
import type { Viewpoint } from './games-dialog.tsx';
import { verdictOf } from './rate-chart.tsx';

const points = (share: number): string => (share * 100).toFixed(0);

function Cell({ title, score, onPick }: { title: string; score: WinRate; onPick: () => void }): ReactNode {
  const label = `${title}: ${rateText(score)}, ${intervalText(score)}`;
  const lean = { '--lean': Math.abs(score.rate - 0.5) } as CSSProperties;
  return (
    <button type="button" className={verdictOf(score)} style={lean} title={label} aria-label={label} onClick={onPick}>
      <b>{points(score.rate)}</b>
      <small>
        {points(score.low)}–{points(score.high)}
      </small>
    </button>
  );
}

interface MatchUpGridProps {
  report: ExperimentReport;
  /** Places in the report's decks. */
  order: readonly number[];
  onPick: (viewpoint: Viewpoint) => void;
}

export function MatchUpGrid({ report, order, onPick }: MatchUpGridProps): ReactNode {
  const nameOf = (place: number): string => at(report.decks, place).name;
  const cellsOf = (deck: number): ReactNode => {
    const meetings = new Map(meetingsOf(report, deck).map((meeting) => [meeting.opponent, meeting]));
    return order.map((opponent) => {
      const met = meetings.get(opponent);
      const title = `${nameOf(deck)} against ${nameOf(opponent)}`;
      return (
        <td key={opponent}>
          {met && met.overall.games > 0 && (
            <Cell title={title} score={met.overall} onPick={() => onPick({ deck, matchUp: met.matchUp })} />
          )}
        </td>
      );
    });
  };
  return (
    <div className="sim-grid">
      <table>
        <thead>
          <tr>
            <td />
            {order.map((place, rank) => (
              <th key={place} scope="col" title={nameOf(place)}>
                {rank + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {order.map((place, rank) => (
            <tr key={place}>
              <th scope="row">
                <span className="muted">{rank + 1}</span> {nameOf(place)}
              </th>
              {cellsOf(place)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
