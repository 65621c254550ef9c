import type { ReactNode } from 'react';
import { games } from '../../games.ts';
import type { Hit } from './search.ts';

/** Points to another game's answer. Over a game in progress it opens a new tab. */
export function Elsewhere({ game, topic, newTab }: Hit & { newTab?: true }): ReactNode {
  return (
    <p className="rule-elsewhere">
      Asking about {games[game]?.title}? See{' '}
      <a href={`#/rules/${game}/${topic.id}`} target={newTab && '_blank'}>
        {topic.title}
      </a>
      .
    </p>
  );
}
