import './hand.css';
import { type CSSProperties, type ReactNode, useContext } from 'react';
import { capitalized, counted } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { CardView, PileView, Sum, View } from '../../../unlimited/view/shapes.ts';
import { RichText } from '../../kit/rich-text.tsx';
import type { Size } from '../../kit/use-size.ts';
import { HandCover } from '../../table/hand-cover.tsx';
import { tintOf } from '../card/art.ts';
import { Aspects } from '../card/aspects.tsx';
import { CardArt } from '../card/card-art.tsx';
import { CardFace } from '../card/card-face.tsx';
import { ChoosingContext } from './choosing.ts';
import { Pickable } from './pickable.tsx';
import type { Offered } from './places.ts';
import { type Tile, TileName, Tiles } from './tiles.tsx';
import { formOf, type TileShape } from './tiling.ts';

const CARD: TileShape = { upright: 1.4, tallest: 260 };
/** Narrower than this, a card face has no room for its text. */
const READABLE_WIDTH = 110;

interface BriefCardProps {
  id: string;
  price: number | undefined;
  size: Size;
  where: ReactNode;
}

/** A card without its text: cost, name, and numbers or type. */
function BriefCard({ id, price, size, where }: BriefCardProps): ReactNode {
  const { facts } = faceOf(id);
  const cost = price ?? facts.cost;
  const form = formOf(size);
  return (
    <span className={`card-tile brief ${form} ${tintOf(facts)}`}>
      <CardArt id={id} />
      <TileName name={facts.title} size={size} />
      <span className="tile-cost-line">
        {!facts.token && (
          <span className={`tile-cost ${cost > facts.cost ? 'dearer' : cost < facts.cost ? 'cheaper' : ''}`}>
            {cost}
          </span>
        )}
        {form !== 'flat' && <Aspects aspects={facts.aspects} />}
      </span>
      {facts.type === 'unit' && <span className="tile-stat power">{facts.power}</span>}
      <span className="tile-kind">{capitalized(facts.type === 'unit' ? (facts.arena ?? 'ground') : facts.type)}</span>
      {facts.type === 'unit' && <span className="tile-stat health">{facts.hp}</span>}
      {where}
    </span>
  );
}

interface LooseCardProps extends Partial<Offered> {
  card: CardView;
  price?: Sum | undefined;
  size: Size;
}

/** A card out of play that can be picked, with where it lies if that is not the hand. */
function LooseCard({ card, from, price, size }: LooseCardProps): ReactNode {
  const { prompt, optionsOn } = useContext(ChoosingContext);
  const options = optionsOn(card.ref);
  const beingPaid = prompt?.source?.ref === card.ref ? prompt.price : undefined;
  const due = beingPaid ?? (options.length === 1 ? options[0]?.price : undefined) ?? price;
  const whole = size.width >= READABLE_WIDTH && size.height >= Math.floor(size.width * CARD.upright);
  const where = from && (
    <span className="loose-from">
      <RichText text={from} />
    </span>
  );
  return (
    <Pickable card={card} price={due} state={due ? `costs ${due.total}` : ''} textless={!whole} className="loose">
      {whole ? (
        <span style={{ '--card': `${size.width}px` } as CSSProperties}>
          <CardFace id={card.id} price={due?.total} back={faceOf(card.id).facts.type === 'leader'} />
          {where}
        </span>
      ) : (
        <BriefCard id={card.id} price={due?.total} size={size} where={where} />
      )}
    </Pickable>
  );
}

interface LooseCardsProps {
  cards: readonly Omit<LooseCardProps, 'size'>[];
  /** How many more lie face down. */
  backs?: number;
}

export function LooseCards({ cards, backs = 0 }: LooseCardsProps): ReactNode {
  const tiles: Tile[] = [
    ...cards.map((loose) => ({ key: loose.card.ref, draw: (size: Size) => <LooseCard {...loose} size={size} /> })),
    ...Array.from({ length: backs }, (_, index) => ({
      key: `back ${index}`,
      draw: () => <span className="card-back" />,
    })),
  ];
  return <Tiles tiles={tiles} shape={() => CARD} total={counted(tiles.length, 'card')} />;
}

interface HandProps {
  hand: PileView;
  prices: View['prices'];
  beside: readonly Offered[];
}

export function Hand({ hand, prices, beside }: HandProps): ReactNode {
  return (
    <section className="hand" aria-label="Hand">
      <LooseCards
        cards={[...beside, ...hand.cards.map((card) => ({ card, price: prices[card.ref] }))]}
        backs={hand.count - hand.cards.length}
      />
      <HandCover />
    </section>
  );
}
