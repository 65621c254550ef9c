/** The door: origins, limits on connections and messages, and the reply to each request. */
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { InputError } from '../core/input-error.ts';
import type { Reply, ServerEvents } from '../protocol/messages.ts';
import { type Request, readRequest } from '../protocol/requests.ts';
import { PROTOCOL_VERSION } from '../protocol/version.ts';
import { type Addresses, addressOf, type Usage } from './addresses.ts';
import { jsonParser } from './json-parser.ts';
import { type Club, report } from './services.ts';
import { type Acknowledge, SocketOutlet } from './socket-outlet.ts';
import { type Identity, identify } from './storage/guests.ts';
import { fullBucket } from './token-bucket.ts';
import { Visit } from './visit.ts';

export interface DoorOptions {
  readonly origins: readonly string[];
  readonly trustProxy: boolean;
}

type Incoming = { request(...args: unknown[]): void };
type Connection = Socket<Incoming, ServerEvents, object, { identity?: Identity }>;

/** Requests that read a table's whole history, or that others must read, count as several messages. */
const COSTS: Partial<Record<Request['type'], number>> = {
  record: 15,
  'ask-take-back': 15,
  chat: 10,
  watch: 5,
  lobby: 5,
  inbox: 2,
  visitors: 5,
  'keep-looking': 5,
  sideboard: 5,
  'sign-up': 15,
  'sign-in': 15,
  'my-data': 100,
  'get-decks': 5,
  ladders: 5,
  ladder: 10,
  profile: 15,
  events: 5,
  'event-log': 10,
  'amend-entry': 10,
  'join-event': 10,
};

/** Charged for each message that a request counts as, to cover the work that is not timed. */
const MESSAGE_MS = 0.3;

/** Connections past a limit are let in just long enough to be told why; past this many more, not even that. */
const TOLD_WHY = 50;

export function openSockets(http: HttpServer, club: Club, addresses: Addresses, options: DoorOptions): Server {
  const { limits, metrics } = club;
  const usageOf = (request: IncomingMessage): Usage => addresses.usage(addressOf(request, options.trustProxy));
  const excess = (request: IncomingMessage): number =>
    Math.max(usageOf(request).connections - limits.connectionsPerAddress, io.engine.clientsCount - limits.connections);

  const io: Server<Incoming, ServerEvents, object, { identity?: Identity }> = new Server(http, {
    // Long polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    parser: jsonParser,
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: 10_000,
    pingInterval: 15_000,
    allowRequest(request, answer) {
      let refusal: string | undefined;
      if (!isOwnOrigin(request, options.origins)) refusal = 'This origin is not allowed.';
      else if (excess(request) >= TOLD_WHY) refusal = 'Too many connections.';
      if (refusal) metrics.refusals.inc();
      answer(refusal, !refusal);
    },
  });

  io.engine.on('connection', (link: Connection['conn']) => {
    const usage = usageOf(link.request);
    usage.connections++;
    metrics.connections.inc();
    link.once('close', () => {
      usage.connections--;
      metrics.connections.dec();
    });
  });

  io.use(async (socket, next) => {
    try {
      if (excess(socket.request) > 0) {
        const { connections, connectionsPerAddress } = limits;
        throw new InputError(
          `The server takes ${connections} connections, ${connectionsPerAddress} from one address, and is full.`,
        );
      }
      const { token, protocol } = socket.handshake.auth;
      if (typeof protocol === 'number' && protocol > PROTOCOL_VERSION)
        throw new InputError(`This server speaks version ${PROTOCOL_VERSION} of the protocol, not ${protocol}.`);
      if (typeof token === 'string') socket.data.identity = await identify(club.database, token);
      next();
    } catch (error) {
      next(new Error(report(club, error)));
    }
  });

  io.on('connection', (socket) => serve(socket, club, usageOf(socket.request)));
  return io;
}

function serve(socket: Connection, club: Club, usage: Usage): void {
  const { limits, metrics } = club;
  const rate = fullBucket(limits.messagesPerSecond, 'second', limits.messageBurst);
  const refusals = fullBucket(limits.messagesPerSecond, 'second', limits.messageBurst);
  const outlet = new SocketOutlet(socket);
  const visit = new Visit(club, usage, outlet, socket.data.identity);

  const spend = (cost: number): void => {
    if (rate.tryRemoveTokens(cost)) return;
    if (!refusals.tryRemoveTokens(1)) outlet.drop();
    throw new InputError(`Too many requests: the limit is ${limits.messagesPerSecond} a second. Wait a moment.`);
  };

  const answer = async (json: unknown): Promise<Reply> => {
    let table: string | undefined;
    try {
      spend(1);
      const request = readRequest(json);
      if ('table' in request) table = request.table;
      const cost = COSTS[request.type] ?? 1;
      spend(cost - 1);
      const timed = request.type === 'move' ? metrics.moveSeconds.startTimer() : undefined;
      const outcome = await club.budgets.inTurn(visit.sender, usage.work, (payer) => {
        payer.charge(cost * MESSAGE_MS);
        return visit.handle(request, payer);
      });
      timed?.();
      return { ok: true, ...outcome };
    } catch (error) {
      return { ok: false, error: report(club, error, table) };
    }
  };

  socket.onAny((event: unknown, ...args: unknown[]) => {
    const last = args.at(-1);
    const acknowledge = typeof last === 'function' ? (last as Acknowledge) : undefined;
    void outlet.reply(answer(event === 'request' ? args[0] : undefined), acknowledge);
  });
  // A client can send an event of this name, and an emitter throws when nobody listens for it.
  socket.on('error', () => {});
  socket.on('disconnect', () => visit.end());
}

/** Only browsers send an origin, and only they need protecting from other sites' pages. */
function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, others: readonly string[]): boolean {
  return origin === undefined || others.includes(origin) || (URL.canParse(origin) && new URL(origin).host === host);
}

export function readOrigin(address: string): string {
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new InputError(`"${address}" is not an origin. Write it as https://club.example.`);
}
