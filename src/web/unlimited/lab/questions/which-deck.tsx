/** "Which deck?" and "How is each card doing?", which the same games answer. */
import type { ReactNode } from 'react';
import { at } from '../../../../core/at.ts';
import { listed } from '../../../../core/text.ts';
import { verdictOnCard } from '../../../../sim/card-report.ts';
import {
  type FieldMatchUp,
  type FieldResult,
  type FieldTest,
  fieldResults,
  startFieldTest,
  verdictOnDecks,
} from '../../../../sim/lab/field.ts';
import { intervalText, percent, type Rate, rateText } from '../../../../sim/rate.ts';
import { toDeck } from '../../../../unlimited/decks/to-deck.ts';
import { type Bench, choose, termsOf } from '../bench.ts';
import { CardRates } from '../card-rates.tsx';
import { DeckListChoice } from '../deck-list-choice.tsx';
import { verdictOf } from '../rate-chart.tsx';
import { Answer, Caveat, RunForm } from '../run-controls.tsx';
import { fieldRuns, type Run } from '../runs.ts';
import { type Candidate, distinctNames, useShelves } from '../shelves.ts';

type FieldRun = Run<FieldTest, readonly { id: string; weight: number }[]>;

const NAMED_MATCH_UPS = 3;

/** By the present weights, as long as the run has played every deck that they ask for. */
function resultsOf({ state, extra }: FieldRun, { field, weights }: Bench): FieldResult[] {
  const isCovered = field.length > 0 && field.every(({ id }) => extra.some((member) => member.id === id));
  return fieldResults(
    state,
    extra.map(({ id, weight }) => (isCovered ? (weights[id] ?? 0) : weight)),
  );
}

function Figure({ label, rate: { rate, low, high } }: { label: string; rate: Rate }): ReactNode {
  return (
    <span className="lab-figure">
      <span className="muted">{label}</span>
      <b>{percent(rate)}</b>
      <small className="muted">
        {percent(low)} to {percent(high)}
      </small>
    </span>
  );
}

function DeckResult({ result: { name, game, bestOfThree, matchUps } }: { result: FieldResult }): ReactNode {
  const met = matchUps.filter(({ share }) => share > 0);
  const extremes = (label: string, all: readonly FieldMatchUp[], verdict: string): ReactNode => {
    const clear = all.filter((each) => verdictOf(each.game) === verdict).slice(0, NAMED_MATCH_UPS);
    const names = clear.map((each) => `${each.opponent}, ${rateText(each.game)}`);
    return (
      clear.length > 0 && (
        <p>
          <span className="muted">{label}</span> {names.join('; ')}.
        </p>
      )
    );
  };
  return (
    <section className="stack lab-result" aria-label={name}>
      <div className="row lab-figures">
        <h3>{name}</h3>
        <Figure label="One game" rate={game} />
        <Figure label="Best of three" rate={bestOfThree} />
      </div>
      {extremes('Worst against', met, 'behind')}
      {extremes('Best against', met.toReversed(), 'ahead')}
      <details className="sim-cards">
        <summary>Each match-up</summary>
        <table className="sim-table">
          <thead>
            <tr>
              <th scope="col">Against</th>
              <th scope="col">Share</th>
              <th scope="col">One game</th>
              <th scope="col">Best of three</th>
            </tr>
          </thead>
          <tbody>
            {met.map((each) => (
              <tr key={each.opponent}>
                <th scope="row">{each.opponent}</th>
                <td>{percent(each.share)}</td>
                <td className={`sim-rate sim-gain ${verdictOf(each.game)}`}>
                  {rateText(each.game)} <small className="muted">{intervalText(each.game)}</small>
                </td>
                <td>{percent(each.bestOfThree)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}

function prepared(decks: readonly Candidate[], bench: Bench): Pick<FieldRun, 'state' | 'extra'> {
  const names = distinctNames(decks);
  const named = decks.map(({ list }, place) => ({ name: at(names, place), deck: toDeck(list) }));
  return {
    state: startFieldTest(named, bench.field, termsOf(bench)),
    extra: bench.field.map(({ id, weight }) => ({ id, weight })),
  };
}

export function WhichDeck({ bench }: { bench: Bench }): ReactNode {
  const isRival = ({ id, playable }: Candidate): boolean =>
    playable && id !== bench.own?.id && bench.rivals.includes(id);
  const rivals = useShelves().all.filter(isRival);
  return (
    <>
      <RunForm
        bench={bench}
        runs={fieldRuns}
        action="Play the field"
        prepare={(own) => prepared([own, ...rivals], bench)}
      >
        <p className="muted">
          How often your deck wins against the field. The weights can be changed afterwards, without playing again.
        </p>
        <DeckListChoice label="Compare it with" decks={rivals} onChange={(ids) => choose({ rivals: ids })} />
      </RunForm>
      <Answer runs={fieldRuns}>
        {(run) => {
          const results = resultsOf(run, bench);
          const unmet = bench.field.filter(({ id }) => run.extra.every((member) => member.id !== id));
          return (
            <>
              {results.length > 1 && <h2 className="lab-verdict">{verdictOnDecks(results)}</h2>}
              {unmet.length > 0 && <p>The field has gained decks since. These figures are for the field as it was.</p>}
              {results.map((result) => (
                <DeckResult key={result.name} result={result} />
              ))}
              <Caveat />
            </>
          );
        }}
      </Answer>
    </>
  );
}

function verdictOnCards({ cards }: FieldResult): string {
  const named = (verdict: string): string[] =>
    cards.filter((card) => verdictOnCard(card) === verdict).map(({ name }) => name);
  const extremes = Object.entries({ 'Best to draw': named('Helps').slice(0, 2), Worst: named('Hurts').slice(-2) });
  const parts = extremes.flatMap(([label, names]) => (names.length > 0 ? `${label}: ${listed(names)}` : []));
  return parts.join(' · ') || 'No card stands out from the rest yet.';
}

export function EachCard({ bench }: { bench: Bench }): ReactNode {
  return (
    <>
      <RunForm bench={bench} runs={fieldRuns} action="Play the field" prepare={(own) => prepared([own], bench)}>
        <p className="muted">
          How often each card is played or resourced, and what drawing it is worth. It takes some thousands of games to
          tell cards apart. Here every deck of the field counts alike.
        </p>
      </RunForm>
      <Answer runs={fieldRuns}>
        {(run) => {
          const result = resultsOf(run, bench).find(({ name }) => name === run.deck.name);
          return (
            result && (
              <div className="stack sim-cards">
                <h2 className="lab-verdict">{verdictOnCards(result)}</h2>
                <CardRates cards={result.cards} />
                <Caveat />
              </div>
            )
          );
        }}
      </Answer>
    </>
  );
}
