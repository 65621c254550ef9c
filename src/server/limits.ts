/** Every limit and patience of the server. docs/hosting.md lists them. Each node counts for itself. */
const MINUTE = 60_000;

export const LIMITS = {
  messageBytes: 64 * 1024,
  messagesPerSecond: 30,
  messageBurst: 150,
  /** Time on the game thread. Past it, a sender's requests wait. */
  workMsPerSecond: 100,
  workMsPerSecondPerAddress: 400,
  workBurstMs: 1000,
  waitingRequestsPerGuest: 200,
  connections: 10_000,
  connectionsPerAddress: 1_000,
  httpRequestsPerMinute: 30_000,
  newGuestsPerHour: 1_000,
  newTablesPerHour: 2_000,
  /** Wrong passwords. */
  guessesPerNamePerHour: 10,
  guessesPerAddressPerHour: 200,
  /** The power of two that is scrypt's N. */
  passwordCost: 15,
  signInCodeMs: 5 * MINUTE,
  /** Past this, the one used longest ago ends. */
  sessionsPerAccount: 50,
  botsPerAccount: 10,
  decksPerAccount: 2_000,
  unfinishedEventsPerGuest: 20,
  entriesPerEvent: 20_000,
  unfinishedTablesPerGuest: 50,
  spectatorsPerTable: 200,
  chatLinesPerTable: 1_000,
  entriesPerTable: 50_000,
  /** A move's cost grows with them. */
  cardsInPlay: 300,
  /** How long a player must have been away before the others may claim the win. */
  claimAfterMs: 2 * MINUTE,
  claimAtEventAfterMs: 5 * MINUTE,
  claimWithoutClockAfterMs: 3 * 24 * 60 * MINUTE,
  /** At a table with a clock, the next game then starts with the decks as they are. */
  sideboardMs: 4 * MINUTE,
  /** Likewise for the first deck from a pool. A player who has sent none gets the suggested one. */
  buildMs: 25 * MINUTE,
  /** A bot plays at most so many games to find its sideboard plan for a match. */
  botSideboardGames: 500,
  /** A table that has not filled is closed. */
  openForMs: 7 * 24 * 60 * MINUTE,
  /** A game that every person has given up ends once they have all been away for this long. */
  abandonAfterMs: 10_000,
  /** A game in which nothing happens leaves memory. */
  idleMs: 5 * MINUTE,
  /** Clocks stay stopped after a restart, while players reconnect. */
  restartGraceMs: 10_000,
  /** A node that has been silent for this long is taken for dead, and its players for gone. */
  nodeSilenceMs: 10_000,
  /** How fast the range of ratings widens for someone who waits for a rated quick match. */
  ratingRangePerSecond: 20,
  /** How often events look at their online tables. */
  tendEveryMs: 500,
  packEveryMs: 5000,
  botPauseMs: 800,
};

export type Limits = Readonly<typeof LIMITS>;
