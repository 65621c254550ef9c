/** Trade, combat, authority and defense, each with a shape of its own as well as a colour. */
import './symbols.css';
import { Fragment, type ReactNode } from 'react';
import type { Text } from '../../core/text.ts';
import type { Card } from '../../realms/card.ts';
import { RichText } from '../kit/rich-text.tsx';

type Measure = 'trade' | 'combat' | 'authority';

/** The word is read aloud, and shown where the surrounding style has room for it. */
export function Amount({ of, children }: { of: Measure; children: number }): ReactNode {
  return (
    <span className={`realms-amount ${of}`}>
      <b>{children}</b>
      <span> {of}</span>
    </span>
  );
}

export function Defense({ card }: { card: Card }): ReactNode {
  return (
    <b className={`realms-defense ${card.type}`}>
      <span className="visually-hidden">{card.type === 'outpost' ? 'Outpost, defense ' : 'Defense '}</span>
      {card.defense}
    </b>
  );
}

/** Card text, with "+2 trade" drawn as a symbol. A symbol needs no comma or full stop after it. */
export function SymbolText({ text }: { text: Text }): ReactNode {
  const parts = text.split(/\+(\d+) (trade|combat|authority)[,.]?/);
  return parts.map((part, index) => {
    const key = `${index} ${part}`;
    if (index % 3 === 0) return <RichText key={key} text={part} />;
    if (index % 3 === 2) return <Fragment key={key} />;
    return (
      <Amount key={key} of={parts[index + 1] as Measure}>
        {Number(part)}
      </Amount>
    );
  });
}
