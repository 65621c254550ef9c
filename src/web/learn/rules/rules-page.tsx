import { type ReactNode, use, useEffect, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { counted } from '../../../core/text.ts';
import { firstGameId, games, loadCourses, loadRulebooks } from '../../games.ts';
import { Notice, Page } from '../../kit/page.tsx';
import { Segments } from '../../kit/segments.tsx';
import { addressed, ruleOf } from '../course.ts';
import { Elsewhere } from './elsewhere.tsx';
import { type Found, findRule } from './find-rule.ts';
import { searchRules } from './search.ts';
import { topicsOf } from './topic.ts';
import { TopicText } from './topic-text.tsx';

function Entry({ game, ...found }: Found & { game: string }): ReactNode {
  const { id, title } = found.topic;
  const courses = use(loadCourses())[game] ?? [];
  const shownBy = addressed(courses).filter((lesson) => ruleOf(lesson) === id);
  return (
    <article id={`rule-${id}`} className="rule-topic" tabIndex={-1}>
      <h3>
        <Link href={`/rules/${game}/${id}`}>{title}</Link>
      </h3>
      <TopicText {...found} game={game} />
      {shownBy.length > 0 && (
        <p className="row rule-lessons">
          {shownBy.map((lesson) => (
            <Link key={lesson.id} href={lesson.address} className="button">
              Try it: {lesson.title}
            </Link>
          ))}
        </p>
      )}
    </article>
  );
}

export function RulesPage(): ReactNode {
  const { game = firstGameId(), rule } = useParams();
  const [query, setQuery] = useState('');
  const books = use(loadRulebooks());
  const [, navigate] = useLocation();
  const book = games[game] && books[game];
  const asked = book && rule !== undefined ? findRule(book, rule) : undefined;
  const askedId = asked?.topic.id;
  useEffect(() => {
    const entry = document.getElementById(`rule-${askedId}`);
    if (entry) entry.scrollIntoView();
    else window.scrollTo(0, 0);
    entry?.focus({ preventScroll: true });
  }, [askedId]);
  if (!book) return <Notice title="No such rules">There is no game “{game}”.</Notice>;

  const answers = query.trim() ? searchRules(books, game, query) : undefined;
  const results = answers?.found;
  const isNumbered = topicsOf(book).some(({ points }) => points[0]?.number);
  return (
    <Page title="Rules">
      <Segments
        label="Game"
        options={Object.entries(games).map(([id, { title }]) => [id, title])}
        value={game}
        onChange={(id) => navigate(`/rules/${id}`)}
      />
      <input
        type="search"
        className="rules-search"
        aria-label="Search the rules"
        placeholder={isNumbered ? 'Ask a question, or give a rule number' : 'Ask a question'}
        maxLength={200}
        value={query}
        onChange={(event) => {
          setQuery(event.target.value);
          window.scrollTo(0, 0);
        }}
      />
      <p className="muted" role="status">
        {results ? `${counted(results.length, 'topic')} found.` : book.note}
      </p>
      {answers?.elsewhere && <Elsewhere {...answers.elsewhere} />}
      {rule !== undefined && !asked && <p role="alert">The reference has no entry for “{rule}”.</p>}
      <div className="rules">
        <nav aria-label="Topics" hidden={results !== undefined}>
          {book.chapters.map(({ title, topics }) => (
            <details key={title} open={topics.some(({ id }) => id === askedId)}>
              <summary>{title}</summary>
              {topics.map(({ id, title }) => (
                <Link key={id} href={`/rules/${game}/${id}`} aria-current={id === askedId}>
                  {title}
                </Link>
              ))}
            </details>
          ))}
        </nav>
        <div className="stack">
          {results && <h2 className="visually-hidden">Results</h2>}
          {results?.map((found) => <Entry key={found.topic.id} game={game} {...found} />) ??
            book.chapters.map(({ title, topics }) => (
              <section key={title} className="stack">
                <h2>{title}</h2>
                {topics.map((topic) => (
                  <Entry key={topic.id} game={game} {...(asked?.topic === topic ? asked : { topic })} />
                ))}
              </section>
            ))}
        </div>
      </div>
    </Page>
  );
}
