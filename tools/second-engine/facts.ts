/** Reads from a game the facts that a trial expects. A key that is not understood is an error, never a pass. */
import { legalActions } from '../../src/unlimited/rules/actions.ts';
import { defendersFor } from '../../src/unlimited/rules/attack.ts';
import { type Card, idOf, isLeader } from '../../src/unlimited/rules/card.ts';
import { keywordNames } from '../../src/unlimited/rules/keywords.ts';
import { type Game, isOut, type Side, sideOf } from '../../src/unlimited/rules/state.ts';
import { cardsIn, copiesOf, type Fact, type Trial } from './trial.ts';

type Readers<T> = Readonly<Record<string, (subject: T, which: string, game: Game) => Fact>>;

const shownAs = (card: Card): string => card.definition.copy?.of ?? idOf(card);
const heldBy = ({ upgrades, captured }: Card): Card[] => [...upgrades, ...captured];

const OF_GAME: Readers<Game> = {
  active: (game) => game.active,
  initiative: (game) => game.initiative,
  initiativeTaken: (game) => game.initiativeTaken,
  blast: (game) => game.blast ?? null,
  plan: (game) => game.plan ?? null,
  phase: (game) => game.phase,
  winners: (game) => game.result?.winners.join(),
};

const OF_SIDE: Readers<Side> = {
  eliminated: ({ base }, _, game) => isOut(game, base.owner),
  force: ({ markers }) => copiesOf('the-force', markers).length > 0,
  credits: ({ markers }) => copiesOf('credit', markers).length,
  'resources.ready': ({ ready }) => ready,
  'deck.top': ({ deck }) => deck.slice(-1).map(idOf)[0],
};

const OF_CARD: Readers<Card> = {
  card: shownAs,
  damage: (card) => card.damage,
  power: (card) => card.power,
  hp: (card) => card.hp,
  exhausted: (card) => card.exhausted,
  epicUsed: (card) => card.epicUsed,
  leader: isLeader,
  deployed: (card) => card.role !== 'leader' || card.face !== card.definition.front,
  upgrades: (card) => card.upgrades.length,
  captured: (card) => card.captured.length,
  attached: (card) => heldBy(card).length,
  has: (card, id) => copiesOf(id, heldBy(card)).length,
  tokens: (card, id) => copiesOf(id, heldBy(card)).length,
  keyword: (card, name) => keywordNames(card.now.keywords).some((keyword) => keyword === name),
  trait: (card, name) => card.now.traits.some((trait) => trait === name),
  defenders: (card, _, game) => defendersFor(game, card).length,
  playable: (card, _, game) =>
    legalActions(game, card.controller).some((action) => action.kind === 'play' && action.card === card),
};

function readerOf<T>(readers: Readers<T>, name = ''): Readers<T>[string] {
  const reader = readers[name];
  if (!reader) throw new Error(`Nothing reads the fact "${name}"`);
  return reader;
}

function factOf(game: Game, key: string, expect: Trial['expect']): Fact {
  const [seat, zone, ...path] = key.split('.');
  if (zone === undefined) return readerOf(OF_GAME, key)(game, '', game);
  const side = sideOf(game, Number(seat));
  const ofSide = OF_SIDE[[zone, ...path].join('.')];
  if (ofSide) return ofSide(side, '', game);
  const cards = cardsIn(side, zone);
  const [index, name, which = ''] =
    (zone === 'base' || zone === 'leader') && !/^\d$/.test(path[0] ?? '') ? ['0', ...path] : path;
  if (index === 'count') return cards.length;
  if (index === 'has') return copiesOf(name, cards).length;
  // The engines order an arena differently, so a unit that is named may stand at another index.
  const id = expect[`${seat}.${zone}.${index}.card`];
  const placed = cards[Number(index)];
  const card = id === undefined || (placed && shownAs(placed) === id) ? placed : cards.find((it) => shownAs(it) === id);
  return card && readerOf(OF_CARD, name)(card, which, game);
}

/** Each expectation that does not hold, in words. */
export function missesIn(game: Game, { expect }: Trial): string[] {
  return Object.entries(expect).flatMap(([key, wanted]) => {
    const found = factOf(game, key, expect);
    const holds = key.includes('.has.') ? Number(found) >= Number(wanted) : found === wanted;
    return holds ? [] : `${key} is ${found}, not ${wanted}`;
  });
}
