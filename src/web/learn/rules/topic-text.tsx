import './rules.css';
import type { ReactNode } from 'react';
import { RichText } from '../../kit/rich-text.tsx';
import type { Found } from './find-rule.ts';

/** A topic's points, with the one that was asked for marked. With `game`, each number links to itself. */
export function TopicText({ topic, point, game }: Found & { game?: string }): ReactNode {
  return topic.points.map((each) => (
    <p key={each.text} className="rule-point" aria-current={each === point || undefined}>
      {each.number && (
        <span className="rule-number">
          {game ? <a href={`#/rules/${game}/${each.number}`}>{each.number}</a> : each.number}
        </span>
      )}
      <span>
        <RichText text={each.text} />
      </span>
    </p>
  ));
}
