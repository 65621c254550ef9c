import { useEffect, useState } from 'react';
import type { Snapshot, TableClient } from '../../table/client.ts';

/** The latest snapshot; `undefined` until the first has come. */
export function useSnapshot(client: TableClient | undefined): Snapshot | undefined {
  const [latest, setLatest] = useState<{ client: TableClient; snapshot: Snapshot }>();
  useEffect(() => client?.subscribe((snapshot) => setLatest({ client, snapshot })), [client]);
  return latest?.client === client ? latest?.snapshot : undefined;
}
