import { lazy, type ReactNode } from 'react';
import { at } from '../../core/at.ts';
import type { DeckList } from '../../unlimited/decks/deck-list.ts';
import { FORMAT_IDS, FORMATS, type FormatId } from '../../unlimited/decks/formats.ts';
import { starters, twinSunsStarters } from '../../unlimited/decks/starters.ts';
import { seatsAt, settled, type Variant } from '../../unlimited/decks/variants.ts';
import { STARTER_TRILOGIES } from '../../unlimited/limited/starter-trilogies.ts';
import { isLimited, type LimitedVariant } from '../../unlimited/limited/variants.ts';
import type { Editing, Offer } from '../online/offers.ts';
import { DeckPicker } from './decks/deck-picker.tsx';
import { choiceOf, LIMITED_CHOICES, LimitedFields } from './limited/online/format-fields.tsx';

type AnyVariant = Variant | LimitedVariant;

function FormatField({ value, onChange, forEvent }: Editing<AnyVariant> & { forEvent?: boolean }): ReactNode {
  const choose = (choice: string): void => onChange(LIMITED_CHOICES[choice] ?? { format: choice as FormatId });
  return (
    <div className="online-fields">
      <label className="field">
        <span>Format</span>
        <select
          value={isLimited(value) ? choiceOf(value) : value.format}
          onChange={({ target }) => choose(target.value)}
        >
          {FORMAT_IDS.map((id) => (
            <option key={id} value={id}>
              {FORMATS[id].name}
              {id === 'open' && ' (any deck)'}
              {id === 'limited' && ' (bring a deck)'}
            </option>
          ))}
          {Object.keys(LIMITED_CHOICES).map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      </label>
      {isLimited(value) ? (
        <LimitedFields value={value} onChange={onChange} forEvent={forEvent} />
      ) : (
        <label className="field">
          <span>{forEvent ? 'Players at each table' : 'Players'}</span>
          <select
            value={seatsAt(value)}
            onChange={(event) => onChange(settled({ ...value, seats: Number(event.target.value) as 2 | 3 | 4 }))}
          >
            {(forEvent ? [2, 4] : [2, 3, 4]).map((seats) => (
              <option key={seats} value={seats}>
                {forEvent && seats === 4 ? '3 or 4' : seats}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

const TRILOGY = {
  name: 'trilogy',
  initial: STARTER_TRILOGIES,
  Field: lazy(async () => ({ default: (await import('./limited/online/trilogy-field.tsx')).TrilogyField })),
};

const sor = starters.filter(({ id }) => id.startsWith('sor-')).map(({ list }) => list);

const TWIN_SUNS = { name: 'twin-suns', initial: [at(twinSunsStarters, 0).list, at(twinSunsStarters, 2).list] } as const;

export const unlimitedOffer: Offer<AnyVariant, DeckList> = {
  variant: { format: 'open' },
  VariantFields: FormatField,
  seats: (variant) => (variant.format === 'draft' ? variant.seats : isLimited(variant) ? 2 : seatsAt(variant)),
  fixesLength: ({ format }) => format === 'trilogy' || format === 'draft',
  Stage: lazy(async () => ({ default: (await import('./limited/online/online-stage.tsx')).OnlineStage })),
  firstQuestion: 'Who starts with the initiative?',
  decks: {
    initial: [at(sor, 0), at(sor, 1)],
    areDealt: (variant) => isLimited(variant) && variant.format !== 'trilogy',
    severalFor: ({ format }) => (format === 'trilogy' ? TRILOGY : undefined),
    kindFor: ({ format }) => (format === 'twin-suns' ? TWIN_SUNS : undefined),
    Field: ({ variant, ...field }) => (
      <DeckPicker {...field} format={isLimited(variant) ? undefined : variant.format} />
    ),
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
