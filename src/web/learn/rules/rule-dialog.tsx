import { type ReactNode, use, useState } from 'react';
import { loadRulebooks } from '../../games.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Elsewhere } from './elsewhere.tsx';
import { findRule } from './find-rule.ts';
import { searchRules } from './search.ts';
import { TopicText } from './topic-text.tsx';

const MOST_RESULTS = 4;

interface RuleDialogProps {
  game: string;
  /** Without one, the dialog is only a search. */
  rule: string | undefined;
  onClose: () => void;
}

/** One topic of the reference, and a search of the rest, over a game that stays where it is. */
export function RuleDialog({ game, rule, onClose }: RuleDialogProps): ReactNode {
  const [query, setQuery] = useState('');
  const books = use(loadRulebooks());
  const book = books[game];
  const found = book && rule !== undefined ? findRule(book, rule) : undefined;
  const { found: results, elsewhere } = searchRules(books, game, query);
  return (
    <Dialog title={found?.topic.title ?? 'Look up a rule'} className="rule-dialog" onClose={onClose}>
      {rule && <div>{found ? <TopicText {...found} /> : `The reference has no entry for ${rule}.`}</div>}
      <div className="row">
        <input
          type="search"
          maxLength={200}
          aria-label="Search the rules"
          placeholder="Search the rules"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <a href={`#/rules/${game}/${rule ?? ''}`} target="_blank" rel="noopener" className="button">
          All rules, in a new tab
        </a>
      </div>
      {query.trim() && results.length === 0 && <p role="status">No rule matches.</p>}
      {elsewhere && <Elsewhere {...elsewhere} newTab />}
      {results.slice(0, MOST_RESULTS).map((result) => (
        <section key={result.topic.id}>
          <h3>{result.topic.title}</h3>
          <TopicText {...result} />
        </section>
      ))}
    </Dialog>
  );
}
