import './learn-page.css';
import { type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { games, loadCourses, type WebGame } from '../games.ts';
import { Icon } from '../kit/icon.tsx';
import { Page } from '../kit/page.tsx';
import { currentProgress, type Progress } from './progress.ts';

function FirstGame({ game, manifest, progress }: { game: string; manifest: WebGame; progress: Progress }): ReactNode {
  const { title, icon, tutorialCovers } = manifest;
  const step = progress.steps[game];
  const done = progress.done.includes(game);
  return (
    <section className="panel stack first-game" aria-label={title}>
      <h2>
        <Icon name={icon} /> {title} {done && <span className="pill learnt">✓ Finished</span>}
      </h2>
      <p className="muted">{tutorialCovers}</p>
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
  const courses = Object.entries(use(loadCourses())).flatMap(([game, own]) =>
    own.map((course) => ({ game, ...course })),
  );
  return (
    <Page title="Learn">
      <p className="muted">
        New to a game? A guide takes you through a short one on the real table, in about ten minutes.
      </p>
      <div className="first-games">
        {Object.entries(games).map(([game, manifest]) => (
          <FirstGame key={game} game={game} manifest={manifest} progress={progress} />
        ))}
      </div>
      {courses.map(({ game, title, about, path, lessons }) => (
        <section key={`${game} ${title}`} className="stack">
          <h2>
            {games[game]?.shortTitle}: {title.toLowerCase()}
          </h2>
          <p className="muted">
            {about} {lessons.filter(({ id }) => progress.done.includes(id)).length} of {lessons.length} solved.
          </p>
          <ol className="lesson-list">
            {lessons.map(({ id, title }, index) => (
              <li key={id}>
                <Link href={`${path}/${id}`}>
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
