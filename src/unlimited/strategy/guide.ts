/** What the bots that learn need to know of Unlimited. */
import type { Guide } from '../../core/guide.ts';
import type { Seat } from '../../core/rules.ts';
import { type Card, costOf, remainingHp } from '../rules/card.ts';
import type { Question } from '../rules/questions.ts';
import { type Game, opponentsOf, sideOf } from '../rules/state.ts';
import type { Unlimited } from '../unlimited.ts';
import { creditsOf } from './encoding/holdings.ts';
import { BOARD_POOLS, ITEM, POOLS } from './encoding/items.ts';
import { knownFaceOf, knownFaces } from './encoding/known-cards.ts';
import { describeOption } from './encoding/options/describe.ts';
import { OPTION } from './encoding/options/features.ts';
import { COUNTS, describe } from './encoding/position.ts';
import { canStillAct, ifEnded, tempoOf } from './encoding/tempo.ts';
import { fingerprint, sight } from './fingerprints.ts';
import { identities } from './identities.ts';

/** A mulligan is judged by the hands that it could bring. */
const MULLIGAN_DEALS = 12;
/** In a single deal, a guess about a deck is always right. */
const GUESS_DEALS = 8;
const USUAL_DEALS = 4;
/** Few cards deal more than this for each resource. */
const DAMAGE_A_RESOURCE = 1.5;

function shortOfLethal(game: Game, seat: Seat): number {
  if (game.next !== 'action' || !canStillAct(tempoOf(game), seat)) return Infinity;
  const side = sideOf(game, seat);
  let damage = DAMAGE_A_RESOURCE * Math.min(side.ready + creditsOf(side), 4 * side.hand.length + 2);
  for (const unit of side.units) if (!unit.exhausted) damage += 1 + unit.power + unit.now.raid;
  for (const leader of side.leaders)
    if (leader.role === 'leader')
      damage += 1 + (!leader.epicUsed && costOf(leader) <= side.resources.length ? leader.power : 0);
  return Math.min(...opponentsOf(game, seat).map((enemy) => remainingHp(sideOf(game, enemy).base))) - damage;
}

function leaning(question: Question, option: number, isTried: (card: number) => boolean): number {
  const tries = (card: Card | 'done' | undefined): number =>
    typeof card === 'object' && isTried(knownFaceOf(card).place) ? 1 : 0;
  if (question.kind === 'resource') return -tries(question.options[option]) / 2;
  const action = question.kind === 'action' ? question.options[option] : undefined;
  return action?.kind === 'play' || action?.kind === 'ability' ? tries(action.card) : 0;
}

export const guide: Guide<Unlimited> = {
  vocabulary: {
    counts: COUNTS,
    itemFeatures: ITEM,
    optionFeatures: OPTION,
    pools: POOLS,
    boardPools: BOARD_POOLS,
    cards: knownFaces,
  },
  describe: (game, seat, position) => describe(game, seat, position),
  describeOption,
  evaluate(game, seat, position, read) {
    const tempo = tempoOf(game);
    describe(game, seat, position, tempo);
    const value = read();
    if (!tempo.mayEnd || tempo.isSettled) return value;
    // A pass lets the other player end the phase, which they will if that suits them.
    describe(game, seat, position, ifEnded(tempo));
    return tempo.mover === seat ? Math.max(value, read()) : Math.min(value, read());
  },
  identities,
  fingerprint,
  sight,
  isUnordered: (question) =>
    question.kind === 'divide' ||
    (question.kind === 'card' &&
      question.picked !== undefined &&
      question.options.every((card) => card === 'done' || card.zone !== 'deck')),
  opensStep: ({ kind }) => kind === 'action',
  goesOn: () => false,
  isHorizon: (game) => game.next !== 'action',
  actsAlone: (game, seat) => game.next === 'action' && game.initiativeTaken && game.initiative !== seat,
  shortOfLethal,
  isEndNear: (game) => game.sides.some((_, seat) => shortOfLethal(game, seat) <= 0),
  areAllies: (_, one, other) => one === other,
  deals: ({ kind }) =>
    kind === 'mulligan' || kind === 'first-player'
      ? MULLIGAN_DEALS
      : kind === 'option' || kind === 'name'
        ? GUESS_DEALS
        : USUAL_DEALS,
  isGamble: ({ kind }) => kind === 'mulligan' || kind === 'first-player',
  leaning,
};
