import type { Host, Question } from './rules.ts';

/** A host that answers the first question put to that seat with `option`, and leaves all else to `host`. */
export function answeringFirst<Q extends Question>(host: Host<Q>, { seat }: Q, option: number): Host<Q> {
  let answered = false;
  const takes = (question: Q): boolean => {
    if (answered || question.seat !== seat) return false;
    answered = true;
    return true;
  };
  return {
    choose: (question) => (takes(question) ? option : host.choose(question)),
    chooseAll(questions) {
      const own = questions.findIndex(takes);
      return own < 0
        ? host.chooseAll(questions)
        : host.chooseAll(questions.toSpliced(own, 1)).toSpliced(own, 0, option);
    },
    chooseFirst(questions) {
      const question = questions.find(takes);
      return question ? { question, option } : host.chooseFirst(questions);
    },
    chance: host.chance,
    commit: () => host.commit(),
    log: host.log,
  };
}
