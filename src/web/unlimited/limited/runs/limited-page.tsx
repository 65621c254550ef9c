/** Starts a Sealed, a Draft or a Trilogy against bots, and lists those begun. */
import '../limited.css';
import './runs.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../../../core/text.ts';
import { MOST_DRAFTERS, NEWEST_SET } from '../../../../unlimited/limited/booster-sets.ts';
import { dateText } from '../../../kit/date-text.ts';
import { DeleteButton } from '../../../kit/delete-button.tsx';
import { Page } from '../../../kit/page.tsx';
import { Segments } from '../../../kit/segments.tsx';
import { useFileDrop } from '../../../kit/use-file-drop.ts';
import { useBot } from '../../../settings/bot-level.tsx';
import { Emblem } from '../../decks/deck-summary.tsx';
import { forgetHandedPool, handedPool } from './handed-pool.ts';
import { routeOf } from './links.ts';
import { startWithPool } from './new-run.ts';
import { PoolDialog } from './pool-dialog.tsx';
import { currentMatch, ownPool, standingOf, titleOf } from './progress.ts';
import type { Run } from './run.ts';
import { type PackChoices, PackForm, TrilogyForm } from './start-forms.tsx';
import { deleteRun, useRuns } from './store.ts';

const KINDS = [
  ['sealed', 'Sealed'],
  ['draft', 'Draft'],
  ['trilogy', 'Trilogy'],
] as const;

const PITCHES = {
  sealed: 'Open six packs, build a deck of 30, and play three matches against bots that built from packs of their own.',
  draft:
    'Take a card and pass the pack: three leaders, then three packs. Build a deck of 30, and play the other drafters.',
  trilogy:
    'Bring three decks that share no leader, no base and no fourth copy. One is banned: win a game with each of the others.',
};

/** As in the latest runs. */
function choicesAfter(runs: readonly Run[]): PackChoices {
  const last = runs.find((run) => run.kind !== 'trilogy');
  const sealed = runs.find((run) => run.kind === 'sealed');
  const draft = runs.find((run) => run.kind === 'draft');
  return {
    set: last ? ownPool(last).set : NEWEST_SET,
    bestOf: last?.bestOf ?? 1,
    prerelease: sealed?.prerelease ?? false,
    seats: draft?.pod.draft.seats ?? MOST_DRAFTERS,
    clock: draft?.clock ?? false,
  };
}

function RunRow({ run }: { run: Run }): ReactNode {
  const leader = (run.kind === 'trilogy' ? run.decks[0]?.[0] : run.list)?.leaders[0];
  return (
    <div className="panel run-row">
      <Emblem id={leader} />
      <div>
        <h3>{titleOf(run)}</h3>
        <small className="muted">
          {standingOf(run)} · {dateText(run.savedAt)}
        </small>
      </div>
      <span className="row">
        <Link href={routeOf(run.id)} className="button">
          {currentMatch(run) === undefined ? 'Open' : 'Continue'}
        </Link>
        <DeleteButton name={titleOf(run)} kind={titleOf(run)} onDelete={() => deleteRun(run.id)}>
          Its cards and its score are lost. Its games stay under Replays.
        </DeleteButton>
      </span>
    </div>
  );
}

export function LimitedPage(): ReactNode {
  const { runs, unreadable } = useRuns();
  const bot = useBot('unlimited');
  const [pasting, setPasting] = useState<{ text?: string; file?: File } | undefined>(handedPool);
  useEffect(forgetHandedPool, []);
  const [kind, setKind] = useState<Run['kind']>(pasting ? 'sealed' : (runs[0]?.kind ?? 'sealed'));
  const [choices, setChoices] = useState(() => choicesAfter(runs));
  useFileDrop(pasting || kind === 'trilogy' ? undefined : (file) => setPasting({ file }));
  return (
    <Page title="Sealed, Draft and Trilogy">
      <section className="panel stack run-start" aria-label="Start">
        <Segments label="Format" options={KINDS} value={kind} onChange={setKind} />
        <p className="muted">{PITCHES[kind]} To play it with people, make a table under Online.</p>
        {kind === 'trilogy' ? (
          <TrilogyForm last={runs.find((run) => run.kind === 'trilogy')} />
        ) : (
          <PackForm kind={kind} value={choices} onChange={setChoices} onPaste={() => setPasting({})} />
        )}
      </section>
      {runs.length + unreadable.length > 0 && (
        <section className="stack match-list" aria-label="Your runs">
          <h2>Your runs</h2>
          {runs.map((run) => (
            <RunRow key={run.id} run={run} />
          ))}
          {unreadable.length > 0 && (
            <p className="muted">
              Damaged or from a newer Stardeck, and left untouched: {counted(unreadable.length, 'run')}.
            </p>
          )}
        </section>
      )}
      {pasting && (
        <PoolDialog
          {...pasting}
          onPool={(pool) => startWithPool(pool, bot, choices.bestOf)}
          onClose={() => setPasting(undefined)}
        />
      )}
    </Page>
  );
}
