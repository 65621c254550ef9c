/** Has the bots play a game between two tournament lists, and looks in it for puzzles. */
import { Determinization } from '../../src/bots/search/determinization.ts';
import { prove, type Verdict } from '../../src/bots/search/proof.ts';
import { at } from '../../src/core/at.ts';
import { Match } from '../../src/core/match.ts';
import { playOut } from '../../src/core/playout.ts';
import { Random } from '../../src/core/random.ts';
import { unlimitedGame } from '../../src/table/games/unlimited.ts';
import { botOf } from '../../src/table/games.ts';
import { tournamentLists } from '../../src/unlimited/field/tournament-lists.ts';
import { STAND_IN } from '../../src/unlimited/positions/position-seen.ts';
import { ideasOf } from '../../src/unlimited/puzzles/ideas.ts';
import { SOLVER } from '../../src/unlimited/puzzles/line-tree.ts';
import { triesToProve, winsByAttacking } from '../../src/unlimited/puzzles/proof.ts';
import {
  bestOption,
  MOST_LINES,
  matchOf,
  newTree,
  openPuzzle,
  type Puzzle,
} from '../../src/unlimited/puzzles/puzzle.ts';
import { legalActions } from '../../src/unlimited/rules/actions.ts';
import { type Card, idOf, isSentinel, remainingHp } from '../../src/unlimited/rules/card.ts';
import { type Game, sideOf } from '../../src/unlimited/rules/state.ts';
import { setting } from './setting.ts';

const { rules, guide } = unlimitedGame;
/** The bots' solver gets this much work for a position: a few hundred moves. */
const WORK = 60_000;
export const IDS_A_GAME = 100;
const FIRST_ROUND = 4;
/** How many plays, attacks and abilities are open to the solver at first, and at most to a defender who can act. */
const CHOICES = [4, 9] as const;
const MOST_DEFENCES = 2;
/** The win deals at least this much more than the ready units show. */
const LEAST_SURPRISE = 3;
/** How far the base's HP may be from what it was in the game. */
const MOST_HP_SHIFT = 8;
/** Picks made at random win at most this often. */
const MOST_ODDS = 0.05;
/** Keeps the test of all the puzzles quick. */
const MOST_PROOF_TRIES = 150;
/** An event, to put in the decks in place of a unit. */
const OTHER_STAND_IN = 'confiscate';

/** What the ready units could deal to the base as they stand. */
function plainDamage(game: Game): number {
  const guards = sideOf(game, 1 - game.active).units.filter(isSentinel);
  const isFree = (unit: Card): boolean => !unit.exhausted && !guards.some(({ arena }) => arena === unit.arena);
  return sideOf(game, game.active).units.reduce(
    (all, unit) => all + (isFree(unit) ? unit.power + unit.now.raid : 0),
    0,
  );
}

const hpOf = (game: Game): number => remainingHp(sideOf(game, 1 - game.active).base);

/** Enough to choose from and not too much to explore, against a defender who can do little. */
function isPromising(game: Game): boolean {
  if (game.result || game.next !== 'action' || guide.shortOfLethal(game, game.active) > MOST_HP_SHIFT) return false;
  const deeds = (seat: number): number => legalActions(game, seat).filter((action) => 'card' in action).length;
  const own = deeds(game.active);
  const [least, most] = CHOICES;
  return own >= least && own <= most && (game.initiativeTaken || deeds(1 - game.active) <= MOST_DEFENCES);
}

/** The game as it would stand if the player to act took the initiative, unless that asks anything more. */
function afterTakingInitiative(game: Game): Game[] {
  if (game.result || game.next !== 'action' || game.initiativeTaken || game.passers !== 0) return [];
  const match = new Match(rules, game, () => 'puzzle');
  if (!match.decision(game.active)?.keys.includes('initiative')) return [];
  match.answer(game.active, 'initiative');
  return match.steps.length === 1 ? [match.settled] : [];
}

/** States of a game, and then those that taking the initiative would have led to. */
function promisingStates(id: number): Game[] {
  const random = Random.from(`puzzle ${id}`);
  const decks = [0, 1].map(() => at(tournamentLists, random.below(tournamentLists.length)).deck);
  const game = rules.start({ decks, first: id % 2 });
  const states: Game[] = [];
  const bots = decks.map(() => botOf(unlimitedGame, 'normal'));
  playOut(rules, game, bots, `puzzle ${id}`, () => game.round >= FIRST_ROUND && states.push(rules.copy(game)));
  random.shuffle(states);
  return [...states, ...states.flatMap(afterTakingInitiative)].filter(isPromising);
}

function withHp(game: Game, hp: number): Game {
  const changed = rules.copy(game);
  const { base } = sideOf(changed, 1 - game.active);
  base.damage = base.hp - hp;
  return changed;
}

/** With the most HP on the defender's base that the bots' solver can still take. Few wins are exact by chance. */
function tightest(game: Game): Game | undefined {
  const most = Math.min(hpOf(game) + MOST_HP_SHIFT, sideOf(game, 1 - game.active).base.hp);
  let found: Game | undefined;
  for (let hp = Math.max(plainDamage(game) + LEAST_SURPRISE, hpOf(game) - MOST_HP_SHIFT); hp <= most; hp++) {
    const state = withHp(game, hp);
    const { proof } = solved(state);
    if (!proof) break;
    found = proof.length > 1 ? state : undefined;
  }
  return found;
}

/** Longer lines, fewer lucky ones and those that the solver is slow to think of are rated higher. */
const ratingOf = (odds: number, actions: number, solverTries: number): number =>
  10 * Math.round((350 - 110 * Math.log(odds) + 70 * actions + 60 * Math.log(solverTries)) / 10);

function solved(state: Game): Verdict {
  const start = openPuzzle(setting(state, STAND_IN));
  const deal = Determinization.at(unlimitedGame.evaluator(), start, SOLVER, Random.from('puzzle'));
  return prove(deal, { work: WORK, trustsChance: false });
}

/** After a plain attack on the base that spoils nothing. Such attacks only add orders in which to win. */
function simplified(state: Game): Game | undefined {
  const seat = state.active;
  const opening = new Match(rules, state, () => 'puzzle').decision(seat)?.keys ?? [];
  for (const key of opening.filter((each) => each.startsWith('attack:'))) {
    const match = new Match(rules, state, () => 'puzzle');
    match.answer(seat, key, [`${1 - seat}:${idOf(sideOf(state, 1 - seat).base)}`]);
    const { settled, steps } = match;
    if (steps.length === 1 && !settled.result && settled.active === seat && solved(settled).proof) return settled;
  }
  return undefined;
}

function puzzleAt(id: number, state: Game): Puzzle | undefined {
  const position = setting(state, STAND_IN);
  const start = openPuzzle(position);
  if (winsByAttacking(start)) return undefined;
  const tree = newTree();
  const { lines, odds, actions } = tree.outlook(start);
  if (tree.isSpent || lines > MOST_LINES) {
    const simpler = simplified(state);
    return simpler && puzzleAt(id, simpler);
  }
  if (lines === 0 || odds > MOST_ODDS || actions < 2) return undefined;

  const match = matchOf(position);
  const solution: string[] = [];
  const own: string[] = [];
  while (!match.result && match.settled.next === 'action') {
    const seat = at(match.deciding, 0);
    const decision = match.decision(seat);
    if (!decision) return undefined;
    const key = at(decision.keys, bestOption(tree, decision));
    solution.push(key);
    if (seat === SOLVER) own.push(key);
    match.answer(seat, key);
  }
  // It must hold whatever lies face down, and be more than attacks against the best defence too.
  if (solution.some((key) => key.includes(STAND_IN)) || !own.some((key) => /^(play|ability):/.test(key)))
    return undefined;
  const proofs = [position, setting(state, OTHER_STAND_IN)].map((each) => triesToProve({ position: each, solution }));
  if (proofs.some((each) => each === undefined || each > MOST_PROOF_TRIES)) return undefined;
  const ideas = ideasOf(start, match.settled, own);
  return { id, rating: ratingOf(odds, actions, solved(state).tries), ideas, lines, solution, position };
}

/** At most one for each player in a round, so that no puzzle is a part of another. */
export function puzzlesInGame(game: number): Puzzle[] {
  const puzzles: Puzzle[] = [];
  for (const state of promisingStates(game)) {
    const place = 2 * state.round + state.active;
    const id = game * IDS_A_GAME + place;
    const tight = place < IDS_A_GAME && puzzles.every((other) => other.id !== id) && tightest(state);
    const puzzle = tight && puzzleAt(id, tight);
    if (puzzle) puzzles.push(puzzle);
  }
  return puzzles;
}
