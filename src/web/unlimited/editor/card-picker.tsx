import { createContext, type ReactNode, useMemo } from 'react';
import { faceOf, playableCards, tokenCards } from '../../../unlimited/catalogue.ts';
import type { Facts } from '../../../unlimited/facts.ts';
import { CardSearch } from '../../cards/card-search.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { CardFace } from '../card/card-face.tsx';
import { listingOf, pool } from '../card-pool.tsx';

const isPilot = ({ id, type }: Facts): boolean => type === 'unit' && faceOf(id).canBeUpgrade;

const FITS = {
  leader: ({ type }) => type === 'leader',
  base: ({ type }) => type === 'base',
  ground: ({ type, arena }) => type === 'unit' && arena !== 'space',
  space: ({ type, arena }) => type === 'unit' && arena === 'space',
  captive: ({ type, token }) => type === 'unit' && !token,
  upgrade: (facts) => facts.type === 'upgrade' || isPilot(facts),
  pile: ({ type, token }) => ['unit', 'upgrade', 'event'].includes(type) && !token,
} satisfies Record<string, (facts: Facts) => boolean>;

export interface Wanted {
  readonly title: string;
  readonly kind: keyof typeof FITS;
  readonly take: (id: string) => void;
}

/** Opens the picker. */
export const PickContext = createContext<(wanted: Wanted) => void>(() => {});

const listings = new Map(pool.cards.map((card) => [card.id, card]));

export function CardPicker({ wanted, onClose }: { wanted: Wanted; onClose: () => void }): ReactNode {
  const cards = useMemo(
    () =>
      [...tokenCards, ...playableCards]
        .filter(FITS[wanted.kind])
        .map((facts) => listings.get(facts.id) ?? listingOf(facts)),
    [wanted.kind],
  );
  const take = ({ id }: { id: string }): void => {
    wanted.take(id);
    onClose();
  };
  return (
    <Dialog wide className="card-picker" title={wanted.title} onClose={onClose}>
      <CardSearch
        cards={cards}
        facets={pool.facets}
        onEnter={(card, event) => {
          // Focus goes back to the button that opened the picker, which this key would press again.
          event.preventDefault();
          take(card);
        }}
        keysHelp="↑ ↓ and Enter choose"
        tile={(card) => (
          <button type="button" className="card-button" aria-label={card.name} onClick={() => take(card)}>
            <CardFace id={card.id} />
          </button>
        )}
      />
    </Dialog>
  );
}
