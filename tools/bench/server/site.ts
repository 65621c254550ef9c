/** The servers of one run, and their database, which goes with them. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import type { Whereabouts } from '../../../src/server/storage/open.ts';
import { ServerProcess } from './server-process.ts';

export interface SiteOptions {
  /** A built checkout; by default, this one. */
  readonly checkout?: string | undefined;
  /** A PostgreSQL in which to make a database, for two nodes. */
  readonly postgres?: string | undefined;
  readonly processes?: number;
}

export class Site {
  readonly where: Whereabouts;
  readonly nodes: readonly ServerProcess[];
  private readonly remove: () => unknown;

  private constructor(where: Whereabouts, { checkout, processes = 1 }: SiteOptions, remove: () => unknown) {
    const { data = '', databaseUrl } = where;
    const flags = [
      '--trust-proxy',
      ...(databaseUrl ? ['--database-url', databaseUrl] : ['--data', data]),
      ...(processes > 1 ? [`--processes=${processes}`] : []),
    ];
    this.where = where;
    this.nodes = Array.from({ length: databaseUrl ? 2 : 1 }, () => new ServerProcess(flags, checkout));
    this.remove = remove;
  }

  static async prepare(options: SiteOptions): Promise<Site> {
    const { postgres } = options;
    if (!postgres) {
      const data = mkdtempSync(join(tmpdir(), 'stardeck-bench-'));
      const remove = (): void => rmSync(data, { recursive: true, force: true });
      process.on('exit', remove);
      return new Site({ data }, options, remove);
    }
    const name = `stardeck_bench_${Date.now()}`;
    await query(postgres, `create database ${name}`);
    const databaseUrl = Object.assign(new URL(postgres), { pathname: name }).href;
    return new Site({ databaseUrl }, options, () => query(postgres, `drop database ${name} with (force)`));
  }

  get urls(): string[] {
    return this.nodes.map(({ url }) => url);
  }

  async start(): Promise<void> {
    for (const node of this.nodes) await node.start();
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.stop(signal)));
  }

  /** Summed over the nodes. */
  async metric(name: string): Promise<number> {
    return (await Promise.all(this.nodes.map((node) => node.metric(name)))).reduce((sum, value) => sum + value);
  }

  async close(): Promise<void> {
    await this.stop('SIGTERM');
    await this.remove();
  }
}

export async function query(url: string, text: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
