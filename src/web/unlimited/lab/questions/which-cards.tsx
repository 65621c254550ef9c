/** "Which cards should change?" */
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { at } from '../../../../core/at.ts';
import { readCandidates } from '../../../../sim/lab/candidates.ts';
import { listWithSwap, type Swap } from '../../../../sim/lab/swaps.ts';
import {
  ABOUT_IDLE,
  type Measured,
  measuredOf,
  stageWords,
  startTuning,
  type Tuning,
} from '../../../../sim/lab/tuning.ts';
import { gainIntervalText, gainText } from '../../../../sim/rate.ts';
import { countOf, LARGEST_INPUT, sizeOf } from '../../../../unlimited/decks/deck-list.ts';
import type { Deck } from '../../../../unlimited/setup.ts';
import { addDeck, saveDeck, useLibrary } from '../../decks/library/store.ts';
import { type Bench, choose, termsOf } from '../bench.ts';
import { Answer, Caveat, RunForm } from '../run-controls.tsx';
import { type Run, tuningRuns } from '../runs.ts';
import { type Candidate, useShelves } from '../shelves.ts';
import { SwapWords } from '../swap-words.tsx';

type TuningRun = Run<Tuning, readonly string[]>;

function SwapRow({ measured, run, isDone }: { measured: Measured; run: TuningRun; isDone: boolean }): ReactNode {
  const swap = at(measured.swaps, 0);
  const key = `${swap.out} ${swap.in}`;
  const saved = useLibrary().decks.find(({ id }) => id === run.deck.id);
  const list = useShelves().all.find(({ id }) => id === run.deck.id)?.list;
  const isApplied = run.extra.includes(key);
  const wanted: Swap = isApplied ? { ...swap, out: swap.in, in: swap.out } : swap;
  const appliedIn = run.extra.some((other) => other.endsWith(` ${swap.in}`));
  const fits = list && countOf(list.main, wanted.out) >= swap.copies && (isApplied || !appliedIn);
  const change = (): void => {
    if (!list) return;
    const changed = listWithSwap(list, wanted);
    const name = `${list.name}, tuned`;
    if (saved) saveDeck({ ...saved, list: changed });
    // A list that comes with Stardeck stays as it is, and the player gets a copy.
    const deck = saved ? run.deck : { id: addDeck({ ...changed, name }), name };
    tuningRuns.change({ deck, extra: isApplied ? run.extra.filter((other) => other !== key) : [...run.extra, key] });
    choose({ deck: deck.id });
  };
  return (
    <li className="lab-row">
      <SwapWords swap={swap} note={measured.idle && ABOUT_IDLE} />
      <span className={`lab-gain ${measured.clear && isDone ? 'clear' : ''}`}>
        <b>{gainText(measured.gain)} points</b> <small className="muted">{gainIntervalText(measured)}</small>
      </span>
      <button
        type="button"
        className={`button ${measured.clear && isDone && !isApplied ? 'primary' : ''}`}
        data-once
        disabled={!fits}
        title={fits ? undefined : 'The deck has changed since'}
        onClick={change}
      >
        {isApplied ? 'Undo' : 'Apply'}
      </button>
    </li>
  );
}

function Swaps({ run, isDone }: { run: TuningRun; isDone: boolean }): ReactNode {
  const measured = measuredOf(run.state);
  if (measured.length === 0) return <p className="muted">The swaps appear when the best are being measured.</p>;
  const clear = measured.filter((each) => each.clear).length;
  const verdict =
    ['No swap is clearly better.', 'One swap is clearly better.'][clear] ?? `${clear} swaps are clearly better.`;
  return (
    <>
      <h2 className="lab-verdict">{isDone ? verdict : 'Not settled yet.'}</h2>
      <ul className="lab-list" aria-label="Swaps">
        {measured.map((each) => (
          <SwapRow key={JSON.stringify(each.swaps)} measured={each} run={run} isDone={isDone} />
        ))}
      </ul>
      {run.extra.length > 0 && (
        <p role="status">
          Saved in your decks as <Link href={`/decks/edit/${run.deck.id}`}>{run.deck.name}</Link>.
        </p>
      )}
      <p className="muted">
        The likeliest swaps, each measured in {at(measured, 0).games.toLocaleString('en')} games on shuffles that played
        no part in choosing it. A swap is clearly better when its whole interval lies above 0. Four times as long a run
        halves the intervals.
      </p>
      <Caveat />
    </>
  );
}

export function WhichCards({ bench }: { bench: Bench }): ReactNode {
  const { candidates, field } = bench;
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const spare = sizeOf(bench.own?.list.sideboard ?? []);
  const hasCandidates = candidates.trim() !== '';
  const prepare = ({ list }: Candidate, deck: Deck): Pick<TuningRun, 'state' | 'extra'> => {
    const read = hasCandidates ? readCandidates(candidates, deck) : { spares: list.sideboard, warnings: [] };
    setWarnings(read.warnings);
    const opponents = field.map(({ deck, weight }) => ({ deck, weight }));
    return {
      state: startTuning({ deck, spares: read.spares, field: opponents, goal: 'swaps' }, termsOf(bench)),
      extra: [],
    };
  };
  return (
    <>
      <RunForm
        bench={bench}
        runs={tuningRuns}
        action="Find swaps"
        lacking={spare === 0 && !hasCandidates && 'This deck has no sideboard: name some cards to try.'}
        prepare={prepare}
      >
        <p className="muted">Tries each spare card in the place of each card of your deck, against the field.</p>
        <label className="field">
          <span>Cards to try{spare > 0 && ', if not those of the sideboard'}</span>
          <textarea
            rows={2}
            maxLength={LARGEST_INPUT}
            placeholder={'3 Wampa\n2 Vanquish'}
            value={candidates}
            onChange={({ target }) => choose({ candidates: target.value })}
          />
        </label>
        {warnings.length > 0 && <p className="muted lab-lines">{warnings.join('\n')}</p>}
      </RunForm>
      <Answer runs={tuningRuns} doing={stageWords}>
        {(run, isDone) => <Swaps run={run} isDone={isDone} />}
      </Answer>
    </>
  );
}
