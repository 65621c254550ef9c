/** A game's lessons, as the Learn page and the rules reference list them. */
export interface LessonHeading {
  /** Its name in addresses and in stored progress. */
  readonly id: string;
  readonly title: string;
  /** The topic of the rules reference that it shows, if that is not its own id. */
  readonly rule?: string;
}

export interface Course<Lesson extends LessonHeading = LessonHeading> {
  readonly title: string;
  readonly about: string;
  /** The game has a page for each lesson at `PATH/ID`. */
  readonly path: string;
  readonly lessons: readonly Lesson[];
}

/** All the lessons of these courses in order, each with its address. */
export const addressed = (courses: readonly Course[]): (LessonHeading & { readonly address: string })[] =>
  courses.flatMap(({ path, lessons }) => lessons.map((lesson) => ({ ...lesson, address: `${path}/${lesson.id}` })));

export const ruleOf = ({ rule, id }: LessonHeading): string => rule ?? id;
