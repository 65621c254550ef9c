import './runs.css';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { isDrafted } from '../../../../unlimited/limited/pod.ts';
import { Notice, Page } from '../../../kit/page.tsx';
import { ALL_OPENED, PackOpening } from '../packs/pack-opening.tsx';
import { PoolRun } from './pool-run.tsx';
import { titleOf } from './progress.ts';
import type { Run } from './run.ts';
import { useResults } from './run-games.ts';
import { SoloDraft } from './solo-draft.tsx';
import { SoloTrilogy } from './solo-trilogy.tsx';
import { saveRun, useRuns } from './store.ts';

function Stage({ run }: { run: Run }): ReactNode {
  const { isKnown, isLost } = useResults(run);
  if (run.kind === 'sealed' && run.opened < ALL_OPENED)
    return <PackOpening pool={run.pool} opened={run.opened} onOpened={(opened) => saveRun({ ...run, opened })} />;
  if (run.kind === 'draft' && !isDrafted(run.pod)) return <SoloDraft run={run} />;
  if (!isKnown) return null;
  return (
    <>
      {isLost && <p role="status">The last game is no longer saved in this browser, so it will be dealt again.</p>}
      {run.kind === 'trilogy' ? <SoloTrilogy run={run} /> : <PoolRun run={run} />}
    </>
  );
}

export function RunPage(): ReactNode {
  const { id = '' } = useParams();
  const { runs, unreadable, unsaved } = useRuns();
  const run = runs.find((each) => each.id === id);
  if (!run) {
    const why = unreadable.includes(id)
      ? 'It is damaged, or was saved by a newer Stardeck. It is left as it is.'
      : 'It has been deleted, or was started in another browser.';
    return <Notice title="This run cannot be opened">{why}</Notice>;
  }
  return (
    <Page title={titleOf(run)}>
      {unsaved.includes(id) && (
        <p className="error" role="alert">
          This browser’s storage is full or switched off, so this run will be lost when the page closes.
        </p>
      )}
      <Stage run={run} />
    </Page>
  );
}
