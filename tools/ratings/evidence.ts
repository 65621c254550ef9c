/** Self-play with sealed pools, and what each game tells about its cards. */
import { chanceOf } from '../../src/bots/network/network.ts';
import type { Evaluator } from '../../src/bots/search/evaluator.ts';
import { bestOf, linesFor, optionOf } from '../../src/bots/search/one-move.ts';
import { at } from '../../src/core/at.ts';
import type { Bot } from '../../src/core/decision.ts';
import { playOut } from '../../src/core/playout.ts';
import { Random } from '../../src/core/random.ts';
import { unlimitedGame } from '../../src/table/games/unlimited.ts';
import { definitionOf } from '../../src/unlimited/cards/pool.ts';
import type { DeckList } from '../../src/unlimited/decks/deck-list.ts';
import { toDeck } from '../../src/unlimited/decks/to-deck.ts';
import type { BoosterSet } from '../../src/unlimited/limited/booster-sets.ts';
import { draftableIn, sheetsOf } from '../../src/unlimited/limited/boosters.ts';
import { buildDeck } from '../../src/unlimited/limited/build.ts';
import { deckCardsIn, sealedPool } from '../../src/unlimited/limited/pool.ts';
import { type Appraisal, appraisalOf, type Ratings } from '../../src/unlimited/limited/ratings.ts';
import { idOf } from '../../src/unlimited/rules/card.ts';
import { type Game, sideOf } from '../../src/unlimited/rules/state.ts';
import type { Unlimited } from '../../src/unlimited/unlimited.ts';
import { probe, type Readings } from './probes.ts';

export interface Batch {
  readonly set: BoosterSet;
  readonly seed: string;
  readonly games: number;
  readonly ratings: Ratings;
}

export interface PlayedSide {
  readonly leader: string;
  readonly base: string;
  /** The opening hand and each round's two cards. What an ability draws is to that ability's credit. */
  readonly drawn: string[];
}

/** Seat 0 starts, and the numbers are its winning chance in points, less 50. */
export interface PlayedGame {
  readonly sides: readonly PlayedSide[];
  /** As the network saw it before the first action. */
  readonly opening: number;
  /** Half the result, half the network's view of the last rounds, which tells a close game from a rout. */
  readonly outcome: number;
}

export interface Evidence {
  readonly set: BoosterSet;
  readonly games: readonly PlayedGame[];
  readonly readings: Readings;
}

/** Builders misjudge each card by up to so many points, so that doubtful cards are played too. */
const WHIM = 5;
/** Rares are dealt into each pool beyond what packs hold, or they would be seen too seldom. */
const EXTRA_RARES = 8;
/** Building two decks takes as long as a game. */
const GAMES_A_PAIR = 4;
/** Each game is probed in one of these rounds, if it lasts so long. */
const PROBED_ROUNDS = 10;
const LAST_ROUNDS = 3;

const oneOf = <T>(items: readonly T[], random: Random): T => at(items, random.below(items.length));

/** Every leader is played alike often, whatever its rarity or rating. */
function trialDeck(set: BoosterSet, ratings: Ratings, random: Random): DeckList {
  const { leaders, bases, cards } = sheetsOf(set);
  const draftable = new Set(draftableIn(set));
  const rares = [...cards.rare, ...cards.legendary, ...cards.special].filter((id) => draftable.has(id));
  const opened = deckCardsIn(sealedPool(set, `${random.below(2 ** 30)}`));
  random.shuffle(opened);
  const pool = { set, cards: opened.map((id, place) => (place < EXTRA_RARES ? oneOf(rares, random) : id)) };
  const sound = appraisalOf(ratings, set);
  const whims = new Map([...pool.cards, ...bases.common].map((id) => [id, (WHIM * (random.below(201) - 100)) / 100]));
  const whimsical: Appraisal = {
    rating: (id) => whims.get(id) ?? 0,
    worth: (id, command) => sound.worth(id, command) + (whims.get(id) ?? 0),
  };
  const leader = oneOf([...leaders.common, ...leaders.rare, ...leaders.special], random);
  const base = bases.rare.length > 0 && random.below(4) === 0 ? oneOf(bases.rare, random) : undefined;
  return buildDeck(pool, whimsical, { leader, base });
}

/** It looks one move ahead at the policy's few favourites. Ratings gain more from many games than from `normal`'s care. */
const hastyBot = (evaluator: Evaluator<Unlimited>): Bot<Unlimited> => ({
  looksAhead: true,
  choose(decision, chance) {
    const [first, second] = evaluator.choices(decision.state, decision.question);
    if (!second) return first?.option ?? 0;
    const lines = linesFor(evaluator, decision, chance, { lines: 4, shortfall: 2 }, 1);
    return optionOf(bestOf(lines, ({ value, shortfall }) => value - 0.05 * shortfall));
  },
});

export function playBatch({ set, seed, games, ratings }: Batch): Evidence {
  const { rules } = unlimitedGame;
  const evaluator = unlimitedGame.evaluator();
  const bot = hastyBot(evaluator);
  const random = Random.from(`${set} ${seed}`);
  const cards = deckCardsIn({ set, cards: draftableIn(set) }).flatMap((id) => definitionOf(id) ?? []);
  const readings: Readings = {};
  const lead = (game: Game): number => 50 * (chanceOf(evaluator.value(game, 0)) - chanceOf(evaluator.value(game, 1)));

  let lists: DeckList[] = [];
  const play = (number: number): PlayedGame => {
    lists = number % GAMES_A_PAIR === 0 ? [0, 1].map(() => trialDeck(set, ratings, random)) : lists.toReversed();
    const decks = lists.map(toDeck);
    const sides: PlayedSide[] = decks.map(({ leader, base }) => ({ leader, base, drawn: [] }));
    const game = rules.start({ decks, first: 0, secretLists: [set] });
    const probedRound = 1 + random.below(PROBED_ROUNDS);
    const leads: number[] = [];
    let probed: Game | undefined;
    game.onEnteringHand = (card) => {
      if (game.phase === 'regroup') at(sides, card.owner).drawn.push(idOf(card));
    };
    const { winners } = playOut(rules, game, [bot, bot], `${set} ${seed} ${number}`, () => {
      if (game.result || game.next !== 'action') return;
      if (leads.length === 0)
        for (const [seat, { hand, resources }] of game.sides.entries())
          at(sides, seat).drawn.push(...[...hand, ...resources].map(idOf));
      if (leads.length < game.round) leads.push(lead(game));
      const { hand, ready, resources } = sideOf(game, game.active);
      const isFresh = game.round === probedRound && hand.length > 0 && ready === resources.length;
      if (isFresh && (!probed || random.below(2) === 0)) probed = rules.copy(game);
    });
    if (probed) probe(evaluator, probed, at(lists, probed.active), cards, random, readings);
    const result = winners.length === 1 ? 50 - 100 * at(winners, 0) : 0;
    const late = leads.slice(-LAST_ROUNDS);
    const outcome = (result + late.reduce((sum, each) => sum + each, 0) / late.length) / 2;
    return { sides, opening: at(leads, 0), outcome };
  };
  return { set, games: Array.from({ length: games }, (_, number) => play(number)), readings };
}
