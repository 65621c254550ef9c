import { randomBytes } from 'node:crypto';
import { capitalized } from '../core/text.ts';
import { shippedRatings } from '../table/shipped-ratings.ts';
import { factsOf, nameOf } from '../unlimited/decks/lookup.ts';
import { SET_RECORDS } from '../unlimited/decks/sets.ts';
import { meleeText, swudbDeck } from '../unlimited/decks/write.ts';
import { draftableIn, rarityIn, readBoosterSet } from '../unlimited/limited/boosters.ts';
import { suggestDeck } from '../unlimited/limited/build.ts';
import { poolAsList, sealedPool } from '../unlimited/limited/pool.ts';
import { ratingOf } from '../unlimited/limited/ratings.ts';
import { type OutputFlags, print } from './output.ts';

export interface PoolFlags extends OutputFlags {
  readonly prerelease?: boolean;
  readonly seed?: string;
  readonly build?: boolean;
}

/** The text is a list that the page and deck sites read, so the seed goes to standard error. */
export function reportPool(code: string, flags: PoolFlags): void {
  const set = readBoosterSet(code);
  const { seed = randomBytes(4).toString('hex'), prerelease = false } = flags;
  const pool = sealedPool(set, seed, prerelease);
  const list = flags.build ? suggestDeck(pool, shippedRatings()) : undefined;
  const json = { set, seed, prerelease, pool: pool.cards, ...(list && { deck: swudbDeck(list) }) };
  print(flags, json, () => {
    console.error(`${SET_RECORDS[set].name}, seed ${seed}`);
    const whole = poolAsList(pool);
    if (!list) return meleeText(whole);
    const spareHeads = whole.sideboard
      .map(({ id, count }) => ({ id, count: count - Number(id === list.base || list.leaders.includes(id)) }))
      .filter(({ count }) => count > 0);
    return meleeText({ ...list, sideboard: [...list.sideboard, ...spareHeads] });
  });
}

export function reportRatings(code: string, flags: OutputFlags): void {
  const set = readBoosterSet(code);
  const rows = draftableIn(set)
    .map((id) => ({ id, rating: ratingOf(shippedRatings(), set, id) }))
    .sort((a, b) => b.rating - a.rating);
  const line = ({ id, rating }: (typeof rows)[number]): string => {
    const facts = factsOf(id);
    const kind = capitalized(`${rarityIn(set, facts)} ${facts.type}`);
    return `${rating.toFixed(1).padStart(6)}  ${kind.padEnd(18)} ${nameOf(id)}`;
  };
  print(flags, rows, () =>
    ['Rating  (points of winning chance, against the average card or leader)', ...rows.map(line)].join('\n'),
  );
}
