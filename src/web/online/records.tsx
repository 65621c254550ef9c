import type { ReactNode } from 'react';
import type { Seat } from '../../core/rules.ts';
import type { Listing } from '../../protocol/messages.ts';
import type { GameRecord } from '../../table/record.ts';
import { openReplay } from '../review/open-replay.ts';
import { ask } from './connection.ts';
import { useTask } from './use-task.tsx';

export const recordOf = async (table: string, game: number): Promise<GameRecord> =>
  JSON.parse((await ask({ type: 'record', table, game })).record);

/** A button for the replay of each game of a finished match. The record can be saved from there. */
export function RecordButtons({ table }: { table: Listing & { seat?: Seat } }): ReactNode {
  const { id, names, results, seat } = table;
  const task = useTask();
  // A game that was abandoned has a record but no result.
  const games = Array.from({ length: Math.max(1, results.length) }, (_, game) => game);
  const review = (game: number): void =>
    task.run(async () => {
      const record = await recordOf(id, game);
      await openReplay(
        record,
        `${names.join(' against ')}, online${games.length > 1 ? `, game ${game + 1}` : ''}`,
        seat,
      );
    });
  return (
    <>
      {games.map((game) => (
        <button key={game} type="button" className="button" onClick={() => review(game)}>
          {games.length > 1 ? `Review game ${game + 1}` : 'Review'}
        </button>
      ))}
      {task.failure}
    </>
  );
}
