import type { ReactNode } from 'react';
import { RuleLink } from '../learn/rules/rule-link.tsx';

/** The small link after a line that comes from a rule. Star Realms' rules have no numbers, only topics. */
export function CitedRule({ game, rule }: { game: string; rule: string }): ReactNode {
  return (
    <small className="cited-rule">
      <RuleLink game={game} rule={rule}>
        {/^\d/.test(rule) ? undefined : rule.split('-').at(-1)}
      </RuleLink>
    </small>
  );
}
