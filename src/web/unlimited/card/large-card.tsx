import './large-card.css';
import type { ReactNode } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { fitDialog } from '../../art/fit-dialog.ts';
import { CardFace } from './card-face.tsx';
import { explainKeywords } from './keywords.ts';

/** A card that lists more keywords than this only speaks of them. */
const MOST_EXPLAINED = 4;

interface LargeCardProps {
  id: string;
  /** Keywords that it has gained, or other text whose keywords should be explained too. */
  gained?: readonly string[] | undefined;
  /** What else there is to say of it now. */
  children?: ReactNode;
}

/** All of a card's text, both sides of a leader, and what its keywords mean. */
export function LargeCard({ id, gained = [], children }: LargeCardProps): ReactNode {
  const { facts, text, backText } = faceOf(id);
  return (
    <div className={`large-card ${facts.type === 'leader' ? 'two-sided' : ''}`} key={id} ref={fitDialog}>
      <div className="large-faces">
        <CardFace id={id} />
        {facts.type === 'leader' && <CardFace id={id} back />}
      </div>
      <div className="large-notes">
        {children}
        {explainKeywords([...gained, ...text, ...backText])
          .slice(0, MOST_EXPLAINED)
          .map(([keyword, explanation]) => (
            <p key={keyword} className="muted">
              <b>{keyword}</b> {explanation}
            </p>
          ))}
      </div>
    </div>
  );
}
