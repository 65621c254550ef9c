import type { PointerEvent, ReactNode } from 'react';

const WIDTH = 300;
const HEIGHT = 90;

export interface ChartPoint {
  readonly place: number;
  /** Absent where the game could not be judged. */
  readonly chance: number | undefined;
}

interface ChanceChartProps {
  label: string;
  points: readonly ChartPoint[];
  /** The costly moves, numbered in this order. */
  marks: readonly { place: number; chance: number }[];
  place: number;
  last: number;
  goTo: (place: number) => void;
}

/** A picture of the numbers only: the slider under the table is the keyboard's way to the same places. */
export function ChanceChart({ label, points, marks, place, last, goTo }: ChanceChartProps): ReactNode {
  const x = (at: number): number => (at / Math.max(last, 1)) * WIDTH;
  const y = (chance: number): number => (1 - chance) * HEIGHT;
  const runs: [number, number][][] = [[]];
  for (const { place, chance } of points) {
    if (chance === undefined) runs.push([]);
    else runs.at(-1)?.push([x(place), y(chance)]);
  }
  const drawn = runs.filter((run) => run.length > 0);
  const line = drawn.map((run) => `M${run.join('L')}`).join('');
  const area = drawn.map((run) => `M${run[0]?.[0]},${HEIGHT}L${run.join('L')}V${HEIGHT}z`).join('');
  const seek = ({ buttons, clientX, currentTarget }: PointerEvent<SVGRectElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) goTo(Math.round(((clientX - left) / width) * last));
  };
  return (
    <svg className="chance-chart" viewBox={`-30 -9 ${WIDTH + 39} ${HEIGHT + 18}`} role="img" aria-label={label}>
      <rect className="plot" width={WIDTH} height={HEIGHT} onPointerDown={seek} onPointerMove={seek} />
      {[0, 0.5, 1].map((chance) => (
        <text key={chance} className="axis" x={-4} y={y(chance)}>
          {chance * 100}%
        </text>
      ))}
      <path className="area" d={area} />
      <path className="even" d={`M0,${y(0.5)}H${WIDTH}`} />
      <path className="line" d={line} />
      <path className="now" d={`M${x(place)},0V${HEIGHT}`} />
      {[...marks.entries()].map(([index, mark]) => (
        <g key={index} className="mark" transform={`translate(${x(mark.place)} ${y(mark.chance)})`}>
          <circle r={7.5} />
          <text>{index + 1}</text>
        </g>
      ))}
    </svg>
  );
}
