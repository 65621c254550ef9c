import type { ReactNode } from 'react';

/** A picture of game-icons.net. Write the whole name as one literal: the build finds and ships those. */
export type IconName = `gi:${string}`;

/** As large as the text around it, and of its colour. */
export function Icon({ name, className = '' }: { name: IconName; className?: string }): ReactNode {
  return <span aria-hidden className={`icon ${className}`} style={{ maskImage: `url(icons/${name.slice(3)}.svg)` }} />;
}
