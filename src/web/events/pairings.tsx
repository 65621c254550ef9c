/** The tables of a round, with what an organiser can do at each. */
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { isBye, winnerOf } from '../../events/event.ts';
import type { BoardView, EventView } from '../../protocol/event-messages.ts';
import { Menu, type MenuItem } from '../kit/menu.tsx';
import { FormDialog } from '../online/form-dialog.tsx';
import { EntrantName } from './entrant-name.tsx';
import { ResultDialog } from './result-dialog.tsx';
import type { OpenEvent } from './use-event.ts';
import { useOrders } from './use-orders.tsx';
import { playerOf, resultInWords } from './wording.ts';

export function PairDialog({
  event: { view, send },
  first,
  onClose,
}: {
  event: OpenEvent;
  first: number | undefined;
  onClose: () => void;
}): ReactNode {
  const { pods } = view.shape;
  const options = view.entrants
    .filter(({ dropped }) => !dropped)
    .map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));
  const submit = (typed: (field: string) => string) =>
    send({ type: 'change-pairing', entrant: Number(typed('first')), against: Number(typed('second')) || undefined });
  return (
    <FormDialog title="Change a pairing" action="Seat them" submit={submit} onClose={onClose}>
      <label className="field">
        <span>Player</span>
        <select name="first" defaultValue={first}>
          {options}
        </select>
      </label>
      <label className="field">
        <span>{pods ? 'Changes places with' : 'Plays against'}</span>
        <select name="second" required defaultValue="">
          <option value="" />
          {options}
          {!pods && <option value={0}>Nobody: a bye</option>}
        </select>
      </label>
      <p className="muted">
        {pods
          ? 'Someone who has no table joins that of the other.'
          : 'The opponents whom they leave play each other. One left alone has a bye.'}
      </p>
    </FormDialog>
  );
}

/** Why a table that cannot be played with real cards is not on screens either. */
export function hindranceAt(view: EventView, { players, online, score }: BoardView): string | undefined {
  const seated = players.flatMap((id) => playerOf(view, id) ?? []);
  const needsScreens = view.settings.play === 'online' || seated.some(({ kind }) => kind === 'bot');
  if (online || score || seated.length < 2 || !needsScreens) return undefined;
  const without = seated.find(({ hasDevice, builtIn }) => !hasDevice && !builtIn);
  if (without)
    return `${without.name} needs a screen for this match. The organiser can choose “Give a device” under Players, or change the pairing.`;
  const deckless = view.shape.decks === 'brought' && seated.find(({ hasDeck }) => !hasDeck);
  return deckless ? `${deckless.name} must choose a deck to play this match on a screen.` : undefined;
}

function BoardRow({ event, board, isCurrent }: { event: OpenEvent; board: BoardView; isCurrent: boolean }): ReactNode {
  const { view, send } = event;
  const { id, number, players, online, score, table } = board;
  const [open, setOpen] = useState<'result' | 'pairing'>();
  const orders = useOrders();
  const isOwn = view.entrant !== undefined && players.includes(view.entrant);
  const isDraft = view.drafts.includes(board);
  const reset = (label: string, toScreens: boolean, warning: string): MenuItem => ({
    label,
    onSelect: () =>
      orders.give(() => send({ type: 'reset-board', board: id, online: toScreens }), {
        title: `${label} at table ${number}?`,
        action: label,
        warning,
      }),
  });
  const items = [
    !score && { label: 'Change the pairing', onSelect: () => setOpen('pairing') },
    score &&
      reset(
        'Clear the result',
        online,
        online ? 'A new match opens for these players.' : 'The table goes back to waiting for its result.',
      ),
    !score && online && reset('Restart the match', true, 'The games so far are thrown away.'),
    !score &&
      online &&
      reset('Play with real cards', false, 'The online match is closed, and the result is reported by hand.'),
    !score &&
      !online &&
      !isBye(board) &&
      view.settings.play !== 'paper' &&
      reset('Play on screens', true, 'The match opens on the players’ devices.'),
  ].flatMap((item) => item || []);
  const hindrance = isCurrent && hindranceAt(view, board);
  return (
    <li className={`board-row ${isOwn ? 'own' : ''}`} aria-label={`Table ${number}`}>
      <b className="board-number">{isBye(board) ? '–' : number}</b>
      <div className="board-players">
        {players.map((player) => (
          <span key={player} className={score && winnerOf(board) === player ? 'won' : ''}>
            <EntrantName view={view} id={player} />
          </span>
        ))}
        {hindrance && <small className="error">{hindrance}</small>}
      </div>
      <span className="board-result muted">
        {resultInWords(view, board) || (online && isCurrent ? 'Playing online' : '')}
      </span>
      <div className="row">
        {table && (
          <Link href={`/online/table/${table}`} className="button">
            {score ? (view.listsOpen ? 'Replay' : 'See') : isOwn ? 'Open' : 'Watch'}
          </Link>
        )}
        {view.isOrganiser && !isBye(board) && !isDraft && (
          <button
            type="button"
            className={`button ${score || online ? '' : 'primary'}`}
            onClick={() => setOpen('result')}
          >
            {score ? 'Correct' : 'Result'}
          </button>
        )}
        {view.isOrganiser && isCurrent && (
          <Menu items={items}>
            <button type="button" className="button" aria-label={`More for table ${number}`}>
              •••
            </button>
          </Menu>
        )}
      </div>
      {open === 'result' && <ResultDialog event={event} board={board} onClose={() => setOpen(undefined)} />}
      {open === 'pairing' && <PairDialog event={event} first={players[0]} onClose={() => setOpen(undefined)} />}
      {orders.dialog}
    </li>
  );
}

export function Pairings({ event }: { event: OpenEvent }): ReactNode {
  const { view } = event;
  const sheets = [...(view.drafts.length > 0 ? [{ name: 'Draft', boards: view.drafts }] : []), ...view.rounds];
  // A new round brings the list back to the present.
  const [chosen, setChosen] = useState<{ index: number; moment: string }>();
  const index = chosen?.moment === view.moment ? chosen.index : sheets.length - 1;
  const isCurrent = view.phase === 'running' && index === sheets.length - 1;
  const boards = sheets[index]?.boards ?? [];
  return (
    <section className="panel stack" aria-label="Pairings">
      <select
        className="round-select"
        aria-label="Round"
        value={index}
        onChange={({ target }) => setChosen({ index: Number(target.value), moment: view.moment })}
      >
        {sheets.map(({ name }, each) => (
          <option key={name} value={each}>
            {name}
          </option>
        ))}
      </select>
      {boards === view.drafts && <p className="muted">Players sit in this order, clockwise.</p>}
      <ul className="board-list">
        {boards.map((board) => (
          <BoardRow key={board.id} event={event} board={board} isCurrent={isCurrent} />
        ))}
      </ul>
    </section>
  );
}
