import type { Setup } from '../../realms/setup.ts';
import type { Offer } from '../online/offers.ts';
import { FIRST_SETUP } from './line-up.ts';
import { SetupFields, seatName } from './setup-fields.tsx';

export const realmsOffer: Offer<Setup> = {
  variant: FIRST_SETUP,
  VariantFields: ({ value, onChange }) => <SetupFields setup={value} onChange={onChange} />,
  seats: ({ players }) => players,
  roleOf: seatName,
  firstQuestion: 'Who starts?',
};
