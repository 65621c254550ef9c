/** The page's end of the worker. */
import { proxy, type Remote, wrap } from 'comlink';
import { navigate } from 'wouter/use-hash-location';
import type { TableClient } from '../../table/client.ts';
import type { GameRecord } from '../../table/record.ts';
import { loadBoard } from '../games.ts';
import { randomHex } from '../kit/random-hex.ts';
import type { SoloGame, SoloHost } from './solo-worker.ts';

let remote: Remote<SoloHost> | undefined;

export function soloHost(): Remote<SoloHost> {
  remote ??= wrap<SoloHost>(new Worker(new URL('./solo-worker.ts', import.meta.url), { type: 'module' }));
  return remote;
}

/** Deals a new game and goes to it. Rejects with a message to show if it cannot be played. */
export async function startSolo(game: SoloGame): Promise<void> {
  const id = randomHex(5);
  await Promise.all([soloHost().create(id, randomHex(16), game), loadBoard(game.game)]);
  navigate(`/solo/${id}`);
}

/** Goes on with an unfinished record, as a new saved game. Rejects like `startSolo`. */
export async function continueSolo(record: GameRecord, label: string): Promise<void> {
  const id = randomHex(5);
  await soloHost().adopt(id, label, record);
  navigate(`/solo/${id}`);
}

/** Subscribing opens the game. Only the tab that opened it last plays on, so that none overwrites another's moves. */
export function soloClient(id: string, onFault: (message: string) => void): TableClient {
  const host = soloHost();
  return {
    send: (move, seq) => host.send(move, seq),
    subscribe(listener) {
      const tabs = new BroadcastChannel(`stardeck-game-${id}`);
      tabs.postMessage('opened');
      tabs.onmessage = () => {
        void host.close();
        onFault('This game is now open in another tab. Reload to play it here.');
      };
      host.open(id, proxy(listener)).catch((error: Error) => onFault(error.message));
      return () => {
        tabs.close();
        void host.close();
      };
    },
  };
}
