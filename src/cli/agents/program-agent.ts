/** An agent in any language: a process that reads turns and writes answers, a line of JSON each. */
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { AgentFault, keyIn } from '../../agents/consult.ts';
import type { Agent, Choice, Turn } from '../../agents/types.ts';
import { InputError } from '../../core/input-error.ts';
import { Environment } from './environment.ts';
import { jsonIn, type Parts, parts, TurnWriter, USUAL_PARTS } from './turn-lines.ts';

const LONGEST_LINE = 2 ** 20;
/** A shell's exit codes for a command that it cannot run or find. */
const NOT_STARTED = [126, 127, 9009];
const HAS_GROUPS = process.platform !== 'win32';

/** The channel on which threads hear that the run is over. */
export const DISMISSAL = 'stardeck agents';

/** Ends a process that was started here, with whatever its shell started. */
export function endProcess(pid: number): void {
  try {
    process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** Hears of each process as it starts and as it ends. */
export type ProcessWatch = (pid: number, isRunning: boolean) => void;

/** One run of the command. */
class Run {
  send: Parts = USUAL_PARTS;
  /** It has been asked, and has not given a good answer yet. */
  isOwing = false;
  exitCode: number | null = null;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private unread = '';
  private ending: string | undefined;
  private wake = (): void => {};

  constructor(command: string, watch: ProcessWatch) {
    const env = { PYTHONUNBUFFERED: '1', PYTHONUTF8: '1', ...process.env, STARDECK_TOKEN: undefined };
    const child = spawn(command, { shell: true, detached: HAS_GROUPS, stdio: ['pipe', 'pipe', 'inherit'], env });
    this.child = child;
    if (child.pid) watch(child.pid, true);
    // A process that has stopped is reported when its answer is missed.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.unread += text;
      if (this.unread.length > LONGEST_LINE) this.end('wrote more than 1 MB at once');
      this.wake();
    });
    child.on('error', ({ message }) => this.end(`could not be started: ${message}`));
    child.on('close', (code, signal) => {
      this.exitCode = code;
      if (child.pid) watch(child.pid, false);
      this.ending ??= `stopped (${signal ?? `exit code ${code}`}) without an answer`;
      this.wake();
    });
  }

  async ask(message: object): Promise<string> {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
    for (;;) {
      const end = this.unread.indexOf('\n');
      if (end >= 0) {
        const line = this.unread.slice(0, end).trim();
        this.unread = this.unread.slice(end + 1);
        if (line !== '') return line;
      } else if (this.ending) throw new AgentFault(this.ending);
      else await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  endInput(): void {
    this.child.stdin.end();
  }

  end(why = 'was stopped'): void {
    if (!this.ending && this.child.pid) endProcess(this.child.pid);
    this.ending ??= why;
    this.unread = '';
    this.wake();
  }
}

const noGames = (): never => {
  throw new InputError('An agent can only fork the game that it is playing.');
};

export class ProgramAgent {
  private readonly command: string;
  private readonly watch: ProcessWatch;
  private run: Run | undefined;
  private games = 0;
  private isDismissed = false;

  constructor(command: string, watch: ProcessWatch) {
    this.command = command;
    this.watch = watch;
  }

  /** One process plays game after game. After a fault, the next game has a new one. */
  forGame(id: string | number = this.games++): Agent {
    const writer = new TurnWriter(id);
    return (turn) => this.answer(turn, writer);
  }

  /** Throws `InputError` if the command has turned out not to exist. */
  afterGame(): void {
    const { run } = this;
    if (!run?.isOwing) return;
    run.end();
    this.run = undefined;
    if (NOT_STARTED.includes(run.exitCode ?? 0)) throw new InputError(`The command "${this.command}" cannot be run.`);
  }

  dismiss(): void {
    this.isDismissed = true;
    this.run?.endInput();
    this.run = undefined;
  }

  private async answer(turn: Turn, writer: TurnWriter): Promise<Choice> {
    if (this.isDismissed) throw new AgentFault('was stopped');
    this.run ??= new Run(this.command, this.watch);
    const { run } = this;
    const forks = new Environment(noGames, { id: writer.id, fork: turn.fork });
    run.isOwing = true;
    for (let message = await writer.write(turn, run.send); ; ) {
      const line = await run.ask(message);
      // A key such as `3` is JSON of another kind.
      const reply = turn.options.some(({ key }) => key === line) ? line : (jsonIn(line) ?? line);
      const { type, send } = Object(reply);
      if (type === 'send') {
        run.send = parts.safeParse(send).data ?? refuse(line);
        message = await writer.write(turn, run.send);
      } else if (type !== undefined || Array.isArray(reply)) message = await forks.answer(reply);
      else {
        run.isOwing = !turn.options.some(({ key }) => key === keyIn(reply));
        return reply as Choice;
      }
    }
  }
}

function refuse(line: string): never {
  throw new AgentFault(`asked for ${line.slice(0, 200)}, but "send" is a list of prompt, view, log and encoding`);
}
