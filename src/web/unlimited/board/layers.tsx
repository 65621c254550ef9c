import { type ReactNode, useContext } from 'react';
import { plainText, possessive } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { TriggerView, View } from '../../../unlimited/view/shapes.ts';
import { usePeek } from '../../kit/peek.tsx';
import { ReaderContext, RichText } from '../../kit/rich-text.tsx';
import { CitedRule } from '../../table/cited-rule.tsx';
import { LargeCard } from '../card/large-card.tsx';

function Trigger({ id, seat, text, heading, resolving }: TriggerView): ReactNode {
  const reader = useContext(ReaderContext);
  const peek = usePeek(() => (
    <LargeCard id={id}>
      <p>
        <RichText text={`**${resolving ? 'Resolving' : 'Waiting'} for** {${seat}}: ${text}`} />
      </p>
    </LargeCard>
  ));
  return (
    <span className={`layer-trigger ${resolving ? 'resolving' : ''}`} {...peek}>
      {plainText(possessive(seat), reader)} <b>{faceOf(id).facts.title}</b>
      {heading && <i> · {plainText(heading)}</i>}
      {resolving && <span className="visually-hidden"> (resolving)</span>}
    </span>
  );
}

/** One that resolves alone is already named by the prompt. */
export const areAnyWaiting = ({ layers = [] }: View): boolean => layers.flat().some(({ resolving }) => !resolving);

/** The triggered abilities still to come, layer by layer. */
export function Layers({ layers = [] }: { layers: View['layers'] }): ReactNode {
  return (
    <section className="layers" aria-label="Waiting abilities">
      <ol>
        {[...layers.entries()].map(([place, layer]) => (
          <li key={place}>
            <span className="eyebrow">{place > 0 ? 'Then' : layers.length > 1 ? 'First' : 'Waiting'}</span>
            {[...layer.entries()].map(([index, trigger]) => (
              <Trigger key={index} {...trigger} />
            ))}
          </li>
        ))}
      </ol>
      <CitedRule game="unlimited" rule={layers.length > 1 ? '7.6.11' : '7.6.9'} />
    </section>
  );
}
