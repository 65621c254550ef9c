import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { games } from '../games.ts';
import { currentProgress } from './progress.ts';

/** The home page's way in for newcomers: a link to each tutorial that has not been finished. */
export function Welcome(): ReactNode {
  const { done } = currentProgress();
  const unlearnt = Object.entries(games).filter(([game]) => !done.includes(game));
  if (unlearnt.length === 0) return undefined;
  return (
    <section className="row" aria-label="For newcomers">
      <span>
        <b>New here?</b> Learn in a ten-minute guided game:
      </span>
      {unlearnt.map(([game, { title }]) => (
        <Link key={game} href={`/learn/${game}`} className="button">
          Learn {title}
        </Link>
      ))}
    </section>
  );
}
