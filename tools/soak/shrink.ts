/** Shrinks a fault in a game of Unlimited to a short case: the latest position that shows it, with the fewest cards. */
import { at } from '../../src/core/at.ts';
import type { Hint, WrittenCase } from '../../src/unlimited/check/case.ts';
import { cardOfOption } from '../../src/unlimited/check/hints.ts';
import { moveOf, referenceTo } from '../../src/unlimited/check/legal.ts';
import { loadPosition } from '../../src/unlimited/positions/load-position.ts';
import type { Position, SidePosition } from '../../src/unlimited/positions/position.ts';
import { positionOf, writeChanges, writePosition } from '../../src/unlimited/positions/write-position.ts';
import type { Question } from '../../src/unlimited/rules/questions.ts';
import type { Game } from '../../src/unlimited/rules/state.ts';
import type { Unlimited } from '../../src/unlimited/unlimited.ts';
import { checkSteps } from './costly.ts';
import { type Fault, kindOf } from './soak.ts';
import { BrokenInvariant, type ScriptStep, type Subject } from './subject.ts';
import { WatchedPlay } from './watched-play.ts';

/** Further back than this, a position has forgotten nothing that a fault is likely to need. */
const STARTS_TRIED = 40;

type CaseStep = WrittenCase['steps'][number];

interface Replay {
  /** Each action: the position before it, its place in the script, and what was done. */
  readonly actions: { position: Position; index: number; step: CaseStep }[];
  readonly end: Position | undefined;
  readonly error: Error | undefined;
}

function hintFor({ seat: player, kind, options }: Exclude<Question, { kind: 'action' }>, index: number): Hint {
  const option = at<(typeof options)[number]>(options, index);
  const card = cardOfOption(option);
  if (card) return { player, cards: [referenceTo(card)] };
  if (option === 'done' || ('key' in option && option.key === 'no')) return { player, declined: true };
  if (!('key' in option)) return { player, button: true };
  return kind === 'name' ? { player, name: option.key } : { player, button: option.key };
}

function replay(subject: Subject<Unlimited>, game: Game, script: readonly ScriptStep[]): Replay {
  const actions: Replay['actions'] = [];
  let keys: string[] = [];
  const play: WatchedPlay<Unlimited> = new WatchedPlay(subject, game, (question) => {
    const option = subject.game.rules.keys(game, question).indexOf(keys.shift() ?? '');
    if (option < 0) throw new Error('The answers no longer fit');
    if (question.kind === 'action') {
      const step = { player: question.seat, ...moveOf(at(question.options, option)), picks: [], after: {} };
      actions.push({ position: positionOf(game), index: play.steps - 1, step });
    } else actions.at(-1)?.step.picks?.push(hintFor(question, option));
    return option;
  });
  try {
    for (const { seed, answers } of script) {
      keys = answers.map(({ key }) => key);
      play.step(seed);
      const last = actions.at(-1);
      if (last && play.usedChance) last.step.random = true;
    }
  } catch (error) {
    return { actions, end: error instanceof BrokenInvariant ? positionOf(game) : undefined, error: error as Error };
  }
  return { actions, end: game.next === 'action' || game.result ? positionOf(game) : undefined, error: undefined };
}

function errorFrom(subject: Subject<Unlimited>, position: Position, script: readonly ScriptStep[], costly: boolean) {
  try {
    const { error } = replay(subject, loadPosition(position), script);
    if (!error && costly) checkSteps(subject, loadPosition(position), script, position.players.length, () => {});
    return error;
  } catch (error) {
    return error as Error;
  }
}

function* shorter<T>(list: readonly T[]): Generator<T[]> {
  if (list.length > 1) yield [];
  if (list.length > 3) yield list.slice(0, list.length >> 1);
  for (const i of list.keys()) yield list.toSpliced(i, 1);
}

function* simplerSides(side: SidePosition): Generator<SidePosition> {
  for (const units of shorter(side.units)) yield { ...side, units };
  for (const [i, unit] of side.units.entries())
    for (const upgrades of shorter(unit.upgrades)) yield { ...side, units: side.units.with(i, { ...unit, upgrades }) };
  for (const pile of ['hand', 'discard', 'deck'] as const)
    for (const cards of shorter(side[pile])) yield { ...side, [pile]: cards };
  for (const cards of shorter(side.resources.cards))
    yield { ...side, resources: { cards, ready: Math.min(side.resources.ready, cards.length) } };
}

function simplest(position: Position, showsFault: (position: Position) => boolean): Position {
  for (const [seat, side] of position.players.entries()) {
    for (const simpler of simplerSides(side)) {
      const candidate = { ...position, players: position.players.with(seat, simpler) };
      if (showsFault(candidate)) return simplest(candidate, showsFault);
    }
  }
  return position;
}

/** Nothing, for a fault before the first action. If no position shows it, the case is the whole game. */
export function shrinkToCase(subject: Subject<Unlimited>, fault: Fault<Unlimited>): WrittenCase | undefined {
  const { seed, error, setup, script } = fault;
  const whole = replay(subject, subject.game.rules.start(setup), script);
  const showsFault = (position: Position, index: number): boolean => {
    const found = errorFrom(subject, position, script.slice(index), whole.error === undefined);
    return found !== undefined && kindOf(found) === kindOf(error);
  };
  const from = whole.actions.slice(-STARTS_TRIED).findLast(({ position, index }) => showsFault(position, index));
  const start = from && simplest(from.position, (position) => showsFault(position, from.index));
  const { actions, end } = from && start ? replay(subject, loadPosition(start), script.slice(from.index)) : whole;
  const [first] = actions;
  if (!first) return undefined;
  const steps = actions.map(({ position, step }, i) => ({
    ...step,
    after: writeChanges(position, actions[i + 1]?.position ?? end ?? position),
  }));
  return { id: `soak/${seed}`, note: error.message, start: writePosition(first.position), steps };
}
