import type { ReactNode } from 'react';
import type { Text } from '../../core/text.ts';
import { RichText } from '../kit/rich-text.tsx';
import { CitedRule } from './cited-rule.tsx';

interface WhyNotProps {
  game: string;
  reasons: readonly { readonly text: Text; readonly rule: string }[];
}

export function WhyNot({ game, reasons }: WhyNotProps): ReactNode {
  return [...new Map(reasons.map(({ text, rule }) => [text, rule]))].map(([text, rule]) => (
    <p key={text} className="why-not">
      <RichText text={text} /> <CitedRule game={game} rule={rule} />
    </p>
  ));
}
