import type { ReactNode } from 'react';
import { cardLink } from '../../../core/text.ts';
import type { Swap } from '../../../sim/lab/swaps.ts';
import { nameOf } from '../../../unlimited/decks/lookup.ts';
import { RichText } from '../../kit/rich-text.tsx';

export function SwapWords({ swap, note }: { swap: Swap; note?: string | false }): ReactNode {
  const half = (way: 'out' | 'in', sign: string): ReactNode => (
    <span className={`lab-${way}`}>
      <i>
        {sign}
        {swap.copies}
      </i>{' '}
      <RichText text={cardLink(swap[way], nameOf(swap[way]))} />
    </span>
  );
  return (
    <span className="lab-swap">
      {half('out', '−')}
      {half('in', '+')}
      {note && <small className="muted">{note}</small>}
    </span>
  );
}
