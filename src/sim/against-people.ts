/** What `npm run match-ups` last measured, in points: the bots' mean error, and that of guessing 50% every time. */
export const ERROR_AGAINST_PEOPLE = { matchUps: 17, points: 9.2, guessingErrsLess: true };

const { matchUps, points, guessingErrsLess } = ERROR_AGAINST_PEOPLE;

/** Stands beside every rate that a player might take to a tournament. */
export const AGAINST_PEOPLE =
  `These are bots’ results. On ${matchUps} match-ups whose tournament results are known, theirs were ${points} points ` +
  `from people’s on average${guessingErrsLess ? ', and guessing 50% came closer' : ''}. The intervals do not allow for that.`;
