import type { ReactNode } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { SceneArt } from '../../art/scene-art.tsx';
import { pictureFor } from './art.ts';
import { PrintedArt } from './printed.tsx';

interface CardArtProps {
  id: string;
  /** A deployed leader shows its back. */
  side?: 'front' | 'back' | undefined;
}

/** A card's picture alone, ours or the printed one. It covers the nearest positioned box, of any shape. */
export function CardArt({ id, side }: CardArtProps): ReactNode {
  const { facts } = faceOf(id);
  const back = side === 'back' && facts.type === 'leader';
  return (
    <SceneArt picture={pictureFor(facts, back)}>
      <PrintedArt facts={facts} back={back} />
    </SceneArt>
  );
}
