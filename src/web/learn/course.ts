/** A game's lessons, as the Learn page and the rules reference list them. */
export interface LessonHeading {
  /** The game has a page at `/learn/lesson/ID`. */
  readonly id: string;
  readonly title: string;
  /** The topic of the rules reference that it shows, if that is not its own id. */
  readonly rule?: string;
}

export interface Course<Lesson extends LessonHeading = LessonHeading> {
  readonly title: string;
  readonly about: string;
  readonly lessons: readonly Lesson[];
}

export const ruleOf = ({ rule, id }: LessonHeading): string => rule ?? id;
