import type { ReactNode } from 'react';
import { Starfield } from '../../home/starfield.tsx';

function Blade({ colour, turn }: { colour: string; turn: number }): ReactNode {
  return (
    <g transform={`translate(490 108) rotate(${turn})`} strokeLinecap="round">
      {[30, 20, 13].map((width) => (
        <path key={width} d="M0 62V-84" stroke={colour} strokeWidth={width} opacity={0.14} />
      ))}
      <path d="M0 62V-84" stroke={colour} strokeWidth={8} />
      <path d="M0 62V-84" stroke="#fff" strokeWidth={3.5} />
      <path d="M-7 62h14v8l-2 3v36h-10V73l-2-3z" fill="#aab4c6" />
      <path d="M-5 82h10m-10 6h10m-10 6h10m-10 6h10" stroke="#1a2232" strokeWidth={3} strokeLinecap="butt" />
    </g>
  );
}

export function DuelPicture(): ReactNode {
  return (
    <Starfield>
      <radialGradient id="duel-light">
        <stop stopColor="#3d8bff" stopOpacity={0.5} />
        <stop offset={1} stopColor="#3d8bff" stopOpacity={0} />
      </radialGradient>
      <radialGradient id="duel-dark">
        <stop stopColor="#ff3b47" stopOpacity={0.45} />
        <stop offset={1} stopColor="#ff3b47" stopOpacity={0} />
      </radialGradient>
      <radialGradient id="duel-clash">
        <stop stopColor="#fff" />
        <stop offset={1} stopColor="#ffe9c4" stopOpacity={0} />
      </radialGradient>
      <circle cx={360} cy={170} r={260} fill="url(#duel-light)" />
      <circle cx={600} cy={120} r={200} fill="url(#duel-dark)" />
      <Blade colour="#4aa3ff" turn={38} />
      <Blade colour="#ff4450" turn={-38} />
      <circle cx={490} cy={108} r={26} fill="url(#duel-clash)" />
    </Starfield>
  );
}
