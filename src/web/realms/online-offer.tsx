import type { Setup } from '../../realms/setup.ts';
import type { Offer } from '../online/offers.ts';
import { FIRST_SETUP } from './line-up.ts';
import { SetupFields, seatName } from './setup-fields.tsx';

export const realmsOffer: Offer<Setup> = {
  variant: FIRST_SETUP,
  VariantFields: ({ value, onChange, forEvent }) => (
    <SetupFields setup={value} onChange={onChange} keepsFormat={forEvent} />
  ),
  seats: ({ players }) => players,
  isCooperative: ({ challenge }) => challenge !== undefined,
  roleOf: seatName,
  hasTeams: ({ format }) => format === 'hydra' || format === 'emperor',
  concedeWarning(setup, seat) {
    const isVital =
      setup.format === 'hydra' || (setup.format === 'emperor' && seatName(setup, seat)?.includes('Emperor'));
    return isVital
      ? 'This ends the game for your whole team, which loses. If you just leave, they can let a bot take your seat.'
      : undefined;
  },
  firstQuestion: 'Who starts?',
};
