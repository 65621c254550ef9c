/** Adds Sealed, Draft and Trilogy to Unlimited's other formats. */
import { z } from 'zod';
import { InputError } from '../../core/input-error.ts';
import { check } from '../../protocol/requests.ts';
import { FORMATS } from '../../unlimited/decks/formats.ts';
import { FEWEST_DRAFTERS, MOST_DRAFTERS } from '../../unlimited/limited/booster-sets.ts';
import { readBoosterSet } from '../../unlimited/limited/boosters.ts';
import { isLimited, type LimitedVariant } from '../../unlimited/limited/variants.ts';
import type { OnlineGame } from './online-game.ts';
import { building } from './stages/building.ts';
import { drafting } from './stages/drafting.ts';
import { readTrilogyDecks, trilogy } from './stages/trilogy.ts';
import type { Staging } from './staging.ts';

const set = z.string().transform(readBoosterSet);
const seats = `A draft has ${FEWEST_DRAFTERS} to ${MOST_DRAFTERS} seats.`;
const schema = z.discriminatedUnion('format', [
  z.strictObject({ format: z.literal('sealed'), set, prerelease: z.boolean().default(false) }),
  z.strictObject({
    format: z.literal('draft'),
    set,
    seats: z.int().min(FEWEST_DRAFTERS, seats).max(MOST_DRAFTERS, seats),
  }),
  z.strictObject({ format: z.literal('drafted'), set }),
  z.strictObject({ format: z.literal('trilogy'), cards: z.enum(['premier', 'eternal']) }),
]);

function labelOf(variant: LimitedVariant): string {
  switch (variant.format) {
    case 'sealed':
      return `${variant.set} ${variant.prerelease ? 'Prerelease' : 'Sealed'}`;
    case 'draft':
      return `${variant.set} Draft`;
    case 'drafted':
      return `${variant.set} Draft match`;
    case 'trilogy':
      return `Trilogy, ${FORMATS[variant.cards].name}`;
  }
}

function stagingOf(variant: LimitedVariant): Staging {
  if (variant.format === 'draft') return drafting(variant.set);
  if (variant.format === 'trilogy') return trilogy(variant.cards);
  return building(variant.set, variant.format === 'sealed' && variant.prerelease);
}

export const withLimited = (others: OnlineGame): OnlineGame => ({
  ...others,
  readVariant(json) {
    if (!isLimited(json)) return others.readVariant(json);
    const variant = check(schema, json, 'The format');
    const label = labelOf(variant);
    if (variant.format === 'trilogy') return { variant, label, seats: 2, bestOf: 3 };
    return variant.format === 'draft'
      ? { variant, label, seats: variant.seats, bestOf: 1 }
      : { variant, label, seats: 2 };
  },
  readDeck(variant, json, before) {
    if (!isLimited(variant)) return others.readDeck(variant, json, before);
    if (variant.format === 'drafted') throw new InputError('A match with drafted cards is opened from its draft.');
    // The server opens the packs, so whatever a player sends is of no account.
    return variant.format === 'trilogy' ? readTrilogyDecks(variant.cards, json) : null;
  },
  staging: (variant) => (isLimited(variant) ? stagingOf(variant) : undefined),
});
