import type { Setup } from '../../realms/setup.ts';
import { FIRST_SETUP, SetupFields, seatName } from '../realms/setup-fields.tsx';
import type { Offer } from './offers.ts';

export const realmsOffer: Offer<Setup> = {
  variant: FIRST_SETUP,
  VariantFields: ({ value, onChange }) => <SetupFields setup={value} onChange={onChange} />,
  seats: ({ players }) => players,
  roleOf: seatName,
  firstQuestion: 'Who starts?',
};
