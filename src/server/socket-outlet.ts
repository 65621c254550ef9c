/** All that is sent to one connection. */
import type { Socket } from 'socket.io';
import type { PackedView, Reply, ServerEvents } from '../protocol/messages.ts';
import { type ViewParts, wholeView } from '../protocol/packed-views.ts';
import type { Outlet } from './rooms/watcher.ts';
import { ViewPacker } from './view-packer.ts';

export type Acknowledge = (reply: Reply, view?: PackedView) => void;

/** Messages waiting for a client that does not read. It is dropped, and gets the present state when it returns. */
const MOST_UNSENT = 200;

export class SocketOutlet implements Outlet {
  private readonly socket: Socket<object, ServerEvents>;
  private readonly packer: ViewPacker | undefined;
  private unsent = 0;
  private unanswered = 0;
  /** A move's reply follows its view at once, and one message costs less than two. */
  private held: PackedView | undefined;

  constructor(socket: Socket<object, ServerEvents>) {
    this.socket = socket;
    this.packer = socket.handshake.auth.packed === true ? new ViewPacker() : undefined;
    socket.conn
      .on('packetCreate', () => this.unsent++)
      .on('flush', () => {
        this.unsent = 0;
      });
  }

  show(view: ViewParts): void {
    if (this.unsent > MOST_UNSENT) this.drop();
    else if (!this.packer) this.socket.emit('table', wholeView(view));
    else {
      this.release();
      this.held = this.packer.pack(view);
      if (this.unanswered === 0) this.release();
      else process.nextTick(this.release);
    }
  }

  shutOut(reason: string): void {
    this.release();
    this.socket.emit('shut-out', reason);
  }

  /** `outcome` must not reject. */
  async reply(outcome: Promise<Reply>, acknowledge: Acknowledge | undefined): Promise<void> {
    this.unanswered++;
    const reply = await outcome;
    this.unanswered--;
    const { held } = this;
    if (this.unsent > MOST_UNSENT) this.drop();
    else if (!held) acknowledge?.(reply);
    else if (acknowledge) {
      this.held = undefined;
      acknowledge(reply, held);
    }
  }

  /** After the reply, if it was this connection that signed itself out. */
  hangUp(): void {
    setImmediate(() => this.socket.conn.close());
  }

  drop(): void {
    this.socket.conn.transport.close();
  }

  private readonly release = (): void => {
    const { held } = this;
    this.held = undefined;
    if (held) this.socket.emit('packed', held);
  };
}
