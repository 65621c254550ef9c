import './scene-art.css';
import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../kit/icon.tsx';
import type { Picture } from './scene.ts';

/** Covers the nearest positioned box, of any shape. Children are laid over it. */
export function SceneArt({ picture, children }: { picture: Picture; children?: ReactNode }): ReactNode {
  return (
    <span className="scene" aria-hidden style={{ '--ink': picture.ink } as CSSProperties}>
      <img src={picture.image} alt="" draggable={false} />
      {picture.icon && <Icon name={picture.icon} />}
      {children}
    </span>
  );
}
