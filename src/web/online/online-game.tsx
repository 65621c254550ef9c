/** The same screen as a solo game, with the clocks, the chat and the match around it. */
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { listed } from '../../core/text.ts';
import type { TableView } from '../../protocol/messages.ts';
import type { RemoteTable } from '../../protocol/remote-table.ts';
import type { Snapshot } from '../../table/client.ts';
import { Confirm, Dialog } from '../kit/dialog.tsx';
import type { MenuItem } from '../kit/menu.tsx';
import { TableScreen } from '../table/table-screen.tsx';
import { AbsenceBanner, TakeBackBanner } from './banners.tsx';
import { BetweenGames, TimeToNextGame } from './between-games.tsx';
import { Chat, ChatNews } from './chat.tsx';
import { useChime } from './chime.ts';
import { ask } from './connection.ts';
import { ConnectionBanner } from './online-gate.tsx';
import { RecordButtons, recordOf } from './records.tsx';
import { SeatStatus } from './seat-status.tsx';
import { ShareLink } from './share-link.tsx';
import { useTask } from './use-task.tsx';
import { outcomeOf, playersInWords, scoreOf } from './wording.ts';

interface OnlineGameProps {
  client: RemoteTable;
  table: TableView;
  snapshot: Snapshot;
  at: number;
}

function Rematch({ table: { id, seat, seats, rematch } }: { table: TableView }): ReactNode {
  const task = useTask();
  if (rematch) {
    return (
      <Link href={`/online/table/${rematch}`} className="button primary">
        Go to the rematch
      </Link>
    );
  }
  if (seat === undefined) return null;
  const wanting = seats.flatMap((sitter) => (sitter?.wantsRematch ? sitter.name : []));
  const hasAsked = seats[seat]?.wantsRematch;
  const label = wanting.length > 0 ? `Accept the rematch with ${listed(wanting)}` : 'Rematch';
  return (
    <>
      <button
        type="button"
        className="button primary"
        disabled={hasAsked}
        onClick={() => task.run(() => ask({ type: 'rematch', table: id }))}
      >
        {hasAsked ? 'Rematch offered' : label}
      </button>
      {task.failure}
    </>
  );
}

export function OnlineGame({ client, table, snapshot, at }: OnlineGameProps): ReactNode {
  const { id, seat, seats, phase, terms, gameNumber, takeBack, trouble } = table;
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<'sideboard' | 'link' | 'forfeit'>();
  const task = useTask();
  const close = (): void => setOpen(undefined);
  const isMatch = terms.bestOf === 3;
  const isPlayer = seat !== undefined;
  const yourMove = !!snapshot.prompt || (isPlayer && !!takeBack?.waitingFor.includes(seat));
  useChime(yourMove);

  if (open === 'sideboard' && phase === 'between') return <BetweenGames table={table} at={at} onBack={close} />;

  const nextGame = phase === 'between' && isPlayer && (
    <button type="button" className="button primary" onClick={() => setOpen('sideboard')}>
      Next game
    </button>
  );
  const menu: MenuItem[] = [{ label: 'Lobby', onSelect: () => navigate('/online') }];
  if (terms.spectators) menu.unshift({ label: 'Link for spectators', onSelect: () => setOpen('link') });
  if (isMatch && isPlayer && phase !== 'over')
    menu.push({ label: 'Give up the match', danger: true, onSelect: () => setOpen('forfeit') });
  const canAsk = table.canTakeBack && !takeBack;

  return (
    <>
      <TableScreen
        client={client}
        snapshot={snapshot}
        title={`${yourMove ? '● Your move' : playersInWords(table)} · Stardeck`}
        menu={menu}
        ownScreen
        getRecord={phase === 'over' ? () => recordOf(id, gameNumber) : undefined}
        seatExtra={(each) => seats[each] && phase === 'playing' && <SeatStatus seat={seats[each]} at={at} />}
        tools={
          isPlayer && phase === 'playing' && !snapshot.canUndo ? (
            <button
              type="button"
              className="button"
              disabled={!canAsk}
              onClick={() =>
                task.run(() => ask({ type: 'ask-take-back', table: id, game: gameNumber, seq: snapshot.seq }))
              }
            >
              Take back
            </button>
          ) : (
            !isPlayer && <span className="pill">Watching</span>
          )
        }
        side={
          <>
            {isMatch && (
              <p className="match-score">
                Game {gameNumber + 1} · {scoreOf(table)}
              </p>
            )}
            <Chat table={table} />
          </>
        }
        banner={
          <>
            <ConnectionBanner />
            <TakeBackBanner table={table} />
            <AbsenceBanner table={table} at={at} />
            <ChatNews table={table} />
            {(trouble || task.failure) && <div className="online-banner warning">{trouble ?? task.failure}</div>}
            {phase === 'between' && (
              <div className="online-banner">
                <span>
                  {scoreOf(table)}. Game {gameNumber + 2} is next.
                  <TimeToNextGame table={table} at={at} />
                </span>
                {nextGame}
              </div>
            )}
            {phase === 'over' && (
              <div className="online-banner">
                <span>{outcomeOf(table)}.</span>
                <Rematch table={table} />
              </div>
            )}
          </>
        }
        resultActions={
          <>
            {isMatch && (
              <p className="match-outcome">
                {phase === 'over' && `${outcomeOf(table)}. `}
                {scoreOf(table)}
              </p>
            )}
            {nextGame}
            {phase === 'over' && <Rematch table={table} />}
            {phase === 'over' && <RecordButtons table={table} />}
          </>
        }
      />
      {open === 'link' && (
        <Dialog title="Spectators" onClose={close}>
          <ShareLink
            label="Whoever opens this link sees the open cards, and can read the chat"
            route={`/online/table/${id}`}
          />
        </Dialog>
      )}
      {open === 'forfeit' && (
        <Confirm
          title="Give up the match?"
          action="Give up"
          onClose={close}
          onConfirm={() => task.run(() => ask({ type: 'leave', table: id }))}
        >
          Your opponent wins the whole match, whatever the score.
        </Confirm>
      )}
    </>
  );
}
