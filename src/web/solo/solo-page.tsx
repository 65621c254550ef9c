import './solo.css';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Link, useParams } from 'wouter';
import type { Seat } from '../../core/rules.ts';
import type { Snapshot } from '../../table/client.ts';
import type { GameRecord } from '../../table/record.ts';
import { download } from '../kit/download.ts';
import type { MenuItem } from '../kit/menu.tsx';
import { Loading, Notice } from '../kit/page.tsx';
import { PACES, useSettings } from '../settings/settings.ts';
import { TableScreen } from '../table/table-screen.tsx';
import { useSnapshot } from '../table/use-snapshot.ts';
import { Curtain } from './curtain.tsx';
import { editPosition, saveAsCase } from './sandbox-tools.ts';
import { soloClient, soloHost, startSolo } from './solo-client.ts';
import { useHint } from './use-hint.tsx';

/** In a hot-seat game, the person who must have the screen before play can go on. */
function nextPerson(
  { players, viewer, deciding, result, sandbox }: Snapshot,
  seated: Seat | undefined,
): Seat | undefined {
  if (result || sandbox || typeof viewer !== 'number' || players.filter(({ bot }) => !bot).length < 2) return undefined;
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
  const hint = useHint(snapshot);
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

  const fail = (error: Error): void => setFault(error.message);
  const getRecord = async (): Promise<GameRecord> => (await soloHost().saved()).record;
  const rematch = async (): Promise<void> => {
    const { label, record } = await soloHost().saved();
    const { game, setup, start, players, sandbox } = record;
    await startSolo({ game, setup, start, players, sandbox, label }).catch(fail);
  };
  const downloadRecord = async (): Promise<void> =>
    download(`${snapshot.game}-${id}.json`, JSON.stringify(await getRecord()));
  const { sandbox } = snapshot;
  const sandboxMenu: MenuItem[] = [
    { label: 'Edit the position as it is now', onSelect: () => editPosition('now').catch(fail) },
    { label: 'Save as a case file', onSelect: () => saveAsCase().catch(fail) },
  ];
  const edit = (
    <button type="button" className="button" onClick={() => editPosition('start').catch(fail)}>
      Edit
    </button>
  );
  return (
    <TableScreen
      client={client}
      snapshot={snapshot}
      menu={[...(sandbox ? sandboxMenu : []), { label: 'Save the record', onSelect: downloadRecord }]}
      tools={sandbox ? edit : hint.button}
      banner={hint.banner}
      getRecord={getRecord}
      resultActions={
        <>
          <button type="button" className="button primary" onClick={rematch}>
            {sandbox ? 'Again' : 'Rematch'}
          </button>
          <Link href={`/replays/${id}`} className="button">
            Review
          </Link>
        </>
      }
    />
  );
}
