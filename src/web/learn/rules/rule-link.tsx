import './rule-link.css';
import { lazy, type ReactNode, Suspense, useState } from 'react';

const RuleDialog = lazy(async () => ({ default: (await import('./rule-dialog.tsx')).RuleDialog }));

interface RuleLinkProps {
  game: string;
  /** A rule's number, or a topic's id. Without one it opens a search. */
  rule?: string;
  /** The words to click. Without them, the number. */
  children?: ReactNode;
}

/** Shows a rule in a dialog, so that the reader stays in the game. The reference is fetched on the first click. */
export function RuleLink({ game, rule, children }: RuleLinkProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="rule-link"
        aria-haspopup="dialog"
        aria-label={children ? undefined : `Rule ${rule}`}
        onClick={() => setOpen(true)}
      >
        {children ?? rule}
      </button>
      <Suspense>{open && <RuleDialog game={game} rule={rule} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
