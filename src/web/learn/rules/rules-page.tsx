import { type ReactNode, useEffect, useState } from 'react';
import { Link, useParams } from 'wouter';
import { counted } from '../../../core/text.ts';
import { games } from '../../games.ts';
import { Notice, Page } from '../../kit/page.tsx';
import { lessons } from '../../unlimited/lessons/courses.ts';
import { ruleOf } from '../../unlimited/lessons/lesson.ts';
import { type Found, findRule, rulebookOf, searchRules } from './rulebooks.ts';
import { TopicText } from './topic-text.tsx';

function Entry({ game, ...found }: Found & { game: string }): ReactNode {
  const { id, title } = found.topic;
  const shownBy = game === 'unlimited' ? lessons.filter((lesson) => ruleOf(lesson) === id) : [];
  return (
    <article id={`rule-${id}`} className="rule-topic" tabIndex={-1}>
      <h3>
        <Link href={`/rules/${game}/${id}`}>{title}</Link>
      </h3>
      <TopicText {...found} game={game} />
      {shownBy.length > 0 && (
        <p className="row rule-lessons">
          {shownBy.map((lesson) => (
            <Link key={lesson.id} href={`/learn/lesson/${lesson.id}`} className="button">
              Try it: {lesson.title}
            </Link>
          ))}
        </p>
      )}
    </article>
  );
}

export function RulesPage(): ReactNode {
  const { game = 'unlimited', rule } = useParams();
  const [query, setQuery] = useState('');
  const book = rulebookOf(game);
  const asked = rule === undefined ? undefined : findRule(game, rule);
  const askedId = asked?.topic.id;
  useEffect(() => {
    const entry = document.getElementById(`rule-${askedId}`);
    if (entry) entry.scrollIntoView();
    else window.scrollTo(0, 0);
    entry?.focus({ preventScroll: true });
  }, [askedId]);
  if (!book) return <Notice title="No such rules">There is no game “{game}”.</Notice>;

  const results = query.trim() ? searchRules(game, query) : undefined;
  return (
    <Page title="Rules">
      <div className="row">
        {Object.entries(games).map(([id, { title }]) => (
          <Link
            key={id}
            href={`/rules/${id}`}
            className={`button ${id === game ? 'primary' : ''}`}
            aria-current={id === game}
          >
            {title}
          </Link>
        ))}
      </div>
      <input
        type="search"
        className="rules-search"
        aria-label="Search the rules"
        placeholder={game === 'unlimited' ? 'Search by word or rule number' : 'Search by word'}
        value={query}
        onChange={(event) => {
          setQuery(event.target.value);
          window.scrollTo(0, 0);
        }}
      />
      <p className="muted" role="status">
        {results ? `${counted(results.length, 'topic')} found.` : book.note}
      </p>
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
