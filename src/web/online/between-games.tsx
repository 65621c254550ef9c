/** Between the games of a match: sideboarding, and the loser's choice of who starts. */
import { type ReactNode, Suspense, useState } from 'react';
import type { TableView } from '../../protocol/messages.ts';
import { Loading, Page } from '../kit/page.tsx';
import { AbsenceBanner } from './banners.tsx';
import { Chat } from './chat.tsx';
import { ask } from './connection.ts';
import { useOffer } from './offers.ts';
import { ConnectionBanner } from './online-gate.tsx';
import { useElapsed } from './use-elapsed.ts';
import { useTask } from './use-task.tsx';
import { minutesAndSeconds, scoreOf } from './wording.ts';

export function TimeToNextGame({ table: { between }, at }: { table: TableView; at: number }): ReactNode {
  const elapsed = useElapsed(at, between?.endsIn !== undefined);
  return between?.endsIn !== undefined && ` It starts by itself in ${minutesAndSeconds(between.endsIn - elapsed)}.`;
}

export function BetweenGames({ table, at, onBack }: { table: TableView; at: number; onBack: () => void }): ReactNode {
  const { id, between, seat = 0, seats, names, gameNumber } = table;
  const { decks, firstQuestion } = useOffer(table.terms.game);
  const [deck, setDeck] = useState(between?.deck);
  const [first, setFirst] = useState(seat);
  const task = useTask();
  const chooses = between?.chooser === seat;
  const isReady = seats[seat]?.ready;
  const other = 1 - seat;
  const ready = async (): Promise<unknown> =>
    ask({ type: 'ready', table: id, game: gameNumber, deck: await decks?.write(deck), ...(chooses && { first }) });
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
            <select value={first} onChange={(event) => setFirst(Number(event.target.value))}>
              <option value={seat}>You</option>
              <option value={other}>{names[other]}</option>
            </select>
          </label>
        )}
        {task.failure}
        <div className="row">
          <button
            type="button"
            className="button primary large"
            disabled={isReady || task.busy}
            onClick={() => task.run(ready)}
          >
            {isReady ? 'Waiting…' : 'Ready'}
          </button>
          <button type="button" className="button" onClick={onBack}>
            See the last game
          </button>
        </div>
      </section>
      {decks && !isReady && (
        <Suspense fallback={<Loading />}>
          <decks.Sideboard value={deck} onChange={setDeck} />
        </Suspense>
      )}
      <div className="panel">
        <Chat table={table} />
      </div>
    </Page>
  );
}
