import { type Command, Option } from 'commander';
import { counted } from '../core/text.ts';
import type { ThreadOptions } from '../server/server-thread.ts';
import type { Whereabouts } from '../server/storage/open.ts';
import { wholeNumber } from './flags.ts';
import { jsonOption, type OutputFlags, print } from './output.ts';

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'];

async function serve({ json, origin, ...options }: ThreadOptions & OutputFlags & { origin?: string[] }): Promise<void> {
  const start =
    options.processes === 1
      ? (await import('../server/server-thread.ts')).startServerThread
      : (await import('../server/server-processes.ts')).startServerProcesses;
  const server = await start({ ...options, origins: origin });
  // `once` leaves a second signal to stop a server that is slow to close.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.stop);
  print({ json }, { url: server.url }, ({ url }) => `Stardeck is running at ${url}\nPress Ctrl+C to stop it.`);
}

const dataOption = (): Option =>
  new Option('--data <folder>', "where online games are kept (default: your user's data folder)");

const databaseOption = (): Option =>
  new Option('--database-url <url>', 'keep online games in PostgreSQL').env('STARDECK_DATABASE_URL');

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the page and online games')
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 7327)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', '127.0.0.1')
    .addOption(dataOption())
    .addOption(databaseOption())
    .option('--processes <number>', 'how many cores play online games', wholeNumber(1, 64), 1)
    .option('--trust-proxy', 'take each client’s address from the X-Forwarded-For of one proxy in front')
    .option('--origin <url...>', 'further origins whose pages may connect, such as https://club.example')
    .addOption(
      new Option('--log-level <level>', 'what is logged to standard error').choices(LOG_LEVELS).default('info'),
    )
    .addOption(jsonOption())
    .action(serve);
}

async function prune(flags: Whereabouts & OutputFlags & { olderThan: number; dryRun?: true }): Promise<void> {
  const { olderThan, dryRun = false } = flags;
  const tables = await (await import('../server/prune.ts')).prune(flags, olderThan, dryRun);
  const what = `${counted(tables, 'table')} that finished more than ${counted(olderThan, 'day')} ago`;
  print(flags, { tables, dryRun }, () => `${dryRun ? 'Would delete' : 'Deleted'} ${what}.`);
}

export function addPruneCommand(program: Command): void {
  program
    .command('prune')
    .description('delete old finished online games, with their records')
    .requiredOption('--older-than <days>', 'how long ago they finished', wholeNumber(0, 100_000))
    .option('--dry-run', 'only count them')
    .addOption(dataOption())
    .addOption(databaseOption())
    .addOption(jsonOption())
    .action(prune);
}

async function resetPassword(name: string, flags: Whereabouts & OutputFlags): Promise<void> {
  const reset = await (await import('../server/accounts/reset-password.ts')).resetPassword(flags, name);
  print(flags, reset, () => `The password of ${reset.name} is now ${reset.password}\nTheir devices are signed out.`);
}

export function addResetPasswordCommand(program: Command): void {
  program
    .command('reset-password')
    .description('give an account a new password, and print it')
    .argument('<name>', 'the name of the account')
    .addOption(dataOption())
    .addOption(databaseOption())
    .addOption(jsonOption())
    .action(resetPassword);
}
