/** What a bot expects of a deck whose list it has not seen: the cards of some sets that suit its leader and base. */
import { playableDefinitions } from '../cards/pool.ts';
import { setOfCode } from '../decks/lookup.ts';
import { type Command, unmatchedAspects } from '../decks/statistics.ts';
import type { Rarity, SetCode } from '../facts.ts';
import type { Definition } from '../rules/definition.ts';
import { featuresOf } from '../rules/setup.ts';
import type { Game } from '../rules/state.ts';

/** About how often one card of each rarity is opened. Constructed decks, of many sets, take all alike. */
const COPIES: Readonly<Record<Rarity, number>> = {
  common: 6,
  uncommon: 3,
  rare: 1,
  legendary: 1,
  special: 1,
  token: 0,
};

const cardsOf = (sets: readonly SetCode[]): Definition[] =>
  playableDefinitions.filter(
    ({ facts: { type, code, reprints } }) =>
      type !== 'leader' &&
      type !== 'base' &&
      [code, ...reprints].some((each) => sets.includes(setOfCode(each) as SetCode)),
  );

function likelyCards(cards: readonly Definition[], command: Command, isLimited: boolean): Definition[] {
  const likely = cards.flatMap((card) => {
    const { facts } = card;
    const icons = unmatchedAspects(facts, command).length;
    if (!isLimited) return icons === 0 ? [card] : [];
    // A pool is seldom deep enough to do without a few units that pay the penalty.
    if (icons === 1 && facts.type === 'unit' && facts.rarity === 'common') return [card];
    return icons === 0 ? Array<Definition>(COPIES[facts.rarity]).fill(card) : [];
  });
  return likely.length > 0 ? likely : [...cards];
}

/** From now on, bots imagine the other deck's unseen cards from these sets and not from its list. */
export function keepListsSecret(game: Game, sets: readonly SetCode[]): void {
  const cards = cardsOf(sets);
  const likely = game.sides.map(({ leaders, base }) => {
    const command = { leaders: leaders.map(({ definition }) => definition.facts.id), base: base.definition.facts.id };
    return likelyCards(cards, command, sets.length === 1);
  });
  // Whatever is imagined must work, though neither deck holds its like.
  const [own, theirs] = [game.features, featuresOf(cards)];
  game.features = {
    ...own,
    offBoard: own.offBoard || theirs.offBoard,
    inDeck: own.inDeck || theirs.inDeck,
    plot: own.plot || theirs.plot,
    secretLists: { sets, likely },
  };
}
