import { type ReactNode, useState } from 'react';
import { Dialog } from '../../kit/dialog.tsx';
import { findRule, searchRules } from './rulebooks.ts';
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
  const found = rule === undefined ? undefined : findRule(game, rule);
  const results = searchRules(game, query).slice(0, MOST_RESULTS);
  return (
    <Dialog title={found?.topic.title ?? 'Look up a rule'} className="rule-dialog" onClose={onClose}>
      {rule && <div>{found ? <TopicText {...found} /> : `The reference has no entry for ${rule}.`}</div>}
      <div className="row">
        <input
          type="search"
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
      {results.map((result) => (
        <section key={result.topic.id}>
          <h3>{result.topic.title}</h3>
          <TopicText {...result} />
        </section>
      ))}
    </Dialog>
  );
}
