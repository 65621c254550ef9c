/**
 * A game built from what one seat has been told, for an agent to search online. A view holds no lasting effects and
 * no half-made move, so an earlier view is made into a state, and the answers that lead from there to now are found.
 */
import { Moment, stepSeeds } from '../../../agents/moment.ts';
import type { Playable } from '../../../agents/playable.ts';
import { at } from '../../../core/at.ts';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import type { Answer } from '../../../core/step-run.ts';
import type { LogLine } from '../../../core/text.ts';

/** JSON. */
export interface Told<G extends GameTypes = GameTypes> {
  readonly seat: Seat;
  /** The table's format, and the seat's own deck if the game has decks. */
  readonly variant: unknown;
  readonly deck: unknown;
  /** The latest, each with the key that the seat answered on it. The last is the present one. */
  readonly seen: readonly { readonly view: G['view']; readonly key?: string }[];
  readonly prompt: G['prompt'];
  readonly log: readonly LogLine[];
}

export interface Rebuilder<G extends GameTypes = GameTypes> {
  readonly playable: Playable<G>;
  /** The same throughout a round or a turn, at whose start a view leaves out the least. */
  period(view: G['view']): string;
  /** Equal for views of the same position. */
  gist(view: G['view']): string;
  /**
   * A state between steps that looks like `seen[index]`, with the cards that were seen later lying ready. `keys` are
   * the seat's answers from there, if not those that it gave. Nothing, or `InputError`, if that view will not do.
   */
  stateAt(told: Told<G>, index: number, seed: string): { state: G['state']; keys?: readonly string[] } | undefined;
  /** Gives the cards of a state between steps the names that they have in the view. */
  align?(state: G['state'], view: G['view'], viewer: Seat): void;
}

/** Beside the start of the period, so many of the latest views are tried. */
const LATEST_TRIED = 8;
const MOST_MOMENTS = 1500;

/** The way from the last step's start, which looks like `seen[index]`, to the present question. */
interface Way<G extends GameTypes> {
  readonly start: Moment<G>;
  readonly index: number;
  readonly answers: readonly Answer[];
}

function findWay<G extends GameTypes>(
  { playable, gist }: Rebuilder<G>,
  { seat, prompt }: Told<G>,
  gists: readonly string[],
  first: Way<G>,
  keys: readonly string[],
): Way<G> | undefined {
  const wanted = `${prompt.options.map(({ key }) => key).sort()}`;
  let left = MOST_MOMENTS;
  const visit = (moment: Moment<G>, given: number, soFar: Way<G>): Way<G> | undefined => {
    if (left-- <= 0 || moment.result) return undefined;
    const look = (): string => gist(playable.game.rules.view(moment.state, seat));
    const way = moment.isBetweenSteps
      ? { start: moment, index: gists.indexOf(look(), soFar.index), answers: [] }
      : soFar;
    if (way.index < 0) return undefined;
    const own = moment.questionFor(seat);
    if (own && given === keys.length && playable.promptKind(own) === prompt.kind)
      if (`${moment.keysOf(own).sort()}` === wanted && look() === gists.at(-1)) return way;
    for (const question of moment.open.toSorted((a, b) => Number(b === own) - Number(a === own))) {
      for (const [option, key] of moment.keysOf(question).entries()) {
        if (question === own && key !== keys[given]) continue;
        const answers = [...way.answers, { seat: question.seat, key }];
        const next = moment.after({ seat: question.seat, option });
        const found = visit(next, given + Number(question === own), { ...way, answers });
        if (found) return found;
      }
    }
    return undefined;
  };
  return visit(first.start, 0, first);
}

function wayFrom<G extends GameTypes>(
  rebuilder: Rebuilder<G>,
  told: Told<G>,
  gists: readonly string[],
  index: number,
  seed: string,
): Way<G> | undefined {
  try {
    const built = rebuilder.stateAt(told, index, seed);
    if (!built) return undefined;
    const { state, keys = told.seen.slice(index, -1).flatMap(({ key }) => key ?? []) } = built;
    const start = Moment.from(rebuilder.playable, { state, lines: () => [] }, stepSeeds(seed));
    return findWay(rebuilder, told, gists, { start, index, answers: [] }, keys);
  } catch {
    // A guessed state may be one that the rules refuse, or cannot run.
    return undefined;
  }
}

/** A moment with the seat's very question, or nothing if no way to it is found. */
export function rebuild<G extends GameTypes>(
  rebuilder: Rebuilder<G>,
  told: Told<G>,
  seed: string,
): Moment<G> | undefined {
  const views = told.seen.map(({ view }) => view);
  const gists = views.map(rebuilder.gist);
  const period = rebuilder.period(views.at(-1));
  const opening = views.findIndex((view) => rebuilder.period(view) === period);
  for (const index of new Set([opening, ...[...views.keys()].slice(-LATEST_TRIED).reverse()])) {
    const way = wayFrom(rebuilder, told, gists, index, seed);
    if (!way) continue;
    const alignedTo = way.answers.length === 0 ? views.at(-1) : at(views, way.index);
    const start = way.start.isBetweenSteps
      ? way.start.altered((state) => rebuilder.align?.(state, alignedTo, told.seat))
      : way.start;
    return way.answers.reduce((moment, answer) => moment.afterAnswer(answer), start).withLog(told.log);
  }
  return undefined;
}
