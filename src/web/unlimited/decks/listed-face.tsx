import './decks.css';
import type { ReactNode } from 'react';
import { isPlayable } from '../../../unlimited/catalogue.ts';
import { CardFace } from '../card/card-face.tsx';

/** The face of any printed card. One that is not playable has no text, and must not pass for a card without any. */
export function ListedFace({ id, price }: { id: string; price?: number }): ReactNode {
  return (
    <span className="listed-face">
      <CardFace id={id} price={price} />
      {!isPlayable(id) && <small>Not playable yet: no text</small>}
    </span>
  );
}
