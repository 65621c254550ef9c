import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { games } from '../games.ts';
import { currentProgress } from '../learn/progress.ts';

interface GameCardProps {
  game: string;
  picture: ReactNode;
  /** A line under the title. */
  pitch: string;
  /** The button that starts a game at once, and what goes beside it. */
  start: ReactNode;
  fault: string | undefined;
  /** The other ways to start one. */
  children: ReactNode;
}

/** What a game's `HomeSection` draws. Two of these fit the first screen of a small phone. */
export function GameCard({ game, picture, pitch, start, fault, children }: GameCardProps): ReactNode {
  const title = games[game]?.title;
  return (
    <>
      <header>
        {picture}
        <h2>{title}</h2>
        <p>{pitch}</p>
      </header>
      <div className="game-start">{start}</div>
      <div className="game-ways">
        {children}
        {!currentProgress().done.includes(game) && (
          <Link href={`/learn/${game}`} className="button learn" aria-label={`Learn to play ${title}`}>
            Learn to play
          </Link>
        )}
      </div>
      {fault && (
        <p className="error" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
