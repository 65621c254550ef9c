import { type Command, Option } from 'commander';
import { startServerThread, type ThreadOptions } from '../server/server-thread.ts';
import { wholeNumber } from './flags.ts';
import { jsonOption, type OutputFlags, print } from './output.ts';

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'];

async function serve({ json, origin, ...options }: ThreadOptions & OutputFlags & { origin?: string[] }): Promise<void> {
  const server = await startServerThread({ ...options, origins: origin });
  // `once` leaves a second signal to stop a server that is slow to close.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.stop);
  print({ json }, { url: server.url }, ({ url }) => `Stardeck is running at ${url}\nPress Ctrl+C to stop it.`);
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the page and online games')
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 7327)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', '127.0.0.1')
    .option('--data <folder>', "where online games are kept (default: your user's data folder)")
    .addOption(new Option('--database-url <url>', 'keep online games in PostgreSQL').env('STARDECK_DATABASE_URL'))
    .option('--trust-proxy', 'take each client’s address from the X-Forwarded-For of one proxy in front')
    .option('--origin <url...>', 'further origins whose pages may connect, such as https://club.example')
    .addOption(
      new Option('--log-level <level>', 'what is logged to standard error').choices(LOG_LEVELS).default('info'),
    )
    .addOption(jsonOption())
    .action(serve);
}
