import type { ReactNode } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { UnlimitedOption } from '../../../unlimited/view/shapes.ts';
import { Icon } from '../../kit/icon.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import { artOf, tintOf } from '../card/art.ts';
import { optionText, priceText } from './card-details.tsx';

export interface OptionListProps {
  options: readonly UnlimitedOption[];
  choose: (option: UnlimitedOption) => void;
}

export function OptionList({ options, choose }: OptionListProps): ReactNode {
  const brief = options.every(({ label }) => label.length <= 3);
  return (
    <div className={`option-list ${brief ? 'brief' : ''}`}>
      {options.map((option) => {
        const { key, kind, card, price, futile } = option;
        const { label, note } = optionText(option);
        const facts = kind === 'trigger' && card && faceOf(card.id).facts;
        const small = [price && price.parts.length > 1 && `${priceText(price)}.`, note].filter(Boolean).join(' ');
        return (
          <button
            key={key}
            type="button"
            className={futile ? 'futile' : ''}
            data-option={kind}
            data-answer={key}
            onClick={() => choose(option)}
          >
            {facts && (
              <span className={`art ${tintOf(facts)}`}>
                <Icon name={artOf(facts)} />
              </span>
            )}
            <span>
              {facts && <span className="trigger-source">{facts.title}</span>}
              <RichText text={price ? `${label} for ${price.total}` : label} />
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
