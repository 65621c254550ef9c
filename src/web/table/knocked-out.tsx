import './outcome.css';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Seat } from '../../core/rules.ts';
import { listed } from '../../core/text.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';

interface KnockedOutProps {
  /** The people at this screen, and those of them who have lost while the game goes on. */
  here: readonly Seat[];
  out: readonly Seat[];
  names: readonly string[];
  skipToEnd: (() => void) | undefined;
}

/** Tells each person once that they are out. */
export function KnockedOut({ here, out, names, skipToEnd }: KnockedOutProps): ReactNode {
  const [told, setTold] = useState<readonly Seat[]>([]);
  const untold = out.filter((seat) => !told.includes(seat));
  if (untold.length === 0) return undefined;
  const close = (): void => setTold(out);
  const isLast = out.length === here.length;
  const who = here.length === 1 ? 'You' : listed(untold.map((seat) => names[seat] ?? ''));
  const skip = (): void => {
    close();
    skipToEnd?.();
  };
  return (
    <Dialog
      className="outcome"
      onClose={close}
      title={
        <>
          <Icon name="gi:broken-shield" />
          {who} {here.length === 1 || untold.length > 1 ? 'are' : 'is'} out
        </>
      }
    >
      <p className="muted">The others play on.</p>
      <div className="row">
        <button type="button" className="button primary" onClick={close}>
          {isLast ? 'Watch' : 'Play on'}
        </button>
        {isLast && skipToEnd && (
          <button type="button" className="button" onClick={skip}>
            Skip to the end
          </button>
        )}
        {isLast && (
          <Link href="/" className="button">
            Leave
          </Link>
        )}
      </div>
    </Dialog>
  );
}
