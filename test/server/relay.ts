/** Stands between a program and the tests' PostgreSQL, to fail as a network does without disturbing other tests. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** While `swallows` holds of all that a connection has sent, nothing reaches it. */
export async function relayTo(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl);
  const relay = { url: '', swallows: (_) => false };
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    let sent = '';
    near.on('data', (bytes) => {
      sent = (sent + bytes).slice(0, 1000);
      far.write(bytes);
    });
    far.on('data', (bytes) => relay.swallows(sent) || near.write(bytes));
    for (const socket of [near, far]) socket.on('error', () => {}).on('close', () => [near.destroy(), far.destroy()]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  relay.url = Object.assign(new URL(databaseUrl), { port: server.address().port }).href;
  return relay;
}
