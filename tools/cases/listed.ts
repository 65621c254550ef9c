/** The lists of cases in which we depart from another engine, and know why. */
import { readFileSync } from 'node:fs';

/** The ids of a list in this folder. Each entry needs its rule and its reason. */
export function listedIn(file: string): Set<string> {
  const lines = readFileSync(`tools/cases/${file}`, 'utf8').split('\n');
  const entries = lines.filter((line) => line.trim() !== '' && !line.startsWith('#'));
  const bad = entries.find((line) => !/^\S+ \| [^|]+ \| \S.{9,}$/.test(line));
  if (bad) throw new Error(`${file}: an entry is "id | rule | reason", not "${bad}"`);
  return new Set(entries.map((line) => line.slice(0, line.indexOf(' '))));
}

/** Fails the run if a listed case passes, so that no list outlives its reasons. */
export function reportStale(file: string, passed: readonly string[]): void {
  const listed = listedIn(file);
  for (const id of passed.filter((one) => listed.has(one))) {
    console.log(`${id} is listed in tools/cases/${file} but passes: take it off the list.`);
    process.exitCode = 1;
  }
}
