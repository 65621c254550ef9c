import { type Command, Option } from 'commander';
import { counted } from '../../core/text.ts';
import { GAMES } from '../games.ts';
import { jsonOption, type OutputFlags, print } from '../output.ts';
import { threadsOption } from './simulate.ts';

export function addSimCommand(program: Command): void {
  const sim = program.command('sim').description('have bots play many games, and report who wins');
  for (const { addSim } of Object.values(GAMES)) addSim(sim);
}

async function work(flags: OutputFlags & { databaseUrl: string; threads: number }): Promise<void> {
  const { startWorking } = await import('./queue/working.ts');
  const { threads, databaseUrl } = flags;
  const worker = await startWorking(databaseUrl, threads);
  // `once` leaves a second signal to stop a worker that is slow to close.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, worker.stop);
  print(flags, { threads }, () => `Ready for simulations, on ${counted(threads, 'thread')}. Press Ctrl+C to stop.`);
  await worker.stopped;
}

export function addWorkerCommand(program: Command): void {
  const database = new Option('--database-url <url>', 'the PostgreSQL database that holds the queue');
  program
    .command('worker')
    .description('play the games of `sim --database-url`, on any number of machines')
    .addOption(database.env('STARDECK_DATABASE_URL').makeOptionMandatory())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(work);
}
