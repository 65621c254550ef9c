/** A run's games are ordinary saved games. This starts them, and reads their results back. */
import { useEffect, useState } from 'react';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { toDeck } from '../../../../unlimited/decks/to-deck.ts';
import type { SetCode } from '../../../../unlimited/facts.ts';
import { randomHex } from '../../../kit/random-hex.ts';
import { botName } from '../../../settings/bot-level.tsx';
import { readSave } from '../../../solo/saves.ts';
import { startSolo } from '../../../solo/solo-client.ts';
import { routeOf } from './links.ts';
import { chooserIn, currentMatch, matchCountOf, openGameOf, titleOf, withGame, withOpenGameEnded } from './progress.ts';
import type { Run } from './run.ts';
import { changeRun } from './store.ts';

/** `lists` are the person's deck and the bot's. Rejects with a message to show. */
export async function playNextGame(
  run: Run,
  lists: readonly DeckList[],
  secretLists: readonly SetCode[],
): Promise<void> {
  const match = currentMatch(run) ?? 0;
  const games = run.matches[match] ?? [];
  const chooser = chooserIn(games);
  const save = randomHex(5);
  const place = [matchCountOf(run) > 1 && `match ${match + 1}`, run.bestOf > 1 && `game ${games.length + 1}`];
  await startSolo(
    {
      game: 'unlimited',
      setup: { decks: lists.map(toDeck), secretLists, ...(chooser !== undefined && { chooser }) },
      players: [{ name: 'You' }, { name: botName(run.bot), bot: run.bot }],
      label: [titleOf(run), ...place].filter(Boolean).join(', '),
      sequel: { label: 'Continue', route: routeOf(run.id) },
    },
    save,
  );
  changeRun(run.id, (now) => (openGameOf(now) ? now : withGame(now, save)));
}

/** Takes in the result of the open game, if it has one by now. `isLost`: its save is gone, so it will be dealt anew. */
export function useResults(run: Run): { isKnown: boolean; isLost: boolean } {
  const { id } = run;
  const save = openGameOf(run)?.save;
  const [unfinished, setUnfinished] = useState<string>();
  const [isLost, setLost] = useState(false);
  useEffect(() => {
    if (!save) return;
    const take = (saved: Awaited<ReturnType<typeof readSave>>): void => {
      const result = saved?.record.progress.result;
      setLost(!saved);
      if (saved && !result) setUnfinished(save);
      else changeRun(id, (now) => (openGameOf(now)?.save === save ? withOpenGameEnded(now, result?.winners) : now));
    };
    readSave(save).then(take, () => setUnfinished(save));
  }, [id, save]);
  return { isKnown: save === unfinished || !save, isLost };
}
