import type { ReactNode } from 'react';
import type { Text } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { UnlimitedOption } from '../../../unlimited/view/shapes.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { CardArt } from '../card/card-art.tsx';
import { priceText } from './card-details.tsx';

export interface OptionListProps {
  options: readonly UnlimitedOption[];
  choose: (option: UnlimitedOption) => void;
  warning?: (option: UnlimitedOption) => Text | undefined;
}

export function OptionList({ options, choose, warning }: OptionListProps): ReactNode {
  const brief = options.every(({ label }) => label.length <= 3);
  return (
    <div className={`option-list ${brief ? 'brief' : ''}`}>
      {options.map((option) => {
        const { key, kind, card, price, label, deed = label, preview } = option;
        const warned = warning?.(option);
        const facts = kind === 'trigger' && card && faceOf(card.id).facts;
        const small = [price && price.parts.length > 1 && `${priceText(price)}.`, warned ?? preview]
          .filter(Boolean)
          .join(' ');
        return (
          <button
            key={key}
            type="button"
            className={warned ? 'futile' : ''}
            data-option={kind}
            data-answer={key}
            onClick={() => choose(option)}
          >
            {facts && (
              <span className="trigger-art">
                <CardArt id={facts.id} />
              </span>
            )}
            <span>
              {facts && <span className="trigger-source">{facts.title}</span>}
              <RichText text={price ? `${label} for ${price.total}` : deed} />
              {small && (
                <small>
                  <RichText text={small} />
                </small>
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}
