import type { ReactNode } from 'react';
import { Starfield } from '../home/starfield.tsx';

/** One for each faction. */
const SHIPS = [
  { colour: '#5aa9ff', x: 452, y: 138, size: 1.25 },
  { colour: '#f2c94c', x: 408, y: 100, size: 0.8 },
  { colour: '#5fd38a', x: 520, y: 168, size: 0.8 },
  { colour: '#ff6b62', x: 432, y: 58, size: 0.65 },
];

export function FleetPicture(): ReactNode {
  return (
    <Starfield>
      <radialGradient id="fleet-haze">
        <stop stopColor="#8a4dff" stopOpacity={0.45} />
        <stop offset={1} stopColor="#8a4dff" stopOpacity={0} />
      </radialGradient>
      <radialGradient id="fleet-world" cx={0.3} cy={0.25} r={0.85}>
        <stop stopColor="#ffd58a" />
        <stop offset={0.45} stopColor="#d9703f" />
        <stop offset={1} stopColor="#2a1238" />
      </radialGradient>
      <circle cx={450} cy={130} r={280} fill="url(#fleet-haze)" />
      <g transform="translate(530 92) rotate(-18)" stroke="#ffe2ad" strokeWidth={5} fill="none">
        <path d="M-96 0a96 17 0 0 1 192 0" opacity={0.4} />
        <circle r={54} fill="url(#fleet-world)" stroke="none" />
        <path d="M-96 0a96 17 0 0 0 192 0" opacity={0.7} />
      </g>
      {SHIPS.map(({ colour, x, y, size }) => (
        <g key={colour} transform={`translate(${x} ${y}) rotate(-24) scale(${size})`}>
          <path d="M-14-4-84 0l70 4z" fill={colour} opacity={0.45} />
          <path d="M28 0 2-6l-20-11 5 12-4 5 4 5-5 12L2 6z" fill="#dfe7f5" />
          <path d="M28 0h-45l4 5-5 12L2 6z" fill="#8794ad" />
          <path d="M14 0-2-3.5-8 0l6 3.5z" fill={colour} />
        </g>
      ))}
    </Starfield>
  );
}
