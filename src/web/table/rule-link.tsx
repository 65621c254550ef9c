import type { ReactNode } from 'react';

export function RuleLink({ rule }: { rule: string }): ReactNode {
  return (
    <small className="rule-link" title={`Rule ${rule}`}>
      {rule}
    </small>
  );
}
