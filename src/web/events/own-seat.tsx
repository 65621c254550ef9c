/** What a player's phone shows first: how to join, then their table, opponent, time and standing. */
import { type FormEvent, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { counted, listed } from '../../core/text.ts';
import { isBye } from '../../events/event.ts';
import type { BoardView, EntrantView } from '../../protocol/event-messages.ts';
import { Segments } from '../kit/segments.tsx';
import { Toggle } from '../kit/toggle.tsx';
import { useChime } from '../online/chime.ts';
import { useConnection } from '../online/connection.ts';
import { useDeck } from '../online/use-deck.tsx';
import { useName } from '../online/use-name.tsx';
import { useTask } from '../online/use-task.tsx';
import { DeckDialog } from './deck-dialog.tsx';
import { hindranceAt } from './pairings.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { RoundTimer } from './round-timer.tsx';
import { ListDialog } from './standings.tsx';
import { useDraw } from './use-draw.tsx';
import type { OpenEvent } from './use-event.ts';
import { useOrders } from './use-orders.tsx';
import { ordinal, playerOf, resultInWords } from './wording.ts';

const MEDIA = [
  ['paper', 'With real cards'],
  ['screen', 'On this screen'],
] as const;

export function JoinForm({ event: { view, send } }: { event: OpenEvent }): ReactNode {
  const { settings, shape } = view;
  const { guest } = useConnection();
  const [medium, setMedium] = useState<'paper' | 'screen'>(settings.play === 'online' ? 'screen' : 'paper');
  const [hasList, setHasList] = useState(false);
  const name = useName();
  const deck = useDeck(settings.game, settings.variant);
  const paper = medium === 'paper';
  const bringsDeck = shape.decks === 'brought' && (!paper || hasList);
  const task = useTask(deck.value, bringsDeck);
  const join = (event: FormEvent): void => {
    event.preventDefault();
    task.run(async () => {
      await name.settle();
      await send({ type: 'join-event', paper, deck: bringsDeck ? await deck.written() : undefined });
    });
  };
  return (
    <form className="panel stack" aria-label="Join" onSubmit={join}>
      <h2>{view.isOrganiser ? 'Are you playing too?' : 'Join'}</h2>
      {name.field}
      {settings.play === 'mixed' && (
        <Segments label="How you play" options={MEDIA} value={medium} onChange={setMedium} />
      )}
      {shape.decks === 'brought' && paper && (
        <div className="row">
          <Toggle label="Enter my deck list" value={hasList} onChange={setHasList} />
        </div>
      )}
      {bringsDeck && deck.field}
      {bringsDeck && (
        <p className="muted">
          It is locked when the event starts. Only the organisers see it, until they open the lists.
        </p>
      )}
      {settings.rated && !guest?.kind && (
        <p className="muted">
          Matches here are rated for those who <Link href="/account">sign in</Link> before joining.
        </p>
      )}
      {task.failure}
      <button type="submit" className={`button large ${view.isOrganiser ? '' : 'primary'}`} disabled={task.busy}>
        Join the event
      </button>
    </form>
  );
}

function OwnBoard({ event, board }: { event: OpenEvent; board: BoardView }): ReactNode {
  const { view } = event;
  const { number, players, score, table } = board;
  const [isReporting, setReporting] = useState(false);
  const draw = useDraw(event, board);
  const isDraft = view.phase === 'preparing';
  const others = players.flatMap((player) => (player === view.entrant ? [] : (playerOf(view, player) ?? [])));
  const names = listed(others.map(({ name }) => name));
  useChime(!score && !table);
  if (isBye(board)) return <p className="large-words">You have a bye, which counts as a win.</p>;
  if (isDraft && table && !view.next?.obstacle)
    return (
      <>
        <p className="large-words">The draft is over. Round 1 starts soon.</p>
        <div className="row">
          <Link href={`/online/table/${table}`} className="button primary large">
            Build your deck
          </Link>
        </div>
      </>
    );
  const hindrance = !isDraft && hindranceAt(view, board);
  return (
    <>
      <div className="own-table">
        <p>
          <b>Table {number}</b>
          <span>
            {others.length > 1 ? 'with' : 'against'} <bdi>{names}</bdi>
          </span>
        </p>
        {!score && <RoundTimer event={event} />}
      </div>
      {score && <p className="large-words">{resultInWords(view, board)}.</p>}
      {hindrance && <p className="error">{hindrance}</p>}
      {!score && (
        <div className="row">
          {table && (
            <Link href={`/online/table/${table}`} className="button primary large">
              {isDraft ? 'Go to the draft' : 'Go to the game'}
            </Link>
          )}
          {!table && !isDraft && !hindrance && (
            <button type="button" className="button primary large" onClick={() => setReporting(true)}>
              Report the result
            </button>
          )}
          {draw && (
            <button type="button" className="button" disabled={draw.from === 'you'} onClick={draw.agree}>
              {draw.label}
            </button>
          )}
        </div>
      )}
      {isReporting && !score && <ResultDialog event={event} board={board} onClose={() => setReporting(false)} />}
      {draw?.dialog}
    </>
  );
}

export function OwnSeat({ event, player }: { event: OpenEvent; player: EntrantView }): ReactNode {
  const { view, send } = event;
  const { id: entrant, name, dropped, hasDeck, deck, paper } = player;
  const { phase, standings, rounds, drafts, shape, settings } = view;
  const [open, setOpen] = useState<'deck' | 'list'>();
  const orders = useOrders();
  const close = (): void => setOpen(undefined);
  const boards = phase === 'preparing' ? drafts : phase === 'running' ? (rounds.at(-1)?.boards ?? []) : [];
  const board = boards.find(({ players }) => players.includes(entrant));
  const rank = standings.findIndex((row) => row.entrant === entrant);
  const standing = standings[rank];
  const isOn = view.next !== undefined && !dropped;
  const isOut = !board && rounds.at(-1)?.cut;
  const leaving =
    phase === 'open'
      ? { title: 'Leave the event?', action: 'Leave', warning: 'You can join again until it starts.' }
      : {
          title: 'Drop from the event?',
          action: 'Drop',
          warning: 'You will not be paired again. A match that you are in still needs its result.',
        };
  const button = (label: string, onClick: () => void): ReactNode => (
    <button type="button" className="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <section className="panel stack own-seat" aria-label="Your seat">
      <p className="eyebrow">
        <bdi>{name}</bdi>
        {phase === 'running' && ` · ${view.round}`}
      </p>
      {phase === 'open' && <p className="large-words">You are in. Your table will show here.</p>}
      {board && <OwnBoard key={board.id} event={event} board={board} />}
      {dropped && <p>You have dropped. An organiser can bring you back.</p>}
      {!board && isOn && phase !== 'open' && (
        <p>{isOut ? 'You have played your last match.' : 'You have no table this round.'}</p>
      )}
      {standing?.matches.some(Boolean) && (
        <p>
          You {phase === 'over' ? 'finished' : 'are'} <b>{ordinal(rank + 1)}</b> of {standings.length}, with{' '}
          {counted(standing.points, 'point')} ({standing.matches.join('–')}).
        </p>
      )}
      <div className="row">
        {deck && button('My deck', () => setOpen('list'))}
        {isOn &&
          shape.decks === 'brought' &&
          (phase === 'open' || !hasDeck) &&
          button(hasDeck ? 'Change deck' : 'Choose a deck', () => setOpen('deck'))}
        {isOn &&
          !isOut &&
          settings.play === 'mixed' &&
          (hasDeck || shape.decks === 'none') &&
          button(paper ? 'Switch to this screen' : 'Switch to real cards', () =>
            orders.give(() => send({ type: 'amend-entry', entrant, paper: !paper })),
          )}
        {isOn && !isOut && button(leaving.action, () => orders.give(() => send({ type: 'drop', entrant }), leaving))}
      </div>
      {open === 'list' && <ListDialog view={view} player={player} onClose={close} />}
      {open === 'deck' && (
        <DeckDialog
          view={view}
          title="Your deck"
          action="Enter this deck"
          submit={(list) => send({ type: 'amend-entry', entrant, deck: list })}
          onClose={close}
        />
      )}
      {orders.dialog}
    </section>
  );
}
