import { type ReactNode, useRef } from 'react';
import { at } from '../../../core/at.ts';
import { counted } from '../../../core/text.ts';
import { AGAINST_PEOPLE } from '../../../sim/against-people.ts';
import { cardsCsv, matchUpsCsv } from '../../../sim/csv.ts';
import { meetingsOf, type Showing } from '../../../sim/experiment.ts';
import { download } from '../../kit/download.ts';
import { CardRates } from './card-rates.tsx';
import type { Run } from './current-run.ts';
import { GamesDialog, type Viewpoint } from './games-dialog.tsx';
import { MatchUpGrid } from './match-up-grid.tsx';
import { RateChart } from './rate-chart.tsx';
import { useKept } from './use-kept.ts';

const whole = (value: number): string => value.toLocaleString('en');

/** Spreadsheets take a file without this mark for another encoding, and garble accents. */
const downloadCsv = (name: string, text: string): void => download(name, `\uFEFF${text}`, 'text/csv');

function Progress({ run: { report, total, cancel, fault } }: { run: Run }): ReactNode {
  const { games, seconds, seed, errors, failures } = report;
  const left = Math.ceil((seconds / games) * (total - games));
  const wait = left > 90 ? counted(Math.round(left / 60), 'minute') : counted(left, 'second');
  const ending = games < total ? `Stopped after ${whole(games)} of ${whole(total)}` : `Played ${whole(games)}`;
  return (
    <>
      <div className="row sim-progress">
        {cancel && <progress aria-label="Games played" value={games} max={total} />}
        {cancel && (
          <span className="muted">
            {whole(games)} of {whole(total)} games{seconds > 2 && `, about ${wait} left`}
          </span>
        )}
        <span role="status">{!cancel && `${ending} games, with the seed ${seed}.`}</span>
        {cancel ? (
          <button type="button" className="button" onClick={cancel}>
            Cancel
          </button>
        ) : (
          <span className="row">
            <button type="button" className="button" onClick={() => downloadCsv('match-ups.csv', matchUpsCsv(report))}>
              Match-ups as CSV
            </button>
            <button type="button" className="button" onClick={() => downloadCsv('cards.csv', cardsCsv(report))}>
              Cards as CSV
            </button>
          </span>
        )}
      </div>
      {(fault || errors > 0) && (
        <p role="alert" className="error">
          {fault ?? `${counted(errors, 'game')} failed, and count for nobody. ${failures[0]?.message}`}
        </p>
      )}
    </>
  );
}

export function RunResults({ run }: { run: Run }): ReactNode {
  const { report, isGauntlet } = run;
  const { decks, meanDistance } = report;
  const [chosen, setChosen] = useKept(`deck of run ${run.number}`, isGauntlet ? 0 : undefined);
  const [viewpoint, setViewpoint] = useKept<Viewpoint | undefined>(`games of run ${run.number}`, undefined);
  const details = useRef<HTMLElement>(null);
  // Rows keep their places while the figures move.
  const bestFirst = (a: Showing, b: Showing): number => (run.cancel ? 0 : b.overall.rate - a.overall.rate);
  const ranked = decks.map((each, place) => ({ ...each, place })).sort(bestFirst);
  const picked = chosen ?? at(ranked, 0).place;
  const deck = at(decks, picked);
  const meetings = meetingsOf(report, picked).sort(bestFirst);
  const pick = (place: number): void => {
    setChosen(place);
    details.current?.focus();
  };
  return (
    <>
      <section className="panel stack" aria-label="Progress">
        <Progress run={run} />
        <p className="sim-caveat">
          {AGAINST_PEOPLE} The “{deck.bot}” bot played every deck. Watch a few games before you trust a figure.
        </p>
      </section>
      {!isGauntlet && (
        <section className="panel stack" aria-label="All decks">
          <h2>All decks</h2>
          <RateChart
            heading="Deck"
            rows={ranked.map((each) => ({ ...each, action: 'Details', onAction: () => pick(each.place) }))}
          />
          <h3>Match-ups</h3>
          <p className="muted">
            The percentage that the deck on the left won, and its 95% interval. They are{' '}
            {(meanDistance * 100).toFixed(1)} points from 50% on average. Pick one to see its games.
          </p>
          <MatchUpGrid report={report} order={ranked.map(({ place }) => place)} onPick={setViewpoint} />
        </section>
      )}
      <section ref={details} tabIndex={-1} className="panel stack" aria-label={deck.name}>
        <h2>{deck.name}</h2>
        <RateChart
          heading="Against"
          rows={meetings.map((meeting) => ({
            ...meeting,
            name: at(decks, meeting.opponent).name,
            action: 'Games',
            onAction: () => setViewpoint({ deck: picked, matchUp: meeting.matchUp }),
          }))}
          total={meetings.length > 1 ? { ...deck, name: 'All of them' } : undefined}
        />
        <details className="sim-cards">
          <summary>How each card is doing</summary>
          <CardRates cards={deck.cards} />
        </details>
      </section>
      {viewpoint && <GamesDialog run={run} viewpoint={viewpoint} onClose={() => setViewpoint(undefined)} />}
    </>
  );
}
