import './limited.css';
import type { CSSProperties, ReactNode } from 'react';
import { capitalized } from '../../../core/text.ts';
import { factsOf, nameOf } from '../../../unlimited/decks/lookup.ts';
import type { BoosterSet } from '../../../unlimited/limited/booster-sets.ts';
import { rarityIn } from '../../../unlimited/limited/boosters.ts';
import { usePeek } from '../../kit/peek.tsx';
import { CardFace } from '../card/card-face.tsx';

interface CardTileProps {
  id: string;
  set: BoosterSet;
  onClick: () => void;
  /** For a tile that is chosen or not. */
  pressed?: boolean | undefined;
  /** With its aspect penalty. */
  price?: number | undefined;
  /** A few words at its foot. */
  note?: string | undefined;
  className?: string;
  style?: CSSProperties;
}

/** A card of a pack or a pool, as wide as its cell of a `.pool-cards`. A hover or a long press shows it large. */
export function CardTile({ id, set, onClick, pressed, price, note, className = '', style }: CardTileProps): ReactNode {
  const facts = factsOf(id);
  const rarity = rarityIn(set, facts) ?? facts.rarity;
  const penalty = price !== undefined && price > facts.cost ? `, costs ${price} with its penalty` : '';
  return (
    <button
      type="button"
      className={`pool-card rarity-${rarity} ${className}`}
      style={style}
      data-answer={id}
      aria-label={`${nameOf(id)}, ${capitalized(rarity)}${penalty}${note ? `, ${note}` : ''}`}
      aria-pressed={pressed}
      {...usePeek(id)}
      onClick={onClick}
    >
      <CardFace id={id} price={price} />
      {rarity !== 'common' && <span className="rarity-mark">{rarity.charAt(0).toUpperCase()}</span>}
      {note && <span className="tile-note">{note}</span>}
    </button>
  );
}
