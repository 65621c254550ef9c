import { lazy, type ReactNode } from 'react';
import { at } from '../../core/at.ts';
import type { DeckList } from '../../unlimited/decks/deck-list.ts';
import { FORMAT_IDS, FORMATS, type FormatId } from '../../unlimited/decks/formats.ts';
import { starters, twinSunsStarters } from '../../unlimited/decks/starters.ts';
import { seatsAt, settled, type Variant } from '../../unlimited/decks/variants.ts';
import type { Editing, Offer } from '../online/offers.ts';
import { DeckPicker } from './decks/deck-picker.tsx';

function FormatField({ value, onChange }: Editing<Variant>): ReactNode {
  return (
    <div className="online-fields">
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
      <label className="field">
        <span>Players</span>
        <select
          value={seatsAt(value)}
          onChange={(event) => onChange(settled({ ...value, seats: Number(event.target.value) as 2 | 3 | 4 }))}
        >
          {[2, 3, 4].map((seats) => (
            <option key={seats}>{seats}</option>
          ))}
        </select>
      </label>
    </div>
  );
}

const sor = starters.filter(({ id }) => id.startsWith('sor-')).map(({ list }) => list);

const TWIN_SUNS = { name: 'twin-suns', initial: [at(twinSunsStarters, 0).list, at(twinSunsStarters, 2).list] } as const;

export const unlimitedOffer: Offer<Variant, DeckList> = {
  variant: { format: 'open' },
  VariantFields: FormatField,
  seats: seatsAt,
  firstQuestion: 'Who starts with the initiative?',
  decks: {
    initial: [at(sor, 0), at(sor, 1)],
    kindFor: ({ format }) => (format === 'twin-suns' ? TWIN_SUNS : undefined),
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
