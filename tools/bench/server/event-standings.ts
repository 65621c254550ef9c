/** Holds an event's standings to what its players saw at their tables, with none of the server's arithmetic. */
import type { EventView } from '../../../src/protocol/event-messages.ts';

/** One game between two entrants. Nobody won a draw. */
export interface SeenMatch {
  readonly players: readonly number[];
  readonly winner: number | undefined;
  readonly inCut: boolean;
}

const CLOSE = 1e-9;

/** How many rows have a wrong figure, or stand below someone whom they should be above. */
export function wrongStandings({ standings, entrants }: EventView, matches: readonly SeenMatch[]): number {
  const own = (id: number, inCut: boolean) =>
    matches.filter((each) => each.inCut === inCut && each.players.includes(id));
  const points = (id: number): number =>
    own(id, false).reduce((sum, { winner }) => sum + (winner === id ? 3 : winner === undefined ? 1 : 0), 0);
  // With one game to a match, the shares of matches and of games are the same.
  const share = (id: number): number => Math.max(1 / 3, points(id) / 3 / own(id, false).length);
  const figures = (id: number): number[] => {
    const opponents = own(id, false).flatMap(({ players }) => players.filter((other) => other !== id));
    const theirs = opponents.reduce((sum, other) => sum + share(other), 0) / opponents.length;
    return [points(id), theirs, share(id), theirs];
  };
  const reach = (id: number): number =>
    own(id, true).length + own(id, true).filter(({ winner }) => winner === id).length;
  const order = (a: number[], b: number[]): number =>
    a.map((value, index) => value - (b[index] ?? 0)).find((gap) => !(Math.abs(gap) < CLOSE)) ?? 0;

  const wrong = standings.filter(({ entrant, points, omw, gw, ogw }, rank) => {
    const above = standings[rank - 1]?.entrant ?? entrant;
    const passesOneInTheCut = standings.some(
      (other) =>
        reach(other.entrant) > 0 && reach(entrant) === 0 && order(figures(entrant), figures(other.entrant)) > 0,
    );
    return (
      order([points, omw, gw, ogw], figures(entrant)) !== 0 ||
      order([reach(entrant), ...figures(entrant)], [reach(above), ...figures(above)]) > 0 ||
      passesOneInTheCut
    );
  });
  return wrong.length + entrants.length - standings.length;
}
