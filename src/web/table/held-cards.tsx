import './held-cards.css';
import type { ReactNode } from 'react';

/** Another player's hand, as a fan of card backs. */
export function HeldCards({ count }: { count: number }): ReactNode {
  const places = Array.from({ length: count }, (_, index) => index - (count - 1) / 2);
  return (
    <span className="held-cards">
      {places.map((fromMiddle) => (
        <i key={fromMiddle} className="card-back" style={{ rotate: `${-3 * fromMiddle}deg` }} />
      ))}
    </span>
  );
}
