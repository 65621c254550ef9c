import './aspects.css';
import type { ReactNode } from 'react';
import type { Aspect } from '../../../unlimited/facts.ts';

/** Each has an outline of its own, so that none is told by colour alone. */
const SHAPES: Readonly<Record<Aspect, string>> = {
  Vigilance: 'M10 1a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 5.5a3.5 3.5 0 1 1 0 7 3.5 3.5 0 0 1 0-7z',
  Command: 'M2 2h16v16H2zm3 9v4l5-4 5 4v-4l-5-5z',
  Aggression: 'm10 0 2.4 5.8 6.3-.8L15 10l3.7 5-6.3-.8L10 20l-2.4-5.8-6.3.8L5 10 1.3 5l6.3.8z',
  Cunning: 'm10 0 9.5 10L10 20 .5 10z',
  Heroism: 'M10 1 19.5 18H.5z',
  Villainy: 'M.5 2h19L10 19zM7 6l3 5.5L13 6z',
};

export function Aspects({ aspects }: { aspects: readonly Aspect[] }): ReactNode {
  return (
    <span className="aspects">
      {aspects.map((aspect, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a card can have the same aspect twice
        <svg key={index} className={`tint-${aspect}`} viewBox="-1 -1 22 22" role="img" aria-label={aspect}>
          <path d={SHAPES[aspect]} />
        </svg>
      ))}
    </span>
  );
}
