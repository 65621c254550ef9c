import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { PastMatch, Profile } from '../../protocol/account-messages.ts';
import { dateText } from '../kit/date-text.ts';
import { Loading, Notice, Page } from '../kit/page.tsx';
import { useConnection } from '../online/connection.ts';
import { ChallengeDialog } from '../online/new-table.tsx';
import { OnlineGate } from '../online/online-gate.tsx';
import { KindMark, PlayerName, profileRoute } from '../online/player-name.tsx';
import { useAnswer } from '../online/use-answer.ts';
import { ladderInWords, tallyInWords } from '../online/wording.ts';
import { Rating } from './ladder-page.tsx';

/** The router would decode a name's "%" twice. */
function nameInAddress(): string {
  const written = location.hash.slice(`#${profileRoute('')}`.length);
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

function RatingLine({ history }: { history: readonly PastMatch[] }): ReactNode {
  const steps = history.flatMap(({ rating, change = 0 }) => (rating === undefined ? [] : { rating, change })).reverse();
  const [first] = steps;
  if (!first) return null;
  const ratings = [first.rating - first.change, ...steps.map(({ rating }) => rating)];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map(
    (rating, index) => `${(100 * index) / steps.length},${28 - (26 * (rating - low)) / (high - low || 1)}`,
  );
  return (
    <svg
      className="rating-line"
      role="img"
      aria-label={`Between ${low} and ${high}`}
      viewBox="0 0 100 30"
      preserveAspectRatio="none"
    >
      <polyline points={points.join(' ')} />
    </svg>
  );
}

function MatchRow({ match }: { match: PastMatch }): ReactNode {
  const { at, ladder, opponent, score, deck, rating, change, table, event } = match;
  return (
    <div className="online-row">
      <p>
        <span>
          <b>{score === 1 ? 'Won' : score === 0 ? 'Lost' : 'Drew'}</b> against{' '}
          <PlayerName name={opponent.name} kind={opponent.kind} />
        </span>
        <small className="muted">{[ladderInWords(ladder), deck, dateText(at)].filter(Boolean).join(' · ')}</small>
      </p>
      {change !== undefined && (
        <span>
          {rating} <small className="muted">({change < 0 ? `−${-change}` : `+${change}`})</small>
        </span>
      )}
      {(event ?? table) && (
        <Link href={event ? `/events/${event}` : `/online/table/${table}`} className="button">
          {event ? 'Event' : 'Table'}
        </Link>
      )}
    </div>
  );
}

function Sheets({ profile: { ratings, history, decks } }: { profile: Profile }): ReactNode {
  return (
    <div className="online-lobby">
      <div className="stack">
        <section className="panel stack" aria-label="Ratings">
          <h2>Ratings</h2>
          {ratings.length === 0 && <p className="muted">No rated match yet.</p>}
          {ratings.map((rung) => (
            <div key={rung.ladder} className="online-row">
              <p>
                <b>{ladderInWords(rung.ladder)}</b>
                <small className="muted">{tallyInWords(rung)}</small>
              </p>
              <RatingLine history={history.filter(({ ladder }) => ladder === rung.ladder)} />
              <Rating rung={rung} />
            </div>
          ))}
        </section>
        {decks.length > 0 && (
          <section className="panel stack" aria-label="Results by deck">
            <h2>By deck</h2>
            {decks.map((tally) => (
              <div key={`${tally.ladder} ${tally.deck}`} className="online-row">
                <p>
                  <b>{tally.deck}</b>
                  <small className="muted">{ladderInWords(tally.ladder)}</small>
                </p>
                {tallyInWords(tally)}
              </div>
            ))}
          </section>
        )}
      </div>
      <section className="panel stack" aria-label="Matches">
        <h2>Latest matches</h2>
        {history.length === 0 && <p className="muted">None yet.</p>}
        {[...history.entries()].map(([index, match]) => (
          <MatchRow key={index} match={match} />
        ))}
      </section>
    </div>
  );
}

function Player(): ReactNode {
  const { guest } = useConnection();
  const { answer, refusal } = useAnswer({ type: 'profile', name: nameInAddress() });
  const [isChallenging, setChallenging] = useState(false);
  if (!answer) return refusal ? <Notice title="No such player">{refusal}</Notice> : <Loading />;
  const { profile } = answer;
  const { name, kind, owner, since } = profile;
  return (
    <Page title={name}>
      <div className="row">
        <KindMark kind={kind} />
        <span className="muted">
          {owner && `A program of ${owner}. `}Here since {dateText(since)}
        </span>
        {!(guest?.kind && guest.name === name) && (
          <button type="button" className="button" onClick={() => setChallenging(true)}>
            Challenge
          </button>
        )}
      </div>
      <Sheets profile={profile} />
      {isChallenging && <ChallengeDialog opponent={{ name, kind }} onClose={() => setChallenging(false)} />}
    </Page>
  );
}

export function ProfilePage(): ReactNode {
  return (
    <OnlineGate>
      <Player />
    </OnlineGate>
  );
}
