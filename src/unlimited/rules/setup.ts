/** Set-up (5.2.1). */

import { at } from '../../core/at.ts';
import { emptyList, gather } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { does } from '../../core/text.ts';
import type { SetupRule } from './ability.ts';
import { newCard } from './card.ts';
import { draw } from './card-flow.ts';
import { standInFor } from './deck-cards.ts';
import type { Definition } from './definition.ts';
import { Facet } from './facets.ts';
import { Keyword } from './keywords.ts';
import { ask, seatWord, type Word } from './questions.ts';
import { refresh } from './refresh.ts';
import { resourceFromHands } from './round.ts';
import { TWO_PLAYERS } from './rulesets.ts';
import { type Features, type Game, newGame, newSide, seatsFrom, sideOf } from './state.ts';
import { move, shuffleDeck } from './zones.ts';

const OPENING_HAND = 6;
const OPENING_RESOURCES = 2;
const KEEP: Word = { key: 'keep', label: 'Keep this hand' };
const MULLIGAN: Word = { key: 'mulligan', label: 'Mulligan' };

export interface DefinedDeck {
  readonly base: Definition;
  readonly leaders: readonly Definition[];
  readonly cards: readonly Definition[];
}

export function featuresOf(cards: readonly Definition[]): Features {
  return {
    offBoard: cards.some(({ front }) => front.printed.offBoard),
    inDeck: cards.some(({ front }) => front.printed.abilities.some(({ zone }) => zone === 'anywhere')),
    plot: cards.some(({ front }) => (front.printed.keywords & Keyword.Plot) !== 0),
  };
}

/** Bases and leaders are in play; the decks are dealt by the first step. */
export function openGame(decks: readonly DefinedDeck[], opening: Game['opening'] = {}, ruleset = TWO_PLAYERS): Game {
  let serials = 0;
  const sides = decks.map(({ base, leaders }, seat) =>
    newSide(
      newCard(++serials, base, seat, 'play'),
      leaders.map((leader) => newCard(++serials, leader, seat, 'play')),
    ),
  );
  const game = newGame(sides, featuresOf(decks.flatMap(({ cards }) => cards)), opening);
  game.ruleset = ruleset;
  game.serials = serials;
  game.undealt = decks.map(({ cards }) => cards);
  refresh(game);
  return game;
}

function setupRules(game: Game, seat: Seat): SetupRule[] {
  const { base, leaders } = sideOf(game, seat);
  return gather([base, ...leaders], (card) => card.now.abilities.filter((ability) => ability.kind === 'setup'));
}

function dealHand(game: Game, seat: Seat): void {
  shuffleDeck(game, seat);
  draw(
    game,
    seat,
    setupRules(game, seat).reduce((size, rule) => size + rule.extraCards, OPENING_HAND),
  );
}

function chooseFirstPlayer(game: Game): Seat {
  const seats = seatsFrom(game, game.opening.chooser ?? game.host.chance.below(game.sides.length));
  const [seat, options] = [at(seats, 0), seats.map(seatWord)];
  return ask(game, { kind: 'first-player', seat, term: 'choose who starts with the initiative', options }).seat;
}

export function setUp(game: Game): void {
  game.host.log?.({ text: 'Set-up', depth: 0, heading: true });
  game.undealt?.forEach((cards, seat) => {
    const { deck } = sideOf(game, seat);
    for (const definition of cards) deck.push(standInFor(definition, seat));
  });
  game.undealt = undefined;
  game.initiative = at(seatsFrom(game, game.opening.first ?? chooseFirstPlayer(game)), 0);
  game.active = game.initiative;
  game.log?.(`${does(game.initiative, 'start')} with the initiative.`, '5.2.1');
  const seats = seatsFrom(game, game.initiative);
  for (const seat of seats) dealHand(game, seat);
  for (const seat of seats) {
    if (!setupRules(game, seat).every((rule) => rule.mulligan)) continue;
    const term = 'keep this hand, or shuffle it back and draw a new one? You can do so once';
    if (ask(game, { kind: 'mulligan', seat, term, options: [KEEP, MULLIGAN] }) === KEEP) continue;
    game.log?.(`${does(seat, 'take')} a mulligan.`, '5.2.1');
    for (const card of [...sideOf(game, seat).hand]) move(game, card, 'deck');
    dealHand(game, seat);
  }
  for (let left = OPENING_RESOURCES; left > 0; left--) resourceFromHands(game, true, left);
  game.history = emptyList();
  game.waiting = emptyList();
  game.next = 'round';
  game.changed |= Facet.cards;
  refresh(game);
}
