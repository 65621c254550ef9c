import type { ReactNode } from 'react';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { isLimited } from '../../../../unlimited/limited/variants.ts';
import type { Editing } from '../../../online/offers.ts';
import { DeckTrio } from '../trilogy/deck-trio.tsx';

export function TrilogyField({
  variant,
  ...field
}: Editing<readonly DeckList[]> & { label: string; variant: unknown }): ReactNode {
  return isLimited(variant) && variant.format === 'trilogy' && <DeckTrio {...field} cards={variant.cards} />;
}
