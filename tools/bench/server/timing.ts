/** What a crowd's moves cost a server, and how long they take. */
import type { Crowd } from './crowd.ts';
import { query, type Site } from './site.ts';

const READ_MEMORY_EVERY_MS = 5000;

export interface Load {
  readonly site: Site;
  readonly crowd: Crowd;
}

export interface Spell {
  readonly times: readonly number[];
  readonly seconds: number;
  readonly cpuSeconds: number;
}

/** How long PostgreSQL has been at work on statements, waits for the disk included, and how much it has logged. */
async function databaseWork({ where: { databaseUrl } }: Site): Promise<{ ms: number; bytes: number } | undefined> {
  if (!databaseUrl) return undefined;
  const [row] = await query(
    databaseUrl,
    "select active_time as ms, pg_current_wal_lsn() - '0/0' as bytes from pg_stat_database where datname = current_database()",
  );
  return { ms: Number(row?.ms), bytes: Number(row?.bytes) };
}

/** Plays for so long. Gives the time that each move took, and the server's processor time. */
export async function spell({ site, crowd }: Load, seconds: number): Promise<Spell> {
  const cpuBefore = await site.metric('process_cpu_seconds_total');
  const times = await crowd.play(seconds * 1000);
  return { times, seconds, cpuSeconds: (await site.metric('process_cpu_seconds_total')) - cpuBefore };
}

export function figuresOf(...spells: Spell[]) {
  const times = spells.flatMap(({ times }) => times).sort((a, b) => a - b);
  const total = (of: 'seconds' | 'cpuSeconds'): number => spells.reduce((sum, each) => sum + each[of], 0);
  const percentile = (share: number): number => times[Math.ceil(times.length * share) - 1] ?? Number.NaN;
  return {
    movesPerSecond: times.length / total('seconds'),
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
    maxMs: percentile(1),
    cpuMsPerMove: (1000 * total('cpuSeconds')) / times.length,
    serverCpuPercent: (100 * total('cpuSeconds')) / total('seconds'),
  };
}

export async function timing(load: Load, seconds: number) {
  const { site } = load;
  let peakBytes = 0;
  const noteMemory = async (): Promise<void> => {
    peakBytes = Math.max(peakBytes, await site.metric('process_resident_memory_bytes'));
  };
  const noting = setInterval(noteMemory, READ_MEMORY_EVERY_MS);
  const before = await databaseWork(site);
  const played = await spell(load, seconds);
  const after = await databaseWork(site);
  clearInterval(noting);
  await noteMemory();
  const moves = played.times.length;
  return {
    ...figuresOf(played),
    serverMemoryMb: peakBytes / 1e6,
    ...(before &&
      after && {
        databaseMsPerMove: (after.ms - before.ms) / moves,
        databaseLogKbPerMove: (after.bytes - before.bytes) / 1000 / moves,
      }),
  };
}
