/** What a finished online table means for its event. */
import { at } from '../../core/at.ts';
import type { Change } from '../../events/changes.ts';
import { type Board, type EventState, type Score, winsNeeded } from '../../events/event.ts';
import { noShow, scored } from '../../events/scores.ts';
import type { OnlineGame } from '../games/online-game.ts';
import type { Summary } from '../rooms/entry.ts';

function scoreOf(event: EventState, { state, moved }: Summary): Score {
  const { seats, results, winners = [], places, ending } = state;
  if (event.shape.pods) return { places: places ?? seats.map((_, seat) => (winners.includes(seat) ? 1 : 2)) };
  const wins = seats.map(
    (_, seat) => results.filter((result) => result.winners.length === 1 && result.winners[0] === seat).length,
  );
  const draws = results.length - at(wins, 0) - at(wins, 1);
  const [winner] = winners;
  // Time can run out before the first game.
  if (winner === undefined) return { wins, draws: results.length === 0 ? 1 : draws };
  const loser = 1 - winner;
  const ranOut = ending?.how === 'claimed' || results.at(-1)?.reason === 'timed-out';
  if (ranOut && !(moved & (1 << loser))) return noShow(event, [loser]);
  const needed = winsNeeded(event.settings);
  const lost = Math.min(at(wins, loser), needed - 1);
  const isForfeit = ending?.how === 'claimed' || ending?.how === 'gave-up';
  const won = isForfeit ? needed : Math.max(at(wins, winner), lost + 1);
  return { wins: winner === 0 ? [won, lost] : [lost, won], draws };
}

/** Where decks are built at the table, each player takes theirs on to the next. */
export function outcomeOf(event: EventState, board: Board, online: OnlineGame, room: Summary): Change[] {
  const { terms, stage } = room.state;
  const staging = online.staging?.(terms.variant);
  const deckOf = staging?.pod?.deckOf ?? staging?.match?.deckOf;
  const kept = board.players.flatMap((entrant, seat): Change[] =>
    deckOf && stage !== undefined ? [{ type: 'amended', entrant, fields: { pool: deckOf(stage, seat) } }] : [],
  );
  return staging?.pod ? kept : [...kept, ...scored(event, board.id, scoreOf(event, room))];
}
