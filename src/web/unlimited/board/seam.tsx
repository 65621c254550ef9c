import { FreeCounters } from './counters.tsx';
import './seam.css';
import type { ReactNode } from 'react';
import type { LogLine } from '../../../core/text.ts';
import type { View } from '../../../unlimited/view/shapes.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { areAnyWaiting, Layers } from './layers.tsx';

/** The line between the players: the round, and what is waiting to resolve or else what a rival has just done. */
export function Seam({ view, action }: { view: View; action: LogLine | undefined }): ReactNode {
  if (areAnyWaiting(view)) {
    return (
      <div className="seam">
        <Layers layers={view.layers} />
      </div>
    );
  }
  return (
    <div className={`seam ${view.counters ? 'with-counters' : ''}`}>
      <p className="seam-round">
        {view.round === 0 ? 'Set-up' : `Round ${view.round}${view.phase === 'regroup' ? ' · Regroup' : ''}`}
      </p>
      {view.counters && view.phase === 'action' && <FreeCounters view={view} />}
      {action && (
        <p key={action.text} className="seam-action">
          <RichText text={action.text} />
        </p>
      )}
    </div>
  );
}
