/** The page's end of the worker. */
import { proxy, type Remote, wrap } from 'comlink';
import { navigate } from 'wouter/use-hash-location';
import type { TableClient } from '../../table/client.ts';
import type { GameRecord } from '../../table/record.ts';
import { loadBoard } from '../games.ts';
import { persistStorage } from '../kit/persist-storage.ts';
import { randomHex } from '../kit/random-hex.ts';
import { channelOf } from './saves.ts';
import type { SoloGame, SoloHost } from './solo-worker.ts';

let remote: Remote<SoloHost> | undefined;

export function soloHost(): Remote<SoloHost> {
  remote ??= wrap<SoloHost>(new Worker(new URL('./solo-worker.ts', import.meta.url), { type: 'module' }));
  return remote;
}

let starting: Promise<void> | undefined;

/** One at a time: on a slow connection, a person who sees nothing happen presses again. */
function goToNewGame(save: (id: string) => Promise<unknown>, id = randomHex(5)): Promise<void> {
  if (starting) return starting;
  persistStorage();
  starting = save(id)
    .then(() => navigate(`/solo/${id}`))
    .finally(() => (starting = undefined));
  return starting;
}

/** Deals a new game and goes to it. Rejects with a message to show if it cannot be played. */
export const startSolo = (game: SoloGame, givenId?: string): Promise<void> =>
  goToNewGame((id) => Promise.all([soloHost().create(id, randomHex(16), game), loadBoard(game.game)]), givenId);

/** Goes on with an unfinished record, as a new saved game. Rejects like `startSolo`. */
export const continueSolo = (record: GameRecord, label: string): Promise<void> =>
  goToNewGame((id) => soloHost().adopt(id, label, record));

/** Subscribing opens the game. Only the tab that opened it last plays on, so that none overwrites another's moves. */
export function soloClient(id: string, onFault: (message: string) => void): TableClient {
  const host = soloHost();
  return {
    send: (move, seq) => host.send(move, seq),
    subscribe(listener) {
      const tabs = channelOf(id);
      tabs.postMessage('opened');
      tabs.onmessage = ({ data }) => {
        void host.close();
        onFault(
          data === 'deleted'
            ? 'This game has been deleted in another tab.'
            : 'This game is now open in another tab. Reload to play it here.',
        );
      };
      host.open(id, proxy(listener)).catch((error: Error) => onFault(error.message));
      return () => {
        tabs.close();
        void host.close();
      };
    },
  };
}
