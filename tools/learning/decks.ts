/** The Unlimited decks that the bots train on, and those kept back to judge them by. */
import { at } from '../../src/core/at.ts';
import type { Random } from '../../src/core/random.ts';
import { definitionOf, playableDefinitions } from '../../src/unlimited/cards/pool.ts';
import { copiesOf } from '../../src/unlimited/decks/deck-list.ts';
import { mainDeckOf, starters } from '../../src/unlimited/decks/starters.ts';
import type { Aspect, Facts, SetCode } from '../../src/unlimited/facts.ts';
import { TOURNAMENT_ROWS } from '../../src/unlimited/field/tournament-rows.ts';
import type { Deck } from '../../src/unlimited/setup.ts';
import { deckMaker } from '../soak/random-decks.ts';

/** No tournament list that is trained on has one of these leaders. */
const KEPT_BACK = /bossk|piett|dedra|hemlock|kazuda|tarfful|wicket|greef/;

const tournament = Object.entries(TOURNAMENT_ROWS).map(([name, row]) => ({
  name,
  deck: { leader: at(row.leaders, 0), base: row.base, cards: copiesOf(mainDeckOf(row)) },
}));

export const tournamentDeck = (name: string): Deck =>
  at(
    tournament.filter((list) => list.name === name),
    0,
  ).deck;

export const keptBack: readonly Deck[] = tournament.filter(({ name }) => KEPT_BACK.test(name)).map(({ deck }) => deck);
const studied = tournament.filter(({ name }) => !KEPT_BACK.test(name)).map(({ deck }) => deck);
const boxed = starters.map(({ deck }) => deck);

const pool = playableDefinitions.map(({ facts }) => facts);
const drawn = pool.filter(({ type }) => type !== 'leader' && type !== 'base');
const leaders = pool.filter(({ type }) => type === 'leader');
const plainBases = pool.filter(({ type, rarity }) => type === 'base' && rarity === 'common');
const played = drawn.filter(({ id }) => studied.some(({ cards }) => cards.includes(id)));
const randomDeck = deckMaker(pool, []);

export const pick = <T>(items: readonly T[], random: Random): T => at(items, random.below(items.length));

const iconsOf = (...ids: string[]): Aspect[] => ids.flatMap((id) => definitionOf(id)?.facts.aspects ?? []);
const fits =
  (icons: readonly Aspect[]) =>
  (card: Facts): boolean =>
    card.aspects.every((aspect) => icons.includes(aspect));

/**
 * With a few cards changed for others of its aspects, and sometimes its leader, so that a card is not taken for the
 * sign of a good deck.
 */
function varied(deck: Deck, random: Random): Deck {
  const isFitting = fits(iconsOf(deck.leader, deck.base));
  const fitting = [drawn.filter(isFitting), played.filter(isFitting)].filter(({ length }) => length > 0);
  const colours = `${iconsOf(deck.leader)}`;
  const alike = leaders.filter(({ aspects }) => `${aspects}` === colours);
  const share = random.below(3);
  return {
    leader: random.below(7) === 0 ? pick(alike, random).id : deck.leader,
    base: deck.base,
    cards: deck.cards.map((id) => (random.below(10) < share ? pick(pick(fitting, random), random).id : id)),
  };
}

const SEALED_SIZE = 30;

/** Single cards of one set, mostly units, and nearly all within their aspects. */
function sealedLike(set: SetCode, random: Random): Deck {
  const leader = pick(
    leaders.filter((card) => card.set === set),
    random,
  ).id;
  const base = pick(plainBases, random).id;
  const ofSet = drawn.filter((card) => card.set === set);
  const fitting = ofSet.filter(fits(iconsOf(leader, base)));
  const cards: string[] = [];
  while (cards.length < SEALED_SIZE) {
    const card = pick(random.below(15) === 0 ? ofSet : fitting, random);
    if (card.type === 'unit' || random.below(2) === 0) cards.push(card.id);
  }
  return { leader, base, cards };
}

/** Two decks of about one strength. Some are mirror matches, in which only the play can decide. */
export function trainingPair(random: Random): Deck[] {
  const kind = random.below(20);
  const { set } = pick(leaders, random);
  const deck = (): Deck => {
    if (kind < 4) return kind < 1 ? randomDeck(random) : sealedLike(set, random);
    return varied(pick(kind < 5 ? boxed : studied, random), random);
  };
  const first = deck();
  return [first, random.below(8) === 0 ? first : deck()];
}
