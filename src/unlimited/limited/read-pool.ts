/** Reads a real pool, in any form that a deck list may have. */
import { InputError } from '../../core/input-error.ts';
import { factsById } from '../cards/all-facts.ts';
import { LARGEST_INPUT, MOST_CARDS, MOST_COPIES } from '../decks/deck-list.ts';
import { factsOf, nearestCards } from '../decks/lookup.ts';
import { identify } from '../decks/read/identify.ts';
import { type Mention, type ParsedDeck, problemAt } from '../decks/read/parsed-deck.ts';
import { plain } from '../decks/read/plain.ts';
import { recognise } from '../decks/read/recognise.ts';
import type { Picks, ReadProblem } from '../decks/read-deck.ts';
import type { Facts } from '../facts.ts';
import { BOOSTER_SETS, type BoosterSet } from './booster-sets.ts';
import { rarityIn } from './boosters.ts';
import type { Pool } from './pool.ts';

/** Looking for near names is slow, and a file with so many faults is not a pool. */
const MOST_PROBLEMS = 100;

export interface PoolReading {
  /** All that could be read, even when there are errors. */
  readonly pool: Pool;
  readonly problems: readonly ReadProblem[];
}

/** The set that holds the most of these cards; the newest, of equals. */
function likelySet(cards: readonly Facts[]): BoosterSet {
  const held = BOOSTER_SETS.map((set) => cards.filter((facts) => rarityIn(set, facts)).length);
  return BOOSTER_SETS[held.lastIndexOf(Math.max(...held))] as BoosterSet;
}

function cardMeant(mention: Mention, set: BoosterSet, picks: Picks | undefined): Facts | ReadProblem {
  const { count } = mention;
  if (!Number.isInteger(count) || count < 0 || count > MOST_COPIES)
    return problemAt('error', mention, `needs a count that is a whole number from 1 to ${MOST_COPIES}.`);
  if (count === 0) return problemAt('warning', mention, 'has a count of 0 and was left out.');
  const found =
    factsById.get(picks?.get(mention.text) ?? '') ?? identify({ set, ...asPoolCard(mention) }, nearestCards);
  return 'token' in found && found.token ? problemAt('warning', mention, 'is a token and was left out.') : found;
}

/** A pool's leaders and bases may stand under any heading. */
const asPoolCard = ({ set, section, ...mention }: Mention): Mention => ({
  ...mention,
  ...(set && { set }),
  section: section === 'sideboard' ? undefined : section,
});

function assemble({ mentions, problems: unread }: ParsedDeck, picks: Picks | undefined): PoolReading {
  // The cards that are plain tell the set, and the set settles a title that several cards have.
  const sure = mentions.map((mention) => identify(mention, () => [])).filter((found) => 'id' in found);
  const set = likelySet(sure);
  const problems = unread.slice(0, MOST_PROBLEMS);
  const cards: string[] = [];
  for (const mention of mentions) {
    if (problems.length >= MOST_PROBLEMS) throw new InputError(`Reading stopped after ${MOST_PROBLEMS} problems.`);
    const found = cardMeant(mention, set, picks);
    if ('severity' in found) problems.push(found);
    else cards.push(...Array<string>(mention.count).fill(found.id));
    if (cards.length > MOST_CARDS)
      throw new InputError(`This has more than ${MOST_CARDS} cards, so it is a collection and not a pool.`);
  }
  if (cards.length + problems.length === 0) throw new InputError('There are no cards in this list.');
  if (cards.length > 0 && !cards.some((id) => factsOf(id).type === 'leader'))
    problems.push({ severity: 'error', message: 'The pool has no leader. Add those that you opened.' });
  return { pool: { set, cards }, problems: problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

/** Bad input is answered with problems, never with an exception. */
export function readPool(input: string, picks?: Picks): PoolReading {
  try {
    if (input.length > LARGEST_INPUT) throw new InputError('This is over 256 KB, which is too large for a pool.');
    const found = recognise(plain(input), Infinity);
    if ('mentions' in found) return assemble(found, picks);
    throw new InputError(`This is a link to ${found.site}, not a list. Export the pool there, and paste it.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { pool: { set: likelySet([]), cards: [] }, problems: [{ severity: 'error', message: error.message }] };
  }
}
