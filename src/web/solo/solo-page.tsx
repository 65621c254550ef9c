import { type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { Link, useParams } from 'wouter';
import type { TableClient } from '../../table/client.ts';
import { isHotSeat, SEALED } from '../../table/hot-seat.ts';
import type { LocalSnapshot } from '../../table/local-table.ts';
import type { GameRecord } from '../../table/record.ts';
import { loadBoard } from '../games.ts';
import { Dialog } from '../kit/dialog.tsx';
import { download } from '../kit/download.ts';
import type { MenuItem } from '../kit/menu.tsx';
import { Loading, Notice } from '../kit/page.tsx';
import { ShareLink } from '../online/share-link.tsx';
import { PACES, useSettings } from '../settings/settings.ts';
import { HandCoverContext } from '../table/hand-cover.tsx';
import { PromptExtras } from '../table/prompt-bar.tsx';
import { TableScreen } from '../table/table-screen.tsx';
import { useSnapshot } from '../table/use-snapshot.ts';
import { hotSeatControls } from './hot-seat-controls.tsx';
import { disputeRoute, editPosition, saveAsCase } from './sandbox-tools.ts';
import type { Sequel } from './saves.ts';
import { soloClient, soloHost, startSolo } from './solo-client.ts';
import { useHint } from './use-hint.tsx';

interface SoloTableProps {
  id: string;
  client: TableClient;
  snapshot: LocalSnapshot;
  skipToEnd: (() => void) | undefined;
  fail: (error: Error) => void;
}

const getRecord = async (): Promise<GameRecord> => (await soloHost().saved()).record;

function SoloTable({ id, client, snapshot, skipToEnd, fail }: SoloTableProps): ReactNode {
  const { game, sandbox, covered, viewer, players, result } = snapshot;
  const { coveredPrompt } = use(loadBoard(game));
  const [refused, setRefused] = useState(false);
  const [shared, setShared] = useState<string | Error>();
  const [sequel, setSequel] = useState<Sequel>();
  useEffect(() => void soloHost().sequel().then(setSequel), []);
  const hint = useHint(snapshot);
  const hotSeat = hotSeatControls(snapshot);
  const shown = useMemo(() => {
    const { prompt, ...unasked } = snapshot;
    if (!covered || !prompt) return snapshot;
    const open = coveredPrompt?.(prompt);
    return open ? { ...unasked, prompt: open } : { ...unasked, canGoBack: false };
  }, [snapshot, covered, coveredPrompt]);

  const rematch = async (): Promise<void> => {
    const { label, record } = await soloHost().saved();
    await startSolo({ game, setup: record.setup, start: record.start, players, sandbox, label }).catch(fail);
  };
  const downloadRecord = async (): Promise<void> => {
    if (isHotSeat(snapshot) && !result) setRefused(true);
    else download(`${game}-${id}.json`, JSON.stringify(await getRecord()));
  };
  const sandboxMenu: MenuItem[] = [
    { label: 'Edit the position as it is now', onSelect: () => editPosition('now').catch(fail) },
    { label: 'Share as a link', onSelect: () => disputeRoute().then(setShared, setShared) },
    { label: 'Save as a case file', onSelect: () => saveAsCase().catch(fail) },
  ];
  const edit = (
    <button type="button" className="button" onClick={() => editPosition('start').catch(fail)}>
      Edit
    </button>
  );
  const asked = isHotSeat(snapshot) && typeof viewer === 'number' && snapshot.prompt ? viewer : undefined;
  return (
    <HandCoverContext value={hotSeat.cover}>
      <PromptExtras value={{ asked, advice: hint.advice }}>
        <TableScreen
          client={client}
          snapshot={shown}
          underCover={shown.prompt ? undefined : snapshot.prompt}
          menu={[...(sandbox ? sandboxMenu : hotSeat.menu), { label: 'Save the record', onSelect: downloadRecord }]}
          tools={sandbox ? edit : (hotSeat.handOver ?? hint.button)}
          getRecord={getRecord}
          skipToEnd={skipToEnd}
          resultActions={
            <>
              {sequel ? (
                <Link href={sequel.route} className="button primary">
                  {sequel.label}
                </Link>
              ) : (
                <button type="button" className="button primary" onClick={rematch}>
                  {sandbox ? 'Again' : 'Rematch'}
                </button>
              )}
              <Link href={`/replays/${id}`} className="button">
                Review
              </Link>
            </>
          }
        />
      </PromptExtras>
      {shared && (
        <Dialog title="Share what was played" onClose={() => setShared(undefined)}>
          {shared instanceof Error ? (
            <p role="alert">{shared.message}</p>
          ) : (
            <ShareLink label="The link holds the position and every move, with the log" route={shared} />
          )}
        </Dialog>
      )}
      {refused && (
        <Dialog title="The game is not over" onClose={() => setRefused(false)}>
          <p>{SEALED} Every move is saved in this browser meanwhile.</p>
        </Dialog>
      )}
    </HandCoverContext>
  );
}

export function SoloPage(): ReactNode {
  const { id = '' } = useParams();
  const { pace } = useSettings();
  const [fault, setFault] = useState<string>();
  const [skipping, setSkipping] = useState(false);
  useEffect(() => void soloHost().pace(skipping ? 0 : PACES[pace]), [pace, skipping]);
  const client = useMemo(() => soloClient(id, setFault), [id]);
  const snapshot = useSnapshot(client);
  if (fault) return <Notice title="This game cannot be shown">{fault}</Notice>;
  if (!snapshot) return <Loading />;
  return (
    <SoloTable
      id={id}
      client={client}
      snapshot={snapshot}
      skipToEnd={skipping ? undefined : () => setSkipping(true)}
      fail={(error) => setFault(error.message)}
    />
  );
}
