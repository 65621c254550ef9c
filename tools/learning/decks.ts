/** The Unlimited decks that the bots train on, and those kept back to judge them by. */
import { at } from '../../src/core/at.ts';
import type { Random } from '../../src/core/random.ts';
import { definitionOf, playableDefinitions } from '../../src/unlimited/cards/pool.ts';
import { copiesOf } from '../../src/unlimited/decks/deck-list.ts';
import { mainDeckOf, starters } from '../../src/unlimited/decks/starters.ts';
import type { Deck } from '../../src/unlimited/setup.ts';
import { deckMaker } from '../soak/random-decks.ts';
import { TOURNAMENT_ROWS } from './tournament-rows.ts';

/** No list that is trained on has one of these leaders. */
const KEPT_BACK = /bossk|piett|dedra|hemlock|kazuda|tarfful|wicket|greef/;

const tournament = Object.entries(TOURNAMENT_ROWS).map(([name, row]) => ({
  name,
  deck: { leader: at(row.leaders, 0), base: row.base, cards: copiesOf(mainDeckOf(row)) },
}));

export const keptBack: readonly Deck[] = tournament.filter(({ name }) => KEPT_BACK.test(name)).map(({ deck }) => deck);
const studied = tournament.filter(({ name }) => !KEPT_BACK.test(name)).map(({ deck }) => deck);
const boxed = starters.map(({ deck }) => deck);

const pool = playableDefinitions.map(({ facts }) => facts);
const drawn = pool.filter(({ type }) => type !== 'leader' && type !== 'base');
const randomDeck = deckMaker(pool, []);

export const pick = <T>(items: readonly T[], random: Random): T => at(items, random.below(items.length));

/** With a few cards changed for others of its aspects, so that a card is not taken for the sign of a good deck. */
function varied(deck: Deck, random: Random): Deck {
  const icons = [deck.leader, deck.base].flatMap((id) => definitionOf(id)?.facts.aspects ?? []);
  const fitting = drawn.filter(({ aspects }) => aspects.every((aspect) => icons.includes(aspect)));
  const share = random.below(3);
  return { ...deck, cards: deck.cards.map((id) => (random.below(10) < share ? pick(fitting, random).id : id)) };
}

/** Two decks of about one strength. Some are mirror matches, in which only the play can decide. */
export function trainingPair(random: Random): Deck[] {
  const kind = random.below(10);
  const deck = (): Deck => (kind < 2 ? randomDeck(random) : varied(pick(kind < 3 ? boxed : studied, random), random));
  const first = deck();
  return [first, random.below(5) === 0 ? first : deck()];
}
