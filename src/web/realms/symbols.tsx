/** Trade, combat, authority and defense, each with a shape of its own as well as a colour. */
import './symbols.css';
import { Fragment, type ReactNode } from 'react';
import type { Text } from '../../core/text.ts';
import type { Card } from '../../realms/card.ts';
import { RichText } from '../kit/rich-text.tsx';

type Measure = 'trade' | 'combat' | 'authority';

/** The word is read aloud, and shown where the surrounding style has room for it. */
export function Amount({
  of,
  stop,
  children,
}: {
  of: Measure;
  stop?: string | undefined;
  children: number;
}): ReactNode {
  return (
    <span className={`realms-amount ${of}`}>
      <b>{children}</b>
      <span>
        {' '}
        {of}
        {stop}
      </span>
    </span>
  );
}

export function Defense({ card }: { card: Card }): ReactNode {
  return (
    <b className={`realms-defense type-${card.type}`}>
      <span className="visually-hidden">{card.type === 'outpost' ? 'Outpost, defense ' : 'Defense '}</span>
      {card.defense}
    </b>
  );
}

/** Card text, with "+2 trade" drawn as a symbol. The stop that follows it is shown only with the word. */
export function SymbolText({ text }: { text: Text }): ReactNode {
  const parts = text.split(/\+(\d+) (trade|combat|authority)([,.]?)/);
  return parts.map((part, index) => {
    const key = `${index} ${part}`;
    if (index % 4 === 0) return <RichText key={key} text={part} />;
    if (index % 4 > 1) return <Fragment key={key} />;
    return (
      <Amount key={key} of={parts[index + 1] as Measure} stop={parts[index + 2]}>
        {Number(part)}
      </Amount>
    );
  });
}
