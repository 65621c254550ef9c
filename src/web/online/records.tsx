import type { ReactNode } from 'react';
import type { Listing } from '../../server/protocol.ts';
import { download } from '../kit/download.ts';
import { ask } from './connection.ts';
import { useTask } from './use-task.tsx';

/** A button for the record of each game of a finished match. */
export function RecordButtons({ table: { id, terms, results } }: { table: Listing }): ReactNode {
  const task = useTask();
  const save = (game: number): void =>
    task.run(async () => {
      const { record } = await ask({ type: 'record', table: id, game });
      download(`stardeck-${terms.game}-${id.slice(0, 6)}-${game + 1}.json`, record);
    });
  // A game that was abandoned has a record but no result.
  const games = Array.from({ length: Math.max(1, results.length) }, (_, game) => game);
  return (
    <>
      {games.map((game) => (
        <button key={game} type="button" className="button" onClick={() => save(game)}>
          {games.length > 1 ? `Record ${game + 1}` : 'Download record'}
        </button>
      ))}
      {task.failure}
    </>
  );
}
