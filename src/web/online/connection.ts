/** The page's one socket, which keeps reconnecting, and who the server takes us for. */
import { useSyncExternalStore } from 'react';
import { io, type Socket } from 'socket.io-client';
import type { AnswerTo, ClientEvents, Guest, Reply, ServerEvents, TableView } from '../../protocol/messages.ts';
import { ViewUnpacker } from '../../protocol/packed-views.ts';
import type { Request } from '../../protocol/requests.ts';
import { currentToken, keepToken, TOKEN_KEY } from './token.ts';

type Link = Socket<ServerEvents, ClientEvents>;

export interface Connection {
  /** `absent`: the page came from a host that runs no games. */
  readonly status: 'connecting' | 'online' | 'offline' | 'absent';
  readonly guest?: Guest | undefined;
  /** Why the server turned the connection away. */
  readonly refusal?: string | undefined;
  readonly clocksStopped?: boolean | undefined;
}

/** The request may or may not have arrived. */
export class ConnectionLost extends Error {
  constructor() {
    super('The connection to the server is lost. It will come back by itself; then try again.');
  }
}

const PATIENCE_MS = 20_000;

const linkWith = (token: () => string | undefined, reconnection: boolean): Link =>
  io({
    path: new URL('socket.io', document.baseURI).pathname,
    transports: ['websocket'],
    auth: (give) => give({ token: token(), packed: true }),
    autoConnect: false,
    forceNew: true,
    reconnection,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
  });

export const socket = linkWith(currentToken, true);
let connection: Connection = { status: 'connecting' };
const listeners = new Set<() => void>();

function set(next: Connection): void {
  connection = next;
  for (const listener of listeners) listener();
}

async function askOn<R extends Request>(link: Link, request: R): Promise<AnswerTo<R['type']>> {
  if (!link.connected) throw new ConnectionLost();
  const { id } = link;
  const reply: Reply = await link
    .timeout(PATIENCE_MS)
    .emitWithAck('request', request)
    .catch(() => {
      // A line that has gone dead without a word, as when a phone changes network.
      if (link.connected && link.id === id) link.io.engine.close();
      throw new ConnectionLost();
    });
  if (!reply.ok) throw new Error(reply.error);
  return reply as AnswerTo<R['type']>;
}

/** Rejects with a message to show. */
export const ask = <R extends Request>(request: R): Promise<AnswerTo<R['type']>> => askOn(socket, request);

export async function takeName(name: string): Promise<void> {
  if (connection.guest) {
    const { guest } = await ask({ type: 'rename', name });
    return set({ ...connection, guest });
  }
  const { guest, token } = await ask({ type: 'register', name });
  keepToken(token);
  set({ ...connection, guest });
}

/** Whom a token belongs to, asked without giving up our own. */
export async function holderOf(token: string): Promise<Guest | null> {
  const link = linkWith(() => token, false);
  try {
    await new Promise<void>((resolve, reject) => link.once('connect', resolve).once('connect_error', reject).connect());
    return (await askOn(link, { type: 'hello' })).guest;
  } finally {
    link.close();
  }
}

export function adopt(token: string): void {
  keepToken(token);
  reconnect();
}

function reconnect(): void {
  socket.disconnect().connect();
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

const viewListeners = new Set<(view: TableView) => void>();
let unpacker = new ViewUnpacker();

export function onView(listener: (view: TableView) => void): () => void {
  viewListeners.add(listener);
  return () => viewListeners.delete(listener);
}

// Each view builds on the one before, so all are unpacked, even those that nobody waits for.
socket.on('packed', (packed) => {
  const view = unpacker.unpack(packed);
  for (const listener of viewListeners) listener(view);
});
socket.on('disconnect', () => {
  unpacker = new ViewUnpacker();
});
socket.on('connect', () =>
  ask({ type: 'hello' }).then(
    ({ guest }) => set({ status: 'online', guest: guest ?? undefined, clocksStopped: connection.clocksStopped }),
    () => {},
  ),
);
socket.on('clocks', ({ stopped }) => set({ ...connection, clocksStopped: stopped }));
socket.on('disconnect', () => set({ ...connection, status: 'offline', clocksStopped: false }));
socket.on('connect_error', ({ message }) => {
  set({ ...connection, status: 'offline', refusal: socket.active ? undefined : message });
  if (!socket.active) setTimeout(() => socket.connect(), 3000);
});
addEventListener('storage', ({ key }) => key === TOKEN_KEY && reconnect());
void isServed().then((served) => (served ? socket.connect() : set({ status: 'absent' })));

export function onConnection(listener: (connection: Connection) => void): () => void {
  const tell = (): void => listener(connection);
  listeners.add(tell);
  return () => listeners.delete(tell);
}

export const currentConnection = (): Connection => connection;

export const useConnection = (): Connection => useSyncExternalStore(onConnection, currentConnection);
