import type { ReactNode } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { Icon } from '../../kit/icon.tsx';
import { artOf, tintOf } from './art.ts';

interface CardArtProps {
  id: string;
  /** A deployed leader shows its back. */
  side?: 'front' | 'back' | undefined;
}

/** A card's picture alone. It covers the nearest positioned box, of any shape. */
export function CardArt({ id }: CardArtProps): ReactNode {
  const { facts } = faceOf(id);
  return (
    <span className={`art ${tintOf(facts)}`} style={{ position: 'absolute', inset: 0 }}>
      <Icon name={artOf(facts)} />
    </span>
  );
}
