/**
 * A rules test is a position, a move with its answers, and an assertion:
 *
 *   const game = given({ units: ['wampa'] }, { units: ['battlefield-marine'] });
 *   game.attack('wampa', 'battlefield-marine');
 *   expect(game.side(1)).toMatchObject({ damage: 1, discard: ['battlefield-marine'] });
 */

import { at } from '../../core/at.ts';
import type { Seat, Viewer } from '../../core/rules.ts';
import { type LogLine, lineFor, plainText } from '../../core/text.ts';
import { playAction } from '../check/action-and-regroup.ts';
import { type Legal, readCase } from '../check/case.ts';
import { legalIn, type Move, moveOf } from '../check/legal.ts';
import { breachOfNever } from '../check/never.ts';
import { loadPosition } from '../positions/load-position.ts';
import type { Holder, Position } from '../positions/position.ts';
import {
  readPosition,
  type WrittenChanges,
  type WrittenPosition,
  type WrittenSide,
} from '../positions/read-position.ts';
import { positionOf, writePosition } from '../positions/write-position.ts';
import { legalActions } from '../rules/actions.ts';
import { type Game, NO_HOST } from '../rules/state.ts';
import { resign } from '../rules/step.ts';
import { Answers, type TestAnswer } from './answers.ts';

type TestLeader = string | NonNullable<WrittenSide['leader']>;

/** A side of a position, in which an id can stand for a plain unit, base or leader, and a number for resources. */
export interface TestSide extends Omit<WrittenSide, 'base' | 'leader' | 'leaders' | 'units' | 'resources'> {
  readonly base?: string | Partial<WrittenSide['base']>;
  readonly leader?: TestLeader;
  readonly secondLeader?: TestLeader;
  readonly units?: readonly (string | NonNullable<WrittenSide['units']>[number])[];
  readonly resources?: number | WrittenSide['resources'];
}

/** What fills decks and resources: a 3/1 ground unit without text, cost 1, Aggression and Villainy. */
export const FILLER = 'death-star-stormtrooper';
/** Vigilance and Heroism, and Command: neither does anything unless it is used. */
const LEADER = 'luke-skywalker-faithful-friend';
const BASE = 'echo-base';

function writtenSide({
  base = {},
  leader = LEADER,
  secondLeader,
  units = [],
  resources = 20,
  ...rest
}: TestSide): WrittenSide {
  const entries = units.map((unit) => (typeof unit === 'string' ? { card: unit } : unit));
  const isInPlay = (id: string): boolean => entries.some(({ card, upgrades }) => card === id || upgrades?.includes(id));
  const entryOf = (one: TestLeader) =>
    typeof one === 'string' ? { card: one, deployed: isInPlay(one), epicUsed: isInPlay(one) } : one;
  return {
    deck: [`${FILLER}*10`],
    ...rest,
    base: typeof base === 'string' ? { card: base } : { card: BASE, ...base },
    leaders: (secondLeader ? [leader, secondLeader] : [leader]).map(entryOf),
    units: entries,
    resources: typeof resources === 'number' ? { ready: resources, cards: [`${FILLER}*${resources}`] } : resources,
  };
}

const withIds = <T extends Holder>(holder: T) => ({
  ...holder,
  upgrades: holder.upgrades.map(({ card }) => card),
  captured: holder.captured.map(({ card }) => card),
});

class TestGame {
  readonly state: Game;
  /** The options of each question that the last move asked, cards as `1:wampa`. */
  offers: string[][] = [];
  /** Who was asked each of them. */
  asked: Seat[] = [];
  private lines: LogLine[] = [];

  constructor(position: Position) {
    this.state = loadPosition(position);
  }

  play(card: string, ...answers: TestAnswer[]): this {
    return this.act({ do: 'play', card }, answers);
  }

  playVia(via: NonNullable<Move['via']>, card: string, ...answers: TestAnswer[]): this {
    return this.act({ do: 'play', card, via }, answers);
  }

  attack(card: string, ...answers: TestAnswer[]): this {
    return this.act({ do: 'attack', card }, answers);
  }

  use(card: string, ...answers: TestAnswer[]): this {
    return this.act({ do: 'ability', card }, answers);
  }

  deploy(...answers: TestAnswer[]): this {
    return this.act({ do: 'deploy', card: this.side(this.state.active).leader.card }, answers);
  }

  deployLeader(card: string, ...answers: TestAnswer[]): this {
    return this.act({ do: 'deploy', card }, answers);
  }

  take(counter: 'blast' | 'plan', ...answers: TestAnswer[]): this {
    return this.act({ do: counter }, answers);
  }

  concede(seat: Seat, ...answers: TestAnswer[]): this {
    resign(this.state, seat, 'conceded', NO_HOST);
    return this.state.result ? this : this.act({ do: 'pass' }, answers);
  }

  takeInitiative(...answers: TestAnswer[]): this {
    return this.act({ do: 'initiative' }, answers);
  }

  pass(...answers: TestAnswer[]): this {
    return this.act({ do: 'pass' }, answers);
  }

  /** Passes until the next round has begun. The answers are for the regroup phase. */
  nextRound(...answers: TestAnswer[]): this {
    if (this.state.passers === 0 && !this.state.initiativeTaken) this.pass();
    return this.pass(...answers);
  }

  get position(): Position {
    return positionOf(this.state);
  }

  /** The game that its position gives, once written as text and read again. */
  reloaded(): TestGame {
    return new TestGame(readPosition(JSON.parse(JSON.stringify(writePosition(this.position)))));
  }

  get legal(): Legal {
    return legalIn(this.state);
  }

  /** Whether the active player may take such an action. */
  can(kind: Move['do'], card?: string): boolean {
    const moves = legalActions(this.state, this.state.active).map(moveOf);
    return moves.some((move) => move.do === kind && (card === undefined || move.card === card));
  }

  /** Whether any way through the move ends with these fields as written: what `never` asks in a case. */
  canReach(move: Move, outcome: WrittenChanges): boolean {
    const steps = [{ player: this.state.active, ...move, never: [outcome] }];
    const step = at(readCase({ id: 'test', start: writePosition(this.position), steps }).steps, 0);
    return breachOfNever(this.state, step) !== undefined;
  }

  /** A side with its lists as ids, its base's `damage`, and the number of `ready` resources. */
  side(seat: Seat) {
    const side = at(this.position.players, seat);
    const { base, units, resources } = side;
    return {
      ...side,
      base: withIds(base),
      damage: base.damage,
      units: units.map(({ card }) => card),
      resources: resources.cards.map(({ card }) => card),
      ready: resources.ready,
    };
  }

  /** The unit `wampa`, `1:wampa` or `wampa#2`, if it is in play. */
  unit(name: string) {
    const [wanted, nth = 1] = name.split('#');
    const units = this.position.players.flatMap(({ units }, controller) =>
      units.map((unit) => ({ ...withIds(unit), controller })),
    );
    return units.filter(({ card, controller }) => [card, `${controller}:${card}`].includes(`${wanted}`))[
      Number(nth) - 1
    ];
  }

  /** The last move's log. */
  log(viewer: Viewer = 'all'): string[] {
    return this.lines.map((line) =>
      plainText(lineFor(line, viewer).text, { you: undefined, names: ['P0', 'P1', 'P2', 'P3'] }),
    );
  }

  private act(move: Move, answers: readonly TestAnswer[]): this {
    const host = new Answers(move, answers);
    playAction(this.state, host);
    if (host.left.length > 0) throw new Error(`Nothing asked for these answers: ${host.left.join(', ')}`);
    this.offers = host.offers;
    this.asked = host.asked;
    this.lines = host.lines;
    return this;
  }
}

/** Player 0 is active and has the initiative. Each side has 20 ready resources and 10 cards in its deck. */
export function given(
  first: TestSide,
  second: TestSide = {},
  rest: Partial<Omit<WrittenPosition, 'players'>> = {},
): TestGame {
  return new TestGame(readPosition({ active: 0, initiative: 0, ...rest, players: [first, second].map(writtenSide) }));
}

/** The same for Twin Suns, or with `format` for plain multiplayer. */
export function givenSeats(sides: readonly TestSide[], rest: Partial<Omit<WrittenPosition, 'players'>> = {}): TestGame {
  const players = sides.map(writtenSide);
  return new TestGame(readPosition({ format: 'twin-suns', active: 0, initiative: 0, ...rest, players }));
}
