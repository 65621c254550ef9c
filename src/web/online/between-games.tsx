/** Between the games of a match: sideboarding, and the loser's choice of who starts. */
import { type ReactNode, Suspense } from 'react';
import type { TableView } from '../../protocol/messages.ts';
import { Loading, Page } from '../kit/page.tsx';
import { AbsenceBanner } from './banners.tsx';
import { Chat } from './chat.tsx';
import { ask } from './connection.ts';
import { useOffer } from './offers.ts';
import { ConnectionBanner } from './online-gate.tsx';
import { useElapsed } from './use-elapsed.ts';
import type { Sideboarding } from './use-sideboard.ts';
import { Failure, TaskButton, useTask } from './use-task.tsx';
import { minutesAndSeconds, scoreOf } from './wording.ts';

export function TimeToNextGame({ table: { between }, at }: { table: TableView; at: number }): ReactNode {
  const elapsed = useElapsed(at, between?.endsIn !== undefined);
  return between?.endsIn !== undefined && ` It starts by itself in ${minutesAndSeconds(between.endsIn - elapsed)}.`;
}

interface BetweenGamesProps {
  table: TableView;
  at: number;
  sideboarding: Sideboarding;
  onBack: () => void;
}

export function BetweenGames({ table, at, sideboarding, onBack }: BetweenGamesProps): ReactNode {
  const { id, between, seat = 0, seats, names, gameNumber } = table;
  const { decks, firstQuestion } = useOffer(table.terms.game);
  const { deck, first, problem, change, ready } = sideboarding;
  const task = useTask(deck);
  const chooses = between?.chooser === seat;
  const isReady = seats[seat]?.ready;
  const other = 1 - seat;
  return (
    <Page title={`Before game ${gameNumber + 2}`}>
      <ConnectionBanner />
      <AbsenceBanner table={table} at={at} />
      <section className="panel stack" aria-label="Next game">
        <h2>{scoreOf(table)}</h2>
        <p className="muted">
          {seats[other]?.ready
            ? `${names[other]} is ready for the next game.`
            : `${names[other]} is getting ready for the next game.`}
          <TimeToNextGame table={table} at={at} />
        </p>
        {chooses && !isReady && (
          <label className="field online-name">
            <span>{firstQuestion}</span>
            <select value={first} onChange={(event) => change({ first: Number(event.target.value) })}>
              <option value={seat}>You</option>
              <option value={other}>{names[other]}</option>
            </select>
          </label>
        )}
        {task.failure}
        <div className="row">
          {isReady ? (
            <TaskButton task={task} look="large" job={() => ask({ type: 'unready', table: id, game: gameNumber })}>
              Not ready after all
            </TaskButton>
          ) : (
            <button
              type="button"
              className="button primary large"
              disabled={task.busy || !!problem}
              onClick={() => task.run(ready)}
            >
              Ready
            </button>
          )}
          <button type="button" className="button" onClick={onBack}>
            See the last game
          </button>
        </div>
      </section>
      {decks && !isReady && (
        <Suspense fallback={<Loading />}>
          <decks.Sideboard value={deck} brought={between?.brought} onChange={(next) => change({ deck: next })} />
        </Suspense>
      )}
      {problem && !isReady && (
        <div className="panel sideboard-problem">
          <Failure message={problem} />
          {between?.endsIn !== undefined && (
            <small className="muted">If time runs out, you play the deck as it was when it was last legal.</small>
          )}
        </div>
      )}
      <div className="panel">
        <Chat table={table} />
      </div>
    </Page>
  );
}
