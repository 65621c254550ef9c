import './learn-page.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { games } from '../games.ts';
import { Icon, type IconName } from '../kit/icon.tsx';
import { Page } from '../kit/page.tsx';
import { courses } from '../unlimited/lessons/courses.ts';
import { currentProgress, type Progress } from './progress.ts';

const FIRST_GAMES: readonly { game: string; icon: IconName; covers: string }[] = [
  {
    game: 'unlimited',
    icon: 'gi:light-sabers',
    covers: 'Resources and aspects, the two arenas, attacking, passing and the initiative, regroup, and your leader.',
  },
  { game: 'realms', icon: 'gi:spaceship', covers: 'Buying, attacking, allies, bases and outposts, and scrapping.' },
];

function FirstGame({ game, icon, covers, progress }: (typeof FIRST_GAMES)[number] & { progress: Progress }): ReactNode {
  const title = games[game]?.title;
  const step = progress.steps[game];
  const done = progress.done.includes(game);
  return (
    <section className="panel stack first-game" aria-label={title}>
      <h2>
        <Icon name={icon} /> {title} {done && <span className="pill learnt">✓ Finished</span>}
      </h2>
      <p className="muted">{covers}</p>
      <div className="row">
        <Link href={`/learn/${game}`} className={`button large ${done && !step ? '' : 'primary'}`}>
          {step ? `Go on from step ${step + 1}` : done ? 'Play it again' : 'Play a guided game'}
        </Link>
        <Link href={`/rules/${game}`} className="button large">
          Look up a rule
        </Link>
      </div>
    </section>
  );
}

export function LearnPage(): ReactNode {
  const progress = currentProgress();
  return (
    <Page title="Learn">
      <p className="muted">
        New to a game? A guide takes you through a short one on the real table, in about ten minutes.
      </p>
      <div className="first-games">
        {FIRST_GAMES.map((each) => (
          <FirstGame key={each.game} {...each} progress={progress} />
        ))}
      </div>
      {courses.map(({ title, about, lessons }) => (
        <section key={title} className="stack">
          <h2>Unlimited: {title.toLowerCase()}</h2>
          <p className="muted">
            {about} {lessons.filter(({ id }) => progress.done.includes(id)).length} of {lessons.length} solved.
          </p>
          <ol className="lesson-list">
            {lessons.map(({ id, title }, index) => (
              <li key={id}>
                <Link href={`/learn/lesson/${id}`}>
                  {progress.done.includes(id) ? (
                    <span className="lesson-mark learnt" role="img" aria-label="Solved:">
                      ✓
                    </span>
                  ) : (
                    <span className="lesson-mark" aria-hidden>
                      {index + 1}
                    </span>
                  )}
                  {title}
                </Link>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </Page>
  );
}
