/** The lasting effects that a position brought from a game. They can be removed, but only play makes them. */
import type { ReactNode } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { LastingEntry, Position } from '../../../unlimited/positions/position.ts';
import { durationText } from '../../../unlimited/terms/lasting-text.ts';
import { Chip } from './controls.tsx';
import type { Edit } from './edits.ts';

function noteOf({ target, until, left }: LastingEntry): string {
  const duration = until === 'game' && left ? 'waiting' : durationText(until, 'it');
  return target ? `on ${faceOf(target.card).facts.title}, ${duration}` : duration;
}

export function LastingRow({ position, edit }: { position: Position; edit: Edit<Position> }): ReactNode {
  if (position.lasting.length === 0) return null;
  return (
    <section className="editor-lasting" aria-label="Lasting effects">
      <span>Lasting effects</span>
      {[...position.lasting.entries()].map(([index, effect]) => (
        <Chip
          key={index}
          id={effect.card}
          note={noteOf(effect)}
          onRemove={() => edit(({ lasting }) => lasting.splice(index, 1))}
        />
      ))}
    </section>
  );
}
