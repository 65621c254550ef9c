/** The same screen as a solo game, with the clocks, the chat and the match around it. */
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { counted, does, runsOutOfTime } from '../../core/text.ts';
import type { TableView } from '../../protocol/messages.ts';
import type { RemoteTable } from '../../protocol/remote-table.ts';
import type { Snapshot } from '../../table/client.ts';
import { useFixture } from '../events/use-fixture.tsx';
import { Confirm, Dialog } from '../kit/dialog.tsx';
import type { MenuItem } from '../kit/menu.tsx';
import type { Verdict } from '../table/result-dialog.tsx';
import { TableScreen } from '../table/table-screen.tsx';
import { AbsenceBanner, NoteBanner, StandInBanner, TakeBackBanner } from './banners.tsx';
import { BetweenGames, TimeToNextGame } from './between-games.tsx';
import { Chat, ChatNews, useUnread } from './chat.tsx';
import { useChime } from './chime.ts';
import { ask } from './connection.ts';
import { useOffer } from './offers.ts';
import { ConnectionBanner } from './online-gate.tsx';
import { OnlineLink } from './online-link.tsx';
import { RecordButtons, recordOf } from './records.tsx';
import { Rematch } from './rematch.tsx';
import { Clocks, SeatStatus } from './seat-status.tsx';
import { Stage } from './stage.tsx';
import { useSideboard } from './use-sideboard.ts';
import { useSilence } from './use-silence.ts';
import { useTask } from './use-task.tsx';
import { endingInWords, outcomeOf, playersInWords, scoreOf } from './wording.ts';

interface OnlineGameProps {
  client: RemoteTable;
  table: TableView;
  snapshot: Snapshot;
  at: number;
}

function verdictOf(table: TableView): Verdict | undefined {
  const { winners = [], ending } = table;
  const story = endingInWords(table);
  if (table.phase !== 'over' || !story) return undefined;
  return { winners, story, title: ending?.how === 'time' ? undefined : outcomeOf(table) };
}

/** The game's log, with what happened around the game in its places. */
function withNotes(log: Snapshot['log'], notes: TableView['notes'] = []): Snapshot['log'] {
  return notes.reduceRight((lines, { line, text }) => lines.toSpliced(line, 0, { text, depth: 0 }), log);
}

/** The rules know a claimed win only as a time-out. */
function withClaim(snapshot: Snapshot, ending: TableView['ending']): Snapshot {
  if (ending?.how !== 'claimed' || ending.seat === undefined) return snapshot;
  const [said, meant] = [runsOutOfTime(ending.seat), `${does(ending.seat, 'have', 'has')} left the table`];
  return { ...snapshot, log: snapshot.log.map((line) => ({ ...line, text: line.text.replace(said, meant) })) };
}

export function OnlineGame({ client, table, snapshot: sent, at }: OnlineGameProps): ReactNode {
  const snapshot = useMemo(() => withClaim(sent, table.ending), [sent, table.ending]);
  const { id, seat, seats, phase, terms, gameNumber, takeBack, trouble, lastCall, spectators } = table;
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<'sideboard' | 'link' | 'forfeit'>();
  const task = useTask(snapshot.seq, phase);
  const { concedeWarning } = useOffer(terms.game);
  const sideboarding = useSideboard(table);
  const fixture = useFixture(table);
  const hasRecords = phase === 'over' && !fixture.areRecordsClosed;
  const unread = useUnread(table);
  const isSilent = useSilence(at, seat !== undefined && phase === 'playing' && !!terms.clock);
  const shownLog = useMemo(() => withNotes(snapshot.log, table.notes), [snapshot.log, table.notes]);
  const close = (): void => setOpen(undefined);
  const isMatch = terms.bestOf === 3;
  const isPlayer = seat !== undefined;
  const yourMove = !!snapshot.prompt || (isPlayer && !!takeBack?.waitingFor.includes(seat));
  useChime(yourMove);

  if (open === 'sideboard' && phase === 'between' && table.stage) return <Stage table={table} at={at} onBack={close} />;
  if (open === 'sideboard' && phase === 'between')
    return <BetweenGames table={table} at={at} sideboarding={sideboarding} onBack={close} />;

  const nextGame = phase === 'between' && isPlayer && (
    <button type="button" className="button primary" onClick={() => setOpen('sideboard')}>
      Next game
    </button>
  );
  const menu: MenuItem[] = [...fixture.menu, { label: 'Lobby', onSelect: () => navigate('/online') }];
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
        verdict={verdictOf(table)}
        concedeWarning={isPlayer ? concedeWarning?.(terms.variant, seat) : undefined}
        shownLog={shownLog}
        drawer={{ name: 'Log · Chat', unread }}
        getRecord={hasRecords ? () => recordOf(id, gameNumber) : undefined}
        seatExtra={(each) => seats[each] && phase === 'playing' && <SeatStatus seat={seats[each]} />}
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
            {fixture.side}
            {isMatch && (
              <p className="match-score">
                Game {gameNumber + 1} · {scoreOf(table)}
              </p>
            )}
            <Clocks table={table} at={at} />
            {spectators && <p className="muted spectators">{counted(spectators, 'spectator')}</p>}
            <Chat table={table} />
          </>
        }
        banner={
          <>
            <Clocks table={table} at={at} strip />
            <ConnectionBanner isSilent={isSilent} />
            {lastCall && phase === 'playing' && <div className="online-banner warning">Time is up. {lastCall}</div>}
            {fixture.banner}
            <StandInBanner table={table} />
            <NoteBanner table={table} />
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
                {/* A game that was stopped has no result screen to say why. */}
                <span>{(!snapshot.result && endingInWords(table)) || `${outcomeOf(table)}.`}</span>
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
            {hasRecords && <RecordButtons table={table} />}
          </>
        }
      />
      {open === 'link' && (
        <Dialog title="Spectators" onClose={close}>
          <OnlineLink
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
