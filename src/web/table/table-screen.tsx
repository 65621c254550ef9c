import './table-screen.css';
import { type ReactNode, use, useEffect, useMemo, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import type { Seat } from '../../core/rules.ts';
import type { Move, Snapshot, TableClient } from '../../table/client.ts';
import type { GameRecord } from '../../table/record.ts';
import { loadBoard } from '../games.ts';
import { Confirm, Dialog } from '../kit/dialog.tsx';
import { Menu, type MenuItem } from '../kit/menu.tsx';
import { PeekProvider } from '../kit/peek.tsx';
import { ReaderContext, RichText } from '../kit/rich-text.tsx';
import { useKey } from '../kit/use-key.ts';
import { RuleLink } from '../learn/rules/rule-link.tsx';
import { useProblemReport } from '../review/problem-report.tsx';
import { SettingsDialog } from '../settings/settings-dialog.tsx';
import { Announcer } from './announcer.tsx';
import type { BoardProps } from './board.ts';
import { GameLog } from './game-log.tsx';
import { KnockedOut } from './knocked-out.tsx';
import { isWin, ResultDialog, type Verdict } from './result-dialog.tsx';
import { playSound } from './sound.ts';

interface TableScreenProps {
  client: TableClient;
  /** From `useSnapshot(client)`. */
  snapshot: Snapshot;
  /** The buttons of the result screen, such as Rematch. */
  resultActions?: ReactNode;
  /** More buttons beside Undo, and more lines for the menu. */
  tools?: ReactNode;
  menu?: readonly MenuItem[];
  /** Goes under the log: the chat. */
  side?: ReactNode;
  /** Goes above the board: an offer to answer, or a lost connection. */
  banner?: ReactNode;
  seatExtra?: (seat: Seat) => ReactNode;
  /** No other player shares this screen, so the result is told from the viewer's side. */
  ownScreen?: boolean;
  /** Fetches the game's record, if it may be had, for a problem report. */
  getRecord?: (() => Promise<GameRecord>) | undefined;
  /** By default it follows from who is playing. */
  pauses?: BoardProps['pauses'];
  /** Has the bots finish a game that nobody at this screen is still in. */
  skipToEnd?: (() => void) | undefined;
  underCover?: BoardProps['underCover'];
  verdict?: Verdict | undefined;
  /** In place of "You will lose this game." */
  concedeWarning?: string | undefined;
  /** The log as it is shown, if that has more lines than the game's. */
  shownLog?: Snapshot['log'];
  /** On a phone `side` is in the log's drawer: what to call the two, and how much there is unread. */
  drawer?: { readonly name: string; readonly unread: number };
  /** The tab's title. */
  title?: string;
}

function pausesAt({ sandbox, players }: Snapshot): BoardProps['pauses'] {
  if (sandbox) return 'all';
  return players.filter(({ bot }) => !bot).length > 1 ? 'secrets' : 'none';
}

/** The seats of the people at this screen. */
function peopleHere({ viewer, players }: Snapshot, ownScreen: boolean | undefined): Seat[] {
  if (typeof viewer !== 'number') return [];
  return ownScreen ? [viewer] : [...players.keys()].filter((seat) => !players[seat]?.bot);
}

/** Only when the game ends, not when one that had ended is opened. */
function useResultSound(sound: 'win' | 'lose' | undefined): void {
  const wasOver = useRef(sound !== undefined);
  useEffect(() => {
    if (sound && !wasOver.current) playSound(sound);
    wasOver.current = sound !== undefined;
  }, [sound]);
}

/** Any game at any table: its board, the log, the tools and the result. */
export function TableScreen(props: TableScreenProps): ReactNode {
  const { client, snapshot, resultActions, tools, menu = [], side, banner, seatExtra, title = 'Stardeck' } = props;
  const { seq, viewer, players, log, result, notice } = snapshot;
  const { Table, Card, Rules, totals: totalsOf } = use(loadBoard(snapshot.game));
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<'settings' | 'rules' | 'concede' | 'log'>();
  const [resultSeenAt, setResultSeenAt] = useState<number>();
  const [refused, setRefused] = useState<{ seq: number; message: string }>();
  const refusal = refused?.seq === seq && !result ? refused.message : undefined;
  const answering = useRef<number>(undefined);
  const [sentAt, setSentAt] = useState<number>();
  const seat = typeof viewer === 'number' ? viewer : undefined;
  const allNames = JSON.stringify(players.map(({ name }) => name));
  const here = peopleHere(snapshot, props.ownScreen);
  const totals = totalsOf(snapshot.view);
  // A lesson's game ends without a result.
  const isOver = result !== undefined || snapshot.deciding.length === 0;
  // A seat that is asked to leave its cards to a teammate is told afterwards.
  const out = isOver ? [] : here.filter((each) => totals[each]?.out && !snapshot.deciding.includes(each));
  const allOut = out.length > 0 && out.length === here.length;
  useResultSound(result && (isWin(result, here) ? 'win' : 'lose'));
  // Where the viewer changes with every action, "you" would too.
  const you = snapshot.sandbox || here.length > 1 ? undefined : seat;
  const reader = useMemo(() => ({ you, names: JSON.parse(allNames) as string[] }), [you, allNames]);
  const report = useProblemReport(snapshot, props.getRecord);

  const send = (move: Move): void => {
    if (answering.current === seq) return;
    answering.current = seq;
    setSentAt(seq);
    setRefused(undefined);
    client
      .send(move, seq)
      .catch(({ message }: Error) => setRefused({ seq, message }))
      .finally(() => {
        if (answering.current === seq) answering.current = undefined;
        setSentAt((latest) => (latest === seq ? undefined : latest));
      });
  };
  const close = (): void => setOpen(undefined);
  const undo = snapshot.canUndo ? () => send({ type: 'undo' }) : undefined;
  useKey('u', undo);

  const items: MenuItem[] = [
    ...(Rules ? [{ label: 'How to play', onSelect: () => setOpen('rules') }] : []),
    { label: 'Settings', onSelect: () => setOpen('settings') },
    ...menu,
    report.item,
    { label: 'Home', onSelect: () => navigate('/') },
    ...(seat === undefined || result || out.includes(seat)
      ? []
      : [{ label: 'Concede', danger: true, onSelect: () => setOpen('concede') }]),
  ];
  const lastAction = log.findLast((line) => line.depth === 0 && !line.heading);

  return (
    <ReaderContext value={reader}>
      <PeekProvider card={Card}>
        <title>{title}</title>
        <div className="table-screen" data-seq={seq} aria-busy={sentAt !== undefined}>
          <main>
            <h1 className="visually-hidden">{reader.names.join(', ')}</h1>
            {banner}
            {(refusal ?? notice) && (
              <p className="table-notice" role="alert">
                {refusal ?? notice}
              </p>
            )}
            <Table
              view={snapshot.view}
              prompt={snapshot.prompt}
              underCover={props.underCover}
              seat={seat}
              names={reader.names}
              deciding={snapshot.deciding}
              log={log}
              answer={(key, ...further) =>
                send(further.length > 0 ? { type: 'answers', keys: [key, ...further] } : { type: 'answer', key })
              }
              undo={undo}
              back={snapshot.canGoBack ? () => send({ type: 'back' }) : undefined}
              seatExtra={seatExtra}
              pauses={props.pauses ?? pausesAt(snapshot)}
            />
            <Announcer log={log} />
          </main>
          <aside className={open === 'log' ? 'open' : ''} aria-label="Tools and log">
            <div className="table-tools">
              <button
                type="button"
                className="log-toggle"
                aria-expanded={open === 'log'}
                onClick={() => setOpen(open === 'log' ? undefined : 'log')}
              >
                <span className="eyebrow">{open === 'log' ? 'Close log' : (props.drawer?.name ?? 'Log')}</span>
                {!!props.drawer?.unread && <b className="unread">{props.drawer.unread} new</b>}
                <span>{open !== 'log' && lastAction && <RichText text={lastAction.text} />}</span>
              </button>
              {result ? (
                <button type="button" className="button primary" onClick={() => setResultSeenAt(undefined)}>
                  Result
                </button>
              ) : (
                (undo || (here.length === 1 && !props.ownScreen && !allOut)) && (
                  <button type="button" className="button" title="Undo (U)" disabled={!undo} onClick={undo}>
                    Undo
                  </button>
                )
              )}
              {allOut && props.skipToEnd ? (
                <button type="button" className="button" onClick={props.skipToEnd}>
                  Skip to the end
                </button>
              ) : (
                tools
              )}
              {Rules && (
                <button type="button" className="button rules-button" onClick={() => setOpen('rules')}>
                  Rules
                </button>
              )}
              <Menu items={items}>
                <button type="button" className="button" aria-label="Menu">
                  •••
                </button>
              </Menu>
            </div>
            <div className="table-drawer" data-layer={open === 'log' || undefined}>
              <GameLog game={snapshot.game} lines={props.shownLog ?? log} />
              {side}
            </div>
          </aside>
        </div>
        {report.dialog}
        {open === 'settings' && <SettingsDialog onClose={close} />}
        {open === 'rules' && Rules && (
          <Dialog title="How to play" wide onClose={close}>
            <p>
              <RuleLink game={snapshot.game}>Look up a rule</RuleLink>
            </p>
            <Rules />
          </Dialog>
        )}
        {open === 'concede' && (
          <Confirm title="Concede?" action="Concede" onConfirm={() => send({ type: 'concede' })} onClose={close}>
            {props.concedeWarning ??
              `${you === undefined && seat !== undefined ? reader.names[seat] : 'You'} will lose this game.`}
          </Confirm>
        )}
        <KnockedOut here={here} out={out} names={reader.names} skipToEnd={props.skipToEnd} />
        {result && resultSeenAt !== seq && (
          <ResultDialog
            snapshot={snapshot}
            result={result}
            verdict={props.verdict}
            here={here}
            totals={totals}
            onClose={() => setResultSeenAt(seq)}
          >
            {resultActions}
          </ResultDialog>
        )}
      </PeekProvider>
    </ReaderContext>
  );
}
