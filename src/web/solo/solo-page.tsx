import './solo.css';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Link, useParams } from 'wouter';
import type { Seat } from '../../core/rules.ts';
import type { Snapshot } from '../../table/client.ts';
import { download } from '../kit/download.ts';
import { Loading, Notice } from '../kit/page.tsx';
import { PACES, useSettings } from '../settings/settings.ts';
import { TableScreen } from '../table/table-screen.tsx';
import { useSnapshot } from '../table/use-snapshot.ts';
import { Curtain } from './curtain.tsx';
import { soloClient, soloHost, startSolo } from './solo-client.ts';

/** In a hot-seat game, the person who must have the screen before play can go on. */
function nextPerson({ players, viewer, deciding, result }: Snapshot, seated: Seat | undefined): Seat | undefined {
  if (result || typeof viewer !== 'number' || players.filter(({ bot }) => !bot).length < 2) return undefined;
  const next = deciding.includes(viewer) ? viewer : (deciding.find((seat) => !players[seat]?.bot) ?? viewer);
  return next === seated && next === viewer ? undefined : next;
}

export function SoloPage(): ReactNode {
  const { id = '' } = useParams();
  const { pace } = useSettings();
  const [fault, setFault] = useState<string>();
  const [seated, setSeated] = useState<Seat>();
  useEffect(() => void soloHost().pace(PACES[pace]), [pace]);
  const client = useMemo(() => soloClient(id, setFault), [id]);
  const snapshot = useSnapshot(client);
  if (fault) return <Notice title="This game cannot be shown">{fault}</Notice>;
  if (!snapshot) return <Loading />;

  const next = nextPerson(snapshot, seated);
  if (next !== undefined) {
    const sit = async (): Promise<void> => {
      await soloHost().sit(next);
      setSeated(next);
    };
    return <Curtain name={snapshot.players[next]?.name ?? ''} onReady={sit} />;
  }

  const rematch = async (): Promise<void> => {
    const { label, record } = await soloHost().saved();
    const { game, setup, start, players } = record;
    await startSolo({ game, setup, start, players, label }).catch((error: Error) => setFault(error.message));
  };
  const downloadRecord = async (): Promise<void> =>
    download(`${snapshot.game}-${id}.json`, JSON.stringify((await soloHost().saved()).record));
  return (
    <TableScreen
      client={client}
      snapshot={snapshot}
      menu={[{ label: 'Download the record', onSelect: downloadRecord }]}
      resultActions={
        <>
          <button type="button" className="button primary" onClick={rematch}>
            Rematch
          </button>
          <Link href={`/replays/${id}`} className="button">
            Review
          </Link>
        </>
      }
    />
  );
}
