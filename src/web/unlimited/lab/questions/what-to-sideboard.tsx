/** "What do I sideboard?" */
import type { ReactNode } from 'react';
import { at } from '../../../../core/at.ts';
import {
  openMatchUp,
  plansOfSideboarding,
  type Sideboarding,
  type SideboardPlan,
  startSideboarding,
  verdictOnPlan,
} from '../../../../sim/lab/sideboarding.ts';
import { gainIntervalText, gainText } from '../../../../sim/rate.ts';
import { toDeck } from '../../../../unlimited/decks/to-deck.ts';
import { type Bench, choose, termsOf, useOpponents } from '../bench.ts';
import { DeckListChoice } from '../deck-list-choice.tsx';
import { Answer, Caveat, RunForm } from '../run-controls.tsx';
import { sideboardRuns } from '../runs.ts';
import { distinctNames } from '../shelves.ts';
import { SwapWords } from '../swap-words.tsx';

function Plan({ plan }: { plan: SideboardPlan }): ReactNode {
  return (
    <li className="lab-plan">
      <h3>Against {plan.opponent}</h3>
      {plan.swaps.map((swap) => (
        <SwapWords key={swap.out} swap={swap} />
      ))}
      <span className={`lab-gain ${plan.clear ? 'clear' : ''}`}>
        <b>{verdictOnPlan(plan)}</b>{' '}
        <small className="muted">
          {plan.swaps.length > 0
            ? `${gainText(plan.gain)} points, ${gainIntervalText(plan)}`
            : 'The likeliest swaps gained nothing on fresh shuffles.'}
        </small>
      </span>
    </li>
  );
}

function Plans({ state }: { state: Sideboarding }): ReactNode {
  const open = state.matchUps[openMatchUp(state)]?.opponent;
  const plans = plansOfSideboarding(state).filter(({ opponent }) => opponent !== open);
  if (plans.length === 0) return <p className="muted">Each plan appears when it has been measured.</p>;
  return (
    <>
      <div className="row">
        <h2 className="lab-verdict">Sideboard plan</h2>
        <button type="button" className="button" onClick={() => print()}>
          Print
        </button>
      </div>
      <ul className="deck-grid lab-list" aria-label="Plans">
        {plans.map((plan) => (
          <Plan key={plan.opponent} plan={plan} />
        ))}
      </ul>
      <Caveat />
    </>
  );
}

export function WhatToSideboard({ bench }: { bench: Bench }): ReactNode {
  const chosen = useOpponents(bench);
  const names = distinctNames(chosen);
  const opponents = chosen.map(({ list }, place) => ({ name: at(names, place), deck: toDeck(list) }));
  const terms = { ...bench, seconds: bench.seconds * opponents.length };
  return (
    <>
      <RunForm
        bench={bench}
        runs={sideboardRuns}
        action="Make a plan"
        timeLabel="For each, play for"
        opponents={opponents.map(({ deck }) => deck)}
        lacking={
          bench.own?.list.sideboard.length === 0
            ? 'This deck has no sideboard.'
            : chosen.length === 0 && 'Add an opponent.'
        }
        prepare={({ list }, deck) => ({
          state: startSideboarding({ deck, spares: list.sideboard }, opponents, termsOf(terms)),
          extra: null,
        })}
      >
        <p className="muted">Up to three swaps against each opponent’s main deck, measured together.</p>
        <DeckListChoice label="Add an opponent" decks={chosen} onChange={(ids) => choose({ opponents: ids })} />
      </RunForm>
      <Answer runs={sideboardRuns} doing={(state) => `Against ${state.matchUps[openMatchUp(state)]?.opponent}`}>
        {({ state }) => <Plans state={state} />}
      </Answer>
    </>
  );
}
