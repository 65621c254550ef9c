import type { ReactNode } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { nameOf } from '../../../unlimited/decks/lookup.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { Aspects } from '../card/aspects.tsx';

/** A card's name and text at reading size, for a screen on which its face is small. */
export function CardWords({ id }: { id: string }): ReactNode {
  const { facts, text, backText } = faceOf(id);
  const { type, cost, arena, power, hp, aspects, traits } = facts;
  const kind = { unit: `${arena} unit ${power}/${hp}`, base: `base, ${hp} HP` }[type as string] ?? type;
  const paragraphs = (lines: readonly string[]): ReactNode =>
    lines.map((line) => (
      <span key={line}>
        <RichText text={line} />{' '}
      </span>
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and the keyboard must reach it
    <div className="card-words" tabIndex={0}>
      <p>
        <b>{nameOf(id)}</b> <Aspects aspects={aspects} />{' '}
        <small className="muted">
          {[type !== 'base' && type !== 'leader' && `cost ${cost}`, kind, traits.join(', ')]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </p>
      {text.length > 0 && <p>{paragraphs(text)}</p>}
      {type === 'leader' && (
        <p>
          <span className="muted">{hp > 0 ? `Deployed, ${power}/${hp}: ` : 'Other side: '}</span>
          {paragraphs(backText)}
        </p>
      )}
    </div>
  );
}
