/** The settings of Sealed, Draft and Trilogy in the form for a new table. It loads no card table. */
import type { ReactNode } from 'react';
import { MOST_DRAFTERS, NEWEST_SET } from '../../../../unlimited/limited/booster-sets.ts';
import type { LimitedVariant } from '../../../../unlimited/limited/variants.ts';
import type { Editing } from '../../../online/offers.ts';
import { CardsSelect, SeatsSelect, SetSelect } from '../selects.tsx';

/** By their names in the list of formats. */
export const LIMITED_CHOICES: Readonly<Record<string, LimitedVariant>> = {
  Sealed: { format: 'sealed', set: NEWEST_SET, prerelease: false },
  Prerelease: { format: 'sealed', set: NEWEST_SET, prerelease: true },
  Draft: { format: 'draft', set: NEWEST_SET, seats: MOST_DRAFTERS },
  Trilogy: { format: 'trilogy', cards: 'premier' },
};

export function choiceOf(variant: LimitedVariant): string {
  if (variant.format === 'sealed') return variant.prerelease ? 'Prerelease' : 'Sealed';
  return variant.format === 'trilogy' ? 'Trilogy' : 'Draft';
}

export function LimitedFields({
  value,
  onChange,
  forEvent,
}: Editing<LimitedVariant> & { forEvent?: boolean | undefined }): ReactNode {
  if (value.format === 'trilogy')
    return <CardsSelect value={value.cards} onChange={(cards) => onChange({ ...value, cards })} />;
  return (
    <>
      <SetSelect value={value.set} onChange={(set) => onChange({ ...value, set })} />
      {value.format === 'draft' && !forEvent && (
        <SeatsSelect value={value.seats} onChange={(seats) => onChange({ ...value, seats })} />
      )}
    </>
  );
}
