/** A lesson is a small position and a goal to reach in it. A game's school says how its lessons are set and judged. */
import type { GameTypes, Result } from '../../../core/rules.ts';
import type { Text } from '../../../core/text.ts';
import type { GameKind } from '../../../table/games.ts';
import type { Start } from '../../../table/start.ts';
import type { Course, LessonHeading } from '../course.ts';

/** The table between two actions. */
export interface Scene<G extends GameTypes> {
  readonly view: G['view'];
  readonly result: Result | undefined;
  /** The time for the lesson is up, or the game has ended. */
  readonly over: boolean;
}

export interface Lesson<G extends GameTypes = GameTypes> extends LessonHeading {
  /** The rule, as far as it is needed beforehand. */
  readonly brief: Text;
  readonly task: Text;
  readonly hint: Text;
  /** What has been shown, for when the goal is met. */
  readonly moral: Text;
  /** What the opponent does when it can, dearest wish first. Otherwise it does nothing. */
  readonly wishes?: readonly string[];
  goal(scene: Scene<G>): boolean;
  /** The learner's answers on a way to the goal, and on a tempting way that loses it. */
  readonly solution: readonly string[];
  readonly mistake: readonly string[];
}

export interface School<G extends GameTypes = GameTypes, Own extends Lesson<G> = Lesson<G>> {
  readonly game: GameKind<G>;
  readonly courses: readonly Course<Own>[];
  startOf(lesson: Own): Start;
  isOver(view: G['view']): boolean;
  /** For a game in which many orders of the same moves lead to one position: equal for all of those. */
  fingerprint?(view: G['view']): string;
  /** The keys that the judge must try, if that is not all of them. */
  worthTrying?(prompt: G['prompt']): string[];
}

export const win = ({ result }: Pick<Scene<GameTypes>, 'result'>): boolean => result?.winners.includes(0) ?? false;
export const survive = (scene: Scene<GameTypes>): boolean => scene.over && (!scene.result || win(scene));
