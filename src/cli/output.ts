/** Results go to standard output, as text or as one JSON value. Progress and warnings go to standard error. */
import { Option } from 'commander';

export interface OutputFlags {
  readonly json?: boolean;
}

export const jsonOption = (): Option => new Option('--json', 'print one JSON value and nothing else');

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

/** Prints a command's result. Call it once. */
export function print<T>(flags: OutputFlags, value: T, asText: (value: T) => string): void {
  if (flags.json) printJson(value);
  else process.stdout.write(`${asText(value)}\n`);
}
