/** One guest with a socket, who is sent what the page would be. */
import { inflateRawSync } from 'node:zlib';
import { io, type Socket } from 'socket.io-client';
import { at } from '../../../src/core/at.ts';
import type { Random } from '../../../src/core/random.ts';
import type { AnswerTo, PackedView, Reply, TableView } from '../../../src/protocol/messages.ts';
import { ViewUnpacker } from '../../../src/protocol/packed-views.ts';
import type { Request } from '../../../src/protocol/requests.ts';
import type { Move } from '../../../src/table/client.ts';

/** The page's own way takes several times as long, and thousands of these share the server's cores. */
const inflate = (packed: string, dictionary: Uint8Array): Uint8Array =>
  inflateRawSync(Buffer.from(packed, 'base64'), { dictionary, chunkSize: 4096 });

export class Player {
  view: TableView | undefined;
  onView: (view: TableView) => void = () => {};
  token: string | undefined;
  /** With the frames' headers. */
  bytesHeard = 0;
  private readonly address: string;
  private socket: Socket | undefined;
  private unpacker = new ViewUnpacker(inflate);
  private watched: string | undefined;

  constructor(address: string, token?: string) {
    this.address = address;
    this.token = token;
  }

  get seq(): number {
    return this.view?.snapshot?.seq ?? 0;
  }

  get isConnected(): boolean {
    return this.socket?.connected === true;
  }

  get isAsked(): boolean {
    return this.view?.phase === 'playing' && this.view.snapshot?.prompt !== undefined;
  }

  async connect(url: string): Promise<void> {
    this.socket?.close();
    this.view = undefined;
    const socket = io(url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      timeout: 60_000,
      auth: { token: this.token, packed: true },
      extraHeaders: { 'x-forwarded-for': this.address },
    });
    this.socket = socket;
    this.unpacker = new ViewUnpacker(inflate);
    // A server that cannot pack views sends them whole.
    socket.on('table', (view) => this.see(view)).on('packed', (view) => this.see(this.unpacker.unpack(view)));
    socket.io.engine.on('packet', ({ data = '' }) => {
      const bytes = 1 + Buffer.byteLength(data);
      this.bytesHeard += bytes + (bytes < 126 ? 2 : 4);
    });
    await new Promise((resolve, reject) => socket.once('connect', () => resolve(0)).once('connect_error', reject));
    this.token ??= (await this.ask({ type: 'register', name: 'Player' })).token;
  }

  async ask<R extends Request>(request: R): Promise<AnswerTo<R['type']>> {
    const { socket } = this;
    if (!socket?.connected) throw new Error('Not connected');
    if (request.type === 'watch') this.watched = request.table;
    const reply = await new Promise<Reply<R['type']>>((resolve, reject) =>
      socket
        .timeout(60_000)
        .emit('request', request, (error: Error | null, reply: Reply<R['type']>, view?: PackedView) => {
          if (view) this.see(this.unpacker.unpack(view));
          if (error) reject(error);
          else resolve(reply);
        }),
    );
    if (!reply.ok) throw new Error(reply.error);
    return reply;
  }

  /** At the table that it watches. False if the move was stale. */
  async move(move: Move): Promise<boolean> {
    return (await this.ask({ type: 'move', table: this.view?.id ?? '', game: 0, seq: this.seq, move })).applied;
  }

  get keys(): string[] {
    return this.view?.snapshot?.prompt?.options.map(({ key }) => key) ?? [];
  }

  answerAtRandom(random: Random): Promise<boolean> {
    const { keys } = this;
    return this.move({ type: 'answer', key: at(keys, random.below(keys.length)) });
  }

  close(): void {
    this.socket?.close();
  }

  private see(view: TableView): void {
    // An older server may send one more view of a table that has just been left.
    if (view.id !== this.watched) return;
    this.view = view;
    this.onView(view);
  }
}
