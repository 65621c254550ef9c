/** The page's one client, and who the server takes us for. */
import { useSyncExternalStore } from 'react';
import { Client, type Connection as ClientConnection, ConnectionLost } from '../../protocol/client.ts';
import type { AnswerTo, Guest } from '../../protocol/messages.ts';
import type { Request } from '../../protocol/requests.ts';
import { currentToken, keepToken, TOKEN_KEY } from './token.ts';

interface Connection extends Omit<ClientConnection, 'status'> {
  /** `absent`: the page came from a host that runs no games. */
  readonly status: ClientConnection['status'] | 'absent';
}

const SERVER = new URL('.', document.baseURI).href;

export const client = new Client(SERVER, { token: currentToken });
let connection: Connection = client.connection;
const listeners = new Set<() => void>();

function set(next: Connection): void {
  connection = next;
  for (const listener of listeners) listener();
}

/** Rejects with a message to show. */
export const ask = <R extends Request>(request: R): Promise<AnswerTo<R['type']>> => client.ask(request);

export async function takeName(name: string): Promise<void> {
  if (connection.guest) await ask({ type: 'rename', name });
  else keepToken((await ask({ type: 'register', name })).token);
}

/** Whom a token belongs to, asked without giving up our own. */
export async function holderOf(token: string): Promise<Guest | null> {
  const other = new Client(SERVER, { token });
  const { status, guest, refusal } = await other.open();
  other.close();
  if (status !== 'online') throw refusal ? new Error(refusal) : new ConnectionLost();
  return guest ?? null;
}

export function adopt(token: string, former?: string): void {
  keepToken(token, former);
  void client.open();
}

async function isServed(): Promise<boolean> {
  try {
    const response = await fetch('healthz');
    // A proxy answers 5xx while the server behind it restarts.
    return response.status >= 500 || (await response.json().catch(() => ({}))).status === 'ok';
  } catch {
    return true;
  }
}

client.onConnection(set);
addEventListener('storage', ({ key }) => key === TOKEN_KEY && client.open());
void isServed().then((served) => (served ? void client.open() : set({ status: 'absent' })));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useConnection = (): Connection => useSyncExternalStore(subscribe, () => connection);
