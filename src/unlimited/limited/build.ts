/** Builds the best deck that a pool allows, by the cards' ratings and the shape that a deck needs. */
import { InputError } from '../../core/input-error.ts';
import { type DeckList, EMPTY_LIST } from '../decks/deck-list.ts';
import { leastCards } from '../decks/legality.ts';
import { factsOf } from '../decks/lookup.ts';
import { type Command, priceOf } from '../decks/statistics.ts';
import { basesFor, deckCardsIn, entriesOf, leadersIn, type Pool, withRestOf } from './pool.ts';
import { type Appraisal, appraisalOf, type Ratings, SHARE_DRAWN } from './ratings.ts';
import { Shape } from './shape.ts';

const USUAL_SIZE = 30;

interface Build extends Command {
  readonly cards: readonly string[];
  readonly score: number;
}

/** What the player has settled, and the builder must keep. */
export interface Settled {
  readonly leader?: string | undefined;
  readonly base?: string | undefined;
}

/** Takes the card that adds the most, again and again. A pool that is too small gives all that it has. */
function fill(ids: readonly string[], leader: string, base: string, appraisal: Appraisal): Build {
  const command = { leaders: [leader], base };
  const size = leastCards(base, 'limited');
  const left = ids.map((id) => {
    const facts = factsOf(id);
    return { facts, price: priceOf(facts, command), worth: appraisal.worth(id, command) };
  });
  const shape = new Shape(size);
  const cards: string[] = [];
  let points = -shape.mostPoints;
  while (cards.length < size && left.length > 0) {
    const gains = left.map(({ facts, price, worth }) => worth + shape.fit(facts, price));
    const most = Math.max(...gains);
    for (const { facts, price } of left.splice(gains.indexOf(most), 1)) {
      shape.add(facts, price);
      cards.push(facts.id);
    }
    points += most;
  }
  // A game draws as many cards from a large deck as from a small one.
  const score = appraisal.rating(leader) + appraisal.rating(base) + (SHARE_DRAWN * USUAL_SIZE * points) / size;
  return { ...command, cards, score };
}

export function buildDeck(pool: Pool, appraisal: Appraisal, { leader, base }: Settled = {}): DeckList {
  const ids = deckCardsIn(pool);
  const allowed = basesFor(pool);
  const filled = allowed.filter((each) => leastCards(each, 'limited') <= ids.length);
  const bases = base ? [base] : filled.length > 0 ? filled : allowed;
  const builds = (leader ? [leader] : leadersIn(pool)).flatMap((one) =>
    bases.map((other) => fill(ids, one, other, appraisal)),
  );
  const [best] = builds.sort((a, b) => b.score - a.score);
  if (!best) throw new InputError('The pool has no leader.');
  const main = entriesOf(best.cards).sort((a, b) => factsOf(a.id).cost - factsOf(b.id).cost);
  return withRestOf(pool, { ...EMPTY_LIST, leaders: best.leaders, base: best.base, main });
}

export const suggestDeck = (pool: Pool, ratings: Ratings, settled?: Settled): DeckList =>
  buildDeck(pool, appraisalOf(ratings, pool.set), settled);
