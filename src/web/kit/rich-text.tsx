import { createContext, Fragment, type ReactNode, useContext } from 'react';
import { type Reader, spansOf, type Text } from '../../core/text.ts';
import { usePeek } from './peek.tsx';

/** Who "you" is and what the seats are called. The table screen provides it. */
export const ReaderContext = createContext<Reader>({ you: undefined, names: [] });

function CardName({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <b className="card-name" {...usePeek(id)}>
      {name}
    </b>
  );
}

/** Draws the markup of core/text.ts. A card's name shows the card on hover or long press. */
export function RichText({ text }: { text: Text }): ReactNode {
  return spansOf(text, useContext(ReaderContext)).map((span, index) => {
    const key = `${index} ${span.text}`;
    if (span.card) return <CardName key={key} id={span.card} name={span.text} />;
    return span.bold ? <b key={key}>{span.text}</b> : <Fragment key={key}>{span.text}</Fragment>;
  });
}
