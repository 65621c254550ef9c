/** The kinds of card that an effect can be limited to. */
import { listed } from '../../core/text.ts';
import { type Factions, type Filter, factionNames } from '../card.ts';

export const anyCard: Filter = { noun: 'card', fits: () => true };
export const aShip: Filter = { noun: 'ship', fits: (card) => card.type === 'ship' };
export const aBase: Filter = { noun: 'base', fits: (card) => card.isBase };
export const aShipOrBase: Filter = { noun: 'ship or base', fits: (card) => card.type === 'ship' || card.isBase };

export const costing = (most: number, filter = anyCard): Filter => ({
  noun: `${filter.noun} costing ${most} or less`,
  fits: (card) => card.cost <= most && filter.fits(card),
});

export const ofFactions = (factions: Factions): Filter => ({
  noun: `${listed(factionNames(factions), 'or')} card`,
  fits: (card) => (card.factions & factions) !== 0,
});
