import './hand.css';
import { type ReactNode, useContext } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { CardView, PileView, Sum, View } from '../../../unlimited/view/shapes.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { CardFace } from '../card/card-face.tsx';
import { ChoosingContext } from './choosing.ts';
import { Pickable } from './pickable.tsx';
import type { Offered } from './places.ts';

/** A whole card that can be picked, with where it lies if that is not the hand. */
export function LooseCard({
  card,
  from,
  price,
}: Partial<Offered> & { card: CardView; price?: Sum | undefined }): ReactNode {
  const { prompt, optionsOn } = useContext(ChoosingContext);
  const options = optionsOn(card.ref);
  const beingPaid = prompt?.source?.ref === card.ref ? prompt.price : undefined;
  const due = beingPaid ?? (options.length === 1 ? options[0]?.price : undefined) ?? price;
  return (
    <Pickable card={card} price={due} state={due ? `costs ${due.total}` : ''} className="loose">
      <span>
        <CardFace id={card.id} price={due?.total} back={faceOf(card.id).facts.type === 'leader'} />
        {from && (
          <span className="loose-from">
            <RichText text={from} />
          </span>
        )}
      </span>
    </Pickable>
  );
}

interface HandProps {
  hand: PileView;
  prices: View['prices'];
  beside: readonly Offered[];
}

export function Hand({ hand, prices, beside }: HandProps): ReactNode {
  const hidden = Array.from({ length: hand.count - hand.cards.length }, (_, index) => index);
  return (
    <section className="hand" aria-label="Hand">
      {beside.map((offered) => (
        <LooseCard key={offered.card.ref} {...offered} />
      ))}
      {beside.length > 0 && hand.count > 0 && <hr />}
      {hand.cards.map((card) => (
        <LooseCard key={card.ref} card={card} price={prices[card.ref]} />
      ))}
      {hidden.map((index) => (
        <div key={index} className="loose">
          <span className="card-back" />
        </div>
      ))}
    </section>
  );
}
