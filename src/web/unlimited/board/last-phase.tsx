import type { ReactNode } from 'react';
import { does, listed, subject } from '../../../core/text.ts';
import type { View } from '../../../unlimited/view/shapes.ts';
import { Icon } from '../../kit/icon.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import { totals } from '../totals.ts';

/** Stays up from the first elimination in Twin Suns, so that the end takes nobody by surprise. */
export function LastPhase({ view }: { view: View }): ReactNode {
  const left = totals(view).map((total) => total.left);
  const most = Math.max(...left);
  const [first = 0, ...level] = [...left.keys()].filter((seat) => left[seat] === most);
  const lead =
    level.length > 0 ? `${listed([first, ...level].map(subject))} are level on` : `${does(first, 'lead')} with`;
  return (
    <p className="last-phase" role="status">
      <Icon name="gi:sands-of-time" /> <RichText text={`**Last phase:** the most HP wins. ${lead} ${most}.`} />
    </p>
  );
}
