/** The start of a round, and the regroup phase (5.4-5.5). Each step finishes, triggers included, before the next. */

import { at } from '../../core/at.ts';
import { emptyList } from '../../core/lists.ts';
import { does } from '../../core/text.ts';
import { adjusted } from './adjustments.ts';
import { type Card, hasFlag } from './card.ts';
import { announceResourcing, draw, putInResources } from './card-flow.ts';
import { EventKind, eventOf } from './events.ts';
import { Facet } from './facets.ts';
import { Flag } from './flags.ts';
import { endGame, scoreGame } from './game-end.ts';
import { markInert } from './inert-cards.ts';
import { expire, type Until } from './lasting.ts';
import { finishStep } from './maintenance.ts';
import { type CardQuestion, orDone } from './questions.ts';
import { canReady, setExhausted } from './readiness.ts';
import { refresh } from './refresh.ts';
import { propose } from './replacements.ts';
import { type Game, isOut, seatAfter, seatsFrom, sideOf } from './state.ts';
import { emit, resolveWindow } from './triggers.ts';

const CARDS_DRAWN = 2;
/** Healing can in principle outlast an empty deck, and the rules have no stalemate. */
const MOST_ROUNDS = 100;

function announce(game: Game, kind: number): void {
  emit(game, eventOf(game, kind, game.initiative, sideOf(game, game.initiative).base));
}

/** The initiative that a player has left behind, and that nobody took, goes to the next. */
function handOnInitiative(game: Game): void {
  if (!isOut(game, game.initiative)) return;
  game.initiative = seatAfter(game, game.initiative);
  game.changed |= Facet.turn;
  game.log?.(`${does(game.initiative, 'get')} the initiative.`, '11.3.4');
}

function beginPhase(game: Game, phase: 'action' | 'regroup'): void {
  game.phase = phase;
  game.phaseStart = game.history.length;
  handOnInitiative(game);
  game.active = game.initiative;
  game.passers = 0;
  game.initiativeTaken = false;
  game.blast = undefined;
  game.plan = undefined;
  game.changed |= Facet.turn;
  // Triggers are noted before the checks, which may now defeat a unit that the last phase protected.
  refresh(game);
  announce(game, phase === 'action' ? EventKind.actionPhaseStarts : EventKind.regroupStarts);
  finishStep(game);
}

function endPhase(game: Game, ...ending: Until[]): void {
  handOnInitiative(game);
  game.active = game.initiative;
  if (game.listens & EventKind.phaseEnds) {
    announce(game, EventKind.phaseEnds);
    resolveWindow(game);
  }
  if (game.uses.length > 0) game.uses = game.uses.filter(({ period }) => !ending.includes(period));
  if (game.lasting.length > 0) {
    expire(game, ({ until }) => ending.includes(until));
    finishStep(game);
  }
  if (game.isLastPhase) scoreGame(game);
}

export function beginRound(game: Game): void {
  game.round++;
  game.actors = [];
  game.next = 'action';
  game.host.log?.({ text: `Round ${game.round}`, depth: 0, heading: true });
  if (game.round > MOST_ROUNDS) endGame(game, seatsFrom(game, 0), 'limit');
  else beginPhase(game, 'action');
}

export function regroup(game: Game): void {
  endPhase(game, 'phase', 'action');
  for (let done = 0; !game.result && done <= extraRegroups(game); done++) {
    game.log?.(done === 0 ? 'Regroup.' : 'Another regroup.', '5.5');
    game.depth = 1;
    regroupPhase(game);
    endPhase(game, 'phase');
    game.depth = 0;
  }
  endPhase(game, 'round');
  game.history = emptyList();
  game.phaseStart = 0;
  markInert(game);
  game.next = 'round';
}

const extraRegroups = (game: Game): number =>
  seatsFrom(game, 0).reduce((total, seat) => adjusted(game, 'regroups', seat, total), 0);

function regroupPhase(game: Game): void {
  beginPhase(game, 'regroup');
  if (game.result) return;
  for (const seat of seatsFrom(game, game.initiative))
    draw(game, seat, adjusted(game, 'regroupDraw', seat, CARDS_DRAWN));
  finishStep(game);
  if (game.result) return;
  resourceFromHands(game, false, 1);
  resolveWindow(game);
  readyEverything(game);
  finishStep(game);
}

/** All players choose at once and in secret. At set-up they must, and the card is ready. */
export function resourceFromHands(game: Game, atSetup: boolean, left: number): void {
  const questions: CardQuestion[] = [];
  for (const seat of seatsFrom(game, game.initiative)) {
    const { hand } = sideOf(game, seat);
    if (hand.length > 0)
      questions.push({ kind: 'resource', seat, intent: -1, left, options: atSetup ? [...hand] : orDone(hand) });
  }
  const answers = questions.length > 0 ? game.host.chooseAll(questions) : [];
  for (let i = 0; i < questions.length; i++) {
    const { seat, options } = questions[i] as CardQuestion;
    const card = at(options, at(answers, i));
    if (card === 'done') game.log?.(`${does(seat, 'resource')} nothing.`);
    else announceResourcing(game, seat, putInResources(game, seat, [card], atSetup).length);
  }
}

function readyEverything(game: Game): void {
  const readied = emptyList<Card>();
  const readies = (card: Card): boolean => canReady(card) && !hasFlag(card, Flag.skipsRegroupReady);
  for (const side of game.sides) {
    side.ready = side.resources.length;
    for (const unit of side.units) if (readies(unit)) readied.push(unit);
    for (const leader of side.leaders) if (leader.role === 'leader' && readies(leader)) readied.push(leader);
  }
  const step = eventOf(game, EventKind.cardsReadied, game.initiative, sideOf(game, game.initiative).base);
  step.others = readied;
  propose(game, step);
  for (const card of step.others) setExhausted(game, card, false);
  if (game.listens & EventKind.readied)
    for (const card of step.others) emit(game, eventOf(game, EventKind.readied, card.controller, card));
  emit(game, step);
  if (game.lasting.length > 0) expire(game, ({ until }) => until === 'readyStep');
}
