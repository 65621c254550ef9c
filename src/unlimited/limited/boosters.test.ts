import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { factsOf } from '../decks/lookup.ts';
import { BOOSTER_SETS } from './booster-sets.ts';
import { draftableIn, openPack, rarityIn, readBoosterSet, sheetsOf } from './boosters.ts';
import { sealedPool, unpacked } from './pool.ts';

test.each(BOOSTER_SETS)('a pack of %s has its slots, and only cards that can be opened', (set) => {
  const random = Random.from(set);
  const openable = new Set(draftableIn(set));
  const rarity = (id) => rarityIn(set, factsOf(id));
  const packs = Array.from({ length: 150 }, () => openPack(set, random));
  const fits = ({ leader, base, cards }) =>
    cards.length === 14 &&
    factsOf(leader).type === 'leader' &&
    sheetsOf(set).bases.common.includes(base) &&
    [leader, ...cards].every((id) => openable.has(id)) &&
    new Set(cards.slice(0, 11)).size === 11 &&
    cards.slice(0, 11).every((id, slot) => rarity(id) === (slot < 9 ? 'common' : 'uncommon')) &&
    ['rare', 'legendary'].includes(rarity(cards[12]));
  expect(packs.filter((pack) => !fits(pack))).toEqual([]);
});

test.each([
  ['SOR', 1 / 8, 0.935, 0.777],
  ['LOF', 1 / 5, 0.92, 0.747],
  ['ASH', 1 / 5, 0.867, 0.83],
])('the slots of %s that vary keep to their odds', (set, legendary, thirdUncommon, commonFoil) => {
  const random = Random.from(set);
  const packs = Array.from({ length: 4000 }, () => openPack(set, random));
  const share = (cardOf, rarity) =>
    packs.filter((pack) => rarityIn(set, factsOf(cardOf(pack))) === rarity).length / packs.length;
  const errors = [
    share(({ leader }) => leader, 'rare') - 1 / 6,
    share(({ cards }) => cards[11], 'uncommon') - thirdUncommon,
    share(({ cards }) => cards[12], 'legendary') - legendary,
    share(({ cards }) => cards[13], 'common') - commonFoil,
  ];
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.02);
});

test('a reprint has the rarity of the set that it is opened in', () => {
  expect(draftableIn('SOR')).toContain('death-trooper');
  expect(draftableIn('SHD')).not.toContain('death-trooper');
  expect(sheetsOf('JTL').cards.common).toContain('prepare-for-takeoff');
});

test('a seed gives one pool, and a prerelease adds the two Special leaders to it', () => {
  const pool = sealedPool('SOR', 'a');
  expect(pool.cards).toHaveLength(96);
  expect(sealedPool('SOR', 'b')).not.toEqual(pool);
  expect(unpacked(sealedPool('SOR', 'a', true))).toEqual({
    packs: unpacked(pool).packs,
    promos: ['luke-skywalker-faithful-friend', 'darth-vader-dark-lord-of-the-sith'],
  });
});

test.each([
  ['ibh', 'IBH has no boosters: it is sold as two fixed decks.'],
  ['IC27', 'IC27 has no boosters for limited play'],
  ['constructor', 'There is no set "constructor".'],
])('%s is refused with the reason', (code, reason) => {
  expect(() => readBoosterSet(code)).toThrow(reason);
});
