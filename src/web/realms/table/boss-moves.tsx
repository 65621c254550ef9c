/** What the boss did in its last turn, a line at a time. */
import './boss.css';
import type { CSSProperties, ReactNode } from 'react';
import { subject } from '../../../core/text.ts';
import type { BossMove } from '../../../realms/special-cards.ts';
import type { BossView } from '../../../realms/view/shapes.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { cardOf } from '../card-face.tsx';

export function BossMoves({ moves }: { moves: readonly BossMove[] }): ReactNode {
  const linesBefore = (place: number): number => moves.slice(0, place).flatMap(({ lines }) => lines).length;
  return (
    <div className="realms-boss-moves">
      {[...moves.entries()].map(([place, { against, lines }]) => (
        <div key={place}>
          {moves.length > 1 && (
            <h3>
              <RichText text={`Raid on ${against.map(subject).join(', ')}`} />
            </h3>
          )}
          <ol>
            {[...lines.entries()].map(([index, text]) => (
              <li key={index} style={{ '--order': linesBefore(place) + index } as CSSProperties}>
                <RichText text={text} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

export function BossRecap({ boss }: { boss: BossView }): ReactNode {
  const title = `${cardOf(boss.card).name}: last turn`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which a keyboard must be able to do
    <section className="realms-recap realms-boss-recap" aria-label={title} tabIndex={0}>
      <h2 className="eyebrow">{title}</h2>
      <BossMoves moves={boss.lastTurn} />
    </section>
  );
}
