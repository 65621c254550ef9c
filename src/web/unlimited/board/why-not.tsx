import { type ReactNode, useContext } from 'react';
import type { CardRef, Reason } from '../../../unlimited/view/shapes.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { RuleLink } from '../../table/rule-link.tsx';
import { ChoosingContext } from './choosing.ts';

export const useWhyNot = (ref: CardRef): readonly Reason[] => useContext(ChoosingContext).whyNot(ref);

export function WhyNot({ reasons }: { reasons: readonly Reason[] }): ReactNode {
  return [...new Map(reasons.map(({ text, rule }) => [text, rule]))].map(([text, rule]) => (
    <p key={text} className="why-not">
      <RichText text={text} /> <RuleLink rule={rule} />
    </p>
  ));
}
