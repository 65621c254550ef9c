/** Win rates as dots on a line from 0 to 100%, each with its interval. It is a table, so it also reads aloud. */
import type { ReactNode } from 'react';
import type { Showing } from '../../../sim/experiment.ts';
import { intervalText, percent, rateText, type WinRate } from '../../../sim/rate.ts';

interface Row extends Showing {
  readonly name: string;
  readonly action?: string;
  readonly onAction?: () => void;
}

/** A side is favoured only when the whole interval says so. */
export const verdictOf = ({ low, high }: WinRate): string => (low > 0.5 ? 'ahead' : high < 0.5 ? 'behind' : 'even');

function ChartRow({ name, overall, onThePlay, onTheDraw, meanRounds, action, onAction }: Row): ReactNode {
  const { games, rate, low, high } = overall;
  return (
    <tr>
      <th scope="row">{name}</th>
      <td className="sim-plot">
        <span className={`sim-line ${verdictOf(overall)}`}>
          {games > 0 && <span className="sim-interval" style={{ left: percent(low), right: percent(1 - high) }} />}
          {games > 0 && <span className="sim-dot" style={{ left: percent(rate) }} />}
        </span>
      </td>
      <td className="sim-rate">
        <b>{rateText(overall)}</b> <small className="muted">{intervalText(overall)}</small>
      </td>
      <td data-label="On the play" title={intervalText(onThePlay)}>
        {rateText(onThePlay)}
      </td>
      <td data-label="On the draw" title={intervalText(onTheDraw)}>
        {rateText(onTheDraw)}
      </td>
      <td data-label="Rounds">{games > 0 ? meanRounds.toFixed(1) : '–'}</td>
      <td className="sim-action">
        {action && (
          <button type="button" className="button" aria-label={`${action}: ${name}`} onClick={onAction}>
            {action}
          </button>
        )}
      </td>
    </tr>
  );
}

interface RateChartProps {
  heading: string;
  rows: readonly Row[];
  total?: Row | undefined;
}

export function RateChart({ heading, rows, total }: RateChartProps): ReactNode {
  return (
    <table className="sim-table sim-chart">
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col" className="sim-plot">
            <span className="sim-axis">
              <span>0%</span>
              <span>50%</span>
              <span>100%</span>
            </span>
          </th>
          <th scope="col">Won, with 95% interval</th>
          <th scope="col">On the play</th>
          <th scope="col">On the draw</th>
          <th scope="col">Rounds</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <ChartRow key={row.name} {...row} />
        ))}
      </tbody>
      {total && (
        <tfoot>
          <ChartRow {...total} />
        </tfoot>
      )}
    </table>
  );
}
