/** The three matches of a Sealed or Draft run. */
import '../../decks/decks.css';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { factsOf } from '../../../../unlimited/decks/lookup.ts';
import { Icon } from '../../../kit/icon.tsx';
import { botName } from '../../../settings/bot-level.tsx';
import { Emblem } from '../../decks/deck-summary.tsx';
import { ExportDialog } from '../../decks/exchange/export-dialog.tsx';
import { currentMatch, scoreIn, standingOf, winnerOf, YOU } from './progress.ts';
import type { Run, RunGame } from './run.ts';

/** Each finished game leads to its review. */
export function GameLinks({ games }: { games: readonly RunGame[] }): ReactNode {
  return games.map(
    ({ save, winners }, game) =>
      winners && (
        <Link key={save} href={`/replays/${save}`} className="pill game-link">
          Game {game + 1}: {winners.length !== 1 ? 'drawn' : winners[0] === YOU ? 'won' : 'lost'}
        </Link>
      ),
  );
}

interface MatchListProps {
  run: Run;
  /** The bots' decks, by match. */
  rivals: readonly DeckList[];
  /** The button for the match that is next. */
  play: ReactNode;
}

export function MatchList({ run, rivals, play }: MatchListProps): ReactNode {
  const [shown, setShown] = useState<DeckList>();
  const current = currentMatch(run);
  const isPerfect = current === undefined && run.matches.every((games) => winnerOf(run, games) === YOU);
  return (
    <section className="stack match-list" aria-label="Matches">
      <h2>
        {isPerfect && <Icon name="gi:laurels-trophy" className="trophy" />}{' '}
        {run.matches.length > 0 ? standingOf(run) : 'Three matches'}
      </h2>
      {[...rivals.entries()].map(([match, list]) => {
        const games = run.matches[match] ?? [];
        const winner = winnerOf(run, games);
        const leader = games.length > 0 ? list.leaders[0] : undefined;
        const outcome = winner === undefined ? '' : winner === YOU ? 'Won' : 'Lost';
        return (
          <div key={match} className={`panel run-row ${match === current ? 'current' : ''}`}>
            <Emblem id={leader} />
            <div>
              <h3>
                Match {match + 1}{' '}
                <span className={winner === undefined ? 'muted' : winner === YOU ? 'legal' : 'error'}>
                  {outcome} {run.bestOf > 1 && games.length > 0 && scoreIn(games)}
                </span>
              </h3>
              <small className="muted">
                {botName(run.bot)}
                {leader ? ` with ${factsOf(leader).title}` : ', with a deck from its own packs'}
              </small>
            </div>
            {match === current && play}
            {games.some(({ winners }) => winners) && (
              <p className="chip-row">
                <GameLinks games={games} />
                {outcome && (
                  <button type="button" className="pill" onClick={() => setShown(list)}>
                    Its deck
                  </button>
                )}
              </p>
            )}
          </div>
        );
      })}
      {current === undefined && (
        <p>
          <Link href="/limited" className="button primary large">
            Start another
          </Link>
        </p>
      )}
      {shown && <ExportDialog list={shown} onClose={() => setShown(undefined)} />}
    </section>
  );
}
