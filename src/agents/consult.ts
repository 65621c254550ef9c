/** Asking an agent, which may throw, hang or answer nonsense. */
import type { Prompt } from '../core/rules.ts';
import { counted } from '../core/text.ts';
import type { Agent, Turn } from './types.ts';

export interface NamedAgent {
  readonly name: string;
  readonly agent: Agent;
  /** How long it may take over one answer. */
  readonly seconds: number;
  /** Called as soon as it has answered or failed to. */
  onVerdict?(): void;
}

/** An agent's own account of its failure, such as a program that has stopped. It follows the agent's name. */
export class AgentFault extends Error {
  override readonly name = 'AgentFault';
}

/** The key that it chose, or what went wrong. */
export type Verdict = string | { readonly fault: string; readonly cause?: unknown };

export const USUAL_AGENT_SECONDS = 10;
const MOST_QUOTED = 200;
const MOST_KEYS_NAMED = 8;

export const tooSlow = (seconds: number): string => `took more than ${counted(seconds, 'second')} over one answer`;

export function quoted(value: unknown): string {
  try {
    const isJson = typeof value === 'string' || (typeof value === 'object' && !(value instanceof Error));
    return (isJson ? JSON.stringify(value) : String(value)).slice(0, MOST_QUOTED);
  } catch {
    return 'something that cannot be shown';
  }
}

export const keyIn = (choice: unknown): unknown =>
  typeof choice === 'object' && choice !== null ? (choice as { key?: unknown }).key : choice;

const blame = ({ name }: NamedAgent, deed: string, cause?: unknown): Verdict => ({ fault: `${name} ${deed}`, cause });

/** The package's own code: the folder above this file, or above the bundle that holds it. */
const OWN_CODE = import.meta.url.replace(/^file:\/\/|[^/]*\/[^/]*$/g, '');

/** As " (mine.mjs:12)": the last place in the agent's own code before it threw. */
function placeOf(thrown: unknown): string {
  const frames = (thrown instanceof Error ? `${thrown.stack}` : '').split('\n');
  const places = frames.filter((frame) => !frame.includes(OWN_CODE)).join('\n');
  const [, place] = /^\s+at .*?([^/\\]+\.[cm]?[jt]s:\d+):\d+\)?$/m.exec(places) ?? [];
  return place ? ` (${place})` : '';
}

/** By name, since a simulation runs in a bundle with a class of its own. */
const blameFor = (named: NamedAgent, thrown: unknown): Verdict =>
  blame(
    named,
    thrown instanceof Error && thrown.name === 'AgentFault'
      ? thrown.message
      : `threw ${quoted(thrown)}${placeOf(thrown)}`,
    thrown,
  );

function verdictOn(named: NamedAgent, choice: unknown, keys: readonly string[]): Verdict {
  const key = keyIn(choice);
  if (typeof key === 'string' && keys.includes(key)) return key;
  const open = keys.slice(0, MOST_KEYS_NAMED).join(', ') + (keys.length > MOST_KEYS_NAMED ? ', ...' : '');
  return blame(named, `answered ${quoted(key ?? choice)}, which is not one of the options (${open})`);
}

async function awaited(named: NamedAgent, choice: PromiseLike<unknown>, keys: readonly string[]): Promise<Verdict> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new AgentFault(tooSlow(named.seconds))), named.seconds * 1000);
  });
  try {
    return verdictOn(named, await Promise.race([choice, deadline]), keys);
  } catch (thrown) {
    return blameFor(named, thrown);
  } finally {
    clearTimeout(timer);
  }
}

const isPromised = (value: unknown): value is PromiseLike<unknown> =>
  typeof value === 'object' && value !== null && typeof (value as PromiseLike<unknown>).then === 'function';

/** A promise only if the agent answers with one. It never throws. */
export function consult(named: NamedAgent, turn: Turn<Prompt>, keys: readonly string[]): Verdict | Promise<Verdict> {
  try {
    const { agent } = named;
    const choice = agent(turn);
    return isPromised(choice) ? awaited(named, choice, keys) : verdictOn(named, choice, keys);
  } catch (thrown) {
    return blameFor(named, thrown);
  }
}
