/** One socket to a server, which keeps reconnecting. It needs no DOM: the page and programs use the same. */
import { io, type Socket } from 'socket.io-client';
import { InputError } from '../core/input-error.ts';
import { changeBetween, withChange } from '../table/changes.ts';
import type { AnswerTo, ClientEvents, Guest, PackedView, Reply, ServerEvents, TableView } from './messages.ts';
import { ViewUnpacker } from './packed-views.ts';
import type { Request } from './requests.ts';
import { PROTOCOL_VERSION } from './version.ts';

export interface Connection {
  readonly status: 'connecting' | 'online' | 'offline';
  /** Who the server takes us for. */
  readonly guest?: Guest | undefined;
  /** Why the server turned the connection away. */
  readonly refusal?: string | undefined;
  readonly clocksStopped?: boolean | undefined;
}

export interface ClientOptions {
  /** The secret of a guest or an account. A function is asked again at each connection. */
  readonly token?: string | (() => string | undefined) | undefined;
}

/** The request may or may not have arrived. */
export class ConnectionLost extends Error {
  override readonly name = 'ConnectionLost';

  constructor() {
    super('The connection to the server is lost. It will come back by itself; then try again.');
  }
}

type Events = Omit<ServerEvents, 'packed'>;

const PATIENCE_MS = 20_000;
const RETRY_MS = 3000;

/** Not `URL.canParse`, which is newer than the browsers that the page is built for. */
function urlOf(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

function addressOf(server: string): { origin: string; path: string } {
  const url = /^https?:\/\//i.test(server) && urlOf(server);
  if (!url) throw new InputError(`"${server}" is not the address of a server. Write it as https://club.example.`);
  const { origin, pathname } = url;
  return { origin, path: `${pathname.replace(/\/(index\.html)?$/, '')}/socket.io` };
}

export class Client {
  private readonly socket: Socket<ServerEvents, ClientEvents>;
  private readonly listeners = new Set<(connection: Connection) => void>();
  private readonly viewListeners = new Set<(view: TableView) => void>();
  private unpacker = new ViewUnpacker();
  private view: TableView | undefined;
  private state: Connection = { status: 'connecting' };
  private token: ClientOptions['token'];
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** `server` is the address of its page. Nothing is sent until `open`. */
  constructor(server: string, { token }: ClientOptions = {}) {
    const { origin, path } = addressOf(server);
    this.token = token;
    const currentToken = () => (typeof this.token === 'function' ? this.token() : this.token);
    this.socket = io(origin, {
      path,
      transports: ['websocket'],
      auth: (give) => give({ token: currentToken(), packed: true, protocol: PROTOCOL_VERSION }),
      autoConnect: false,
      forceNew: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: RETRY_MS,
    });
    this.listen();
  }

  get connection(): Connection {
    return this.state;
  }

  /** Connects, or connects afresh, and keeps trying until `close`. Resolves with how the first try went. */
  open(): Promise<Connection> {
    this.close();
    this.socket.connect();
    return new Promise((resolve) => {
      const stop = this.onConnection((connection) => {
        stop();
        resolve(connection);
      });
    });
  }

  close(): void {
    clearTimeout(this.retry);
    this.socket.disconnect();
  }

  /** Rejects with `InputError` if the server refuses, and with `ConnectionLost` if it does not answer. */
  async ask<R extends Request>(request: R): Promise<AnswerTo<R['type']>> {
    const { socket } = this;
    if (!socket.connected) throw new ConnectionLost();
    const { id } = socket;
    const reply = await new Promise<Reply>((resolve, reject) =>
      socket.timeout(PATIENCE_MS).emit('request', request, (error, reply, view) => {
        // A line that has gone dead without a word, as when a phone changes network.
        if (error && socket.connected && socket.id === id) socket.io.engine.close();
        if (error) return reject(new ConnectionLost());
        resolve(reply);
        if (view) this.see(view);
      }),
    );
    if (!reply.ok) throw new InputError(reply.error);
    const { guest, token }: { ok: true; guest?: Guest | null; token?: string } = reply;
    if (request.type === 'register' && typeof this.token !== 'function') this.token = token;
    if (guest && (request.type === 'register' || request.type === 'rename')) this.set({ ...this.state, guest });
    return reply as AnswerTo<R['type']>;
  }

  /** Calls `listener` at each change, until the returned function is called. */
  onConnection(listener: (connection: Connection) => void): () => void {
    const tell = (connection: Connection): void => listener(connection);
    this.listeners.add(tell);
    return () => void this.listeners.delete(tell);
  }

  /** Hears an event of the server, until the returned function is called. */
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): () => void {
    const socket: Socket = this.socket;
    const hear = (...values: unknown[]): void => Reflect.apply(listener, undefined, values);
    if (name === 'table') this.viewListeners.add(hear);
    else socket.on<string>(name, hear);
    return () => {
      this.viewListeners.delete(hear);
      socket.off<string>(name, hear);
    };
  }

  private set(connection: Connection): void {
    this.state = connection;
    for (const listener of this.listeners) listener(connection);
  }

  /** Each view builds on the one before, so all are unpacked, even those that nobody waits for. */
  private see(packed: PackedView): void {
    // What has not changed stays the same object, so that a page does not draw it again.
    const view = withChange(this.view, changeBetween(this.view, this.unpacker.unpack(packed))) as TableView;
    this.view = view;
    for (const listener of this.viewListeners) listener(view);
  }

  private listen(): void {
    const { socket } = this;
    socket.on('packed', (view) => this.see(view));
    socket.on('connect', () =>
      this.ask({ type: 'hello' }).then(
        ({ guest }) =>
          this.set({ status: 'online', guest: guest ?? undefined, clocksStopped: this.state.clocksStopped }),
        () => {},
      ),
    );
    socket.on('clocks', ({ stopped }) => this.set({ ...this.state, clocksStopped: stopped }));
    socket.on('disconnect', () => {
      this.unpacker = new ViewUnpacker();
      this.set({ ...this.state, status: 'offline', clocksStopped: false });
    });
    socket.on('connect_error', ({ message }) => {
      // The socket tries again by itself, unless the server has turned it away.
      if (!socket.active) this.retry = setTimeout(() => socket.connect(), RETRY_MS);
      this.set({ ...this.state, status: 'offline', refusal: socket.active ? undefined : message });
    });
  }
}
