import type { ReactNode } from 'react';

const STARS = Array.from({ length: 70 }, (_, star) => ({
  x: (star * star * 37 + star * 101) % 601,
  y: (star * star * 53 + star * 29) % 239,
  size: 0.5 + (star % 5) * 0.18,
}));

/** The sky behind a game card's picture. The right of it is always in view, and the title lies over the left. */
export function Starfield({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg className="game-picture" viewBox="0 0 600 240" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
      {STARS.map(({ x, y, size }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={size} fill="#fff" opacity={size * 0.6} />
      ))}
      {children}
    </svg>
  );
}
