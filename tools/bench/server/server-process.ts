/** The built `stardeck serve` in a process of its own, which can be killed and started again on the same port. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));

export class ServerProcess {
  url = '';
  private readonly flags: readonly string[];
  private readonly command: string;
  private child: ChildProcess | undefined;

  constructor(flags: readonly string[], checkout = CHECKOUT) {
    this.command = join(checkout, 'dist', 'cli', 'main.js');
    this.flags = flags;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const child = spawn(
      process.execPath,
      [this.command, 'serve', '--port', port, '--log-level', 'error', ...this.flags],
      {
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    );
    this.child = child;
    const leaveNothing = (): void => void child.kill('SIGKILL');
    process.once('exit', leaveNothing);
    child.once('exit', () => process.off('exit', leaveNothing));
    this.url = await new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => resolve(/http:\S+/.exec(String(text))?.[0] ?? ''));
      child.once('exit', (code) => reject(new Error(`The server ended with code ${code}`)));
    });
  }

  /** Resolves to its exit code. */
  async stop(signal: NodeJS.Signals): Promise<number | null> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return child?.exitCode ?? null;
    child.kill(signal);
    return (await once(child, 'exit'))[0];
  }

  async metric(name: string): Promise<number> {
    const text = await (await fetch(`${this.url}/metrics`)).text();
    return Number(new RegExp(`^${name} (.*)`, 'm').exec(text)?.[1]);
  }
}
