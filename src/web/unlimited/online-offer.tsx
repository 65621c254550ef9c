import { lazy, type ReactNode } from 'react';
import { at } from '../../core/at.ts';
import type { DeckList } from '../../unlimited/decks/deck-list.ts';
import { FORMAT_IDS, FORMATS, type FormatId } from '../../unlimited/decks/formats.ts';
import { starters } from '../../unlimited/decks/starters.ts';
import type { Editing, Offer } from '../online/offers.ts';
import { DeckPicker } from './decks/deck-picker.tsx';

interface Variant {
  readonly format: FormatId;
}

function FormatField({ value, onChange }: Editing<Variant>): ReactNode {
  return (
    <label className="field">
      <span>Format</span>
      <select value={value.format} onChange={(event) => onChange({ format: event.target.value as FormatId })}>
        {FORMAT_IDS.map((id) => (
          <option key={id} value={id}>
            {FORMATS[id].name}
            {id === 'open' && ' (any deck)'}
          </option>
        ))}
      </select>
    </label>
  );
}

const sor = starters.filter(({ id }) => id.startsWith('sor-')).map(({ list }) => list);

export const unlimitedOffer: Offer<Variant, DeckList> = {
  variant: { format: 'open' },
  VariantFields: FormatField,
  seats: () => 2,
  firstQuestion: 'Who starts with the initiative?',
  decks: {
    initial: [at(sor, 0), at(sor, 1)],
    Field: ({ variant, ...field }) => <DeckPicker {...field} format={variant.format} />,
    Sideboard: lazy(async () => ({ default: (await import('./decks/sideboard.tsx')).Sideboard })),
    List: lazy(async () => ({ default: (await import('./decks/fixed-list.tsx')).FixedList })),
    async latest(list) {
      const namesakes = (await import('./decks/library/store.ts'))
        .current()
        .decks.filter((deck) => deck.list.name === list.name);
      return (namesakes.length === 1 && namesakes[0]?.list) || list;
    },
    write: async (list) => (await import('../../unlimited/decks/write.ts')).swudbJson(list),
  },
};
