/** Entering a table's result. */
import { type FormEvent, type ReactNode, useState } from 'react';
import { type Games, INTENTIONAL_DRAW, type Score } from '../../events/event.ts';
import { placed, scoreInWords } from '../../events/scores.ts';
import type { BoardView } from '../../protocol/event-messages.ts';
import { Dialog } from '../kit/dialog.tsx';
import { typedIn } from '../online/form-dialog.tsx';
import { useTask } from '../online/use-task.tsx';
import type { OpenEvent } from './use-event.ts';
import { namesAt, ordinal } from './wording.ts';

type Tally = readonly [won: number, lost: number, drawn?: number];

const WINS: Record<1 | 3, Tally[]> = {
  1: [[1, 0]],
  3: [
    [2, 0],
    [2, 1],
    [1, 0, 1],
  ],
};
const DRAWS: Record<1 | 3, Tally[]> = {
  1: [[0, 0, 1]],
  3: [
    [1, 1, 1],
    [1, 1],
  ],
};

const gamesOf = ([won, lost, draws = 0]: Tally, seat: number): Games => ({
  wins: seat === 0 ? [won, lost] : [lost, won],
  draws,
});

interface ChoicesProps {
  event: OpenEvent;
  board: BoardView;
  choose: (score: Score) => void;
}

function GameChoices({ event: { view }, board, choose }: ChoicesProps): ReactNode {
  const { bestOf } = view.settings;
  const names = namesAt(view, board);
  const isCut = view.rounds.some(({ cut, boards }) => cut && boards.some(({ id }) => id === board.id));
  const button = (label: string, score: Games): ReactNode => (
    <button
      key={label}
      type="button"
      className="button"
      aria-label={scoreInWords(score, names)}
      onClick={() => choose(score)}
    >
      {label}
    </button>
  );
  const other = (event: FormEvent<HTMLFormElement>): void => {
    const typed = typedIn(event);
    choose({ wins: [Number(typed('0')), Number(typed('1'))], draws: Number(typed('2')) });
  };
  return (
    <>
      <div className="result-choices">
        {[...names.entries()].map(([seat, name]) => (
          <div key={seat}>
            <b>
              <bdi>{name}</bdi> won
            </b>
            {WINS[bestOf].map((tally) => button(tally.join('–'), gamesOf(tally, seat)))}
          </div>
        ))}
        {!isCut && (
          <div>
            <b>Drawn</b>
            {DRAWS[bestOf].map((tally) => button(bestOf === 1 ? 'At time' : tally.join('–'), gamesOf(tally, 0)))}
            {button('By agreement', INTENTIONAL_DRAW)}
          </div>
        )}
      </div>
      {bestOf === 3 && <p className="muted">Games won, lost and drawn. A game that time cut short is drawn.</p>}
      <details>
        <summary>Another result{view.isOrganiser && ', or a no-show'}</summary>
        <form className="other-result" onSubmit={other}>
          {[...[...names, 'Drawn'].entries()].map(([index, label]) => (
            <label key={index} className="field">
              <span>{label}</span>
              <input name={`${index}`} type="number" min={0} max={9} defaultValue={0} required />
            </label>
          ))}
          <button type="submit" className="button">
            Enter
          </button>
        </form>
        {view.isOrganiser && (
          <div className="row">
            {[[0], [1], [0, 1]].map((absent) => {
              const score = { wins: [0, 0], draws: 0, absent };
              return button(scoreInWords(score, names), score);
            })}
            <small className="muted">Whoever did not come loses, and is dropped until you bring them back.</small>
          </div>
        )}
      </details>
    </>
  );
}

function PlaceChoices({ event: { view }, board, choose }: ChoicesProps): ReactNode {
  const names = namesAt(view, board);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    const typed = typedIn(event);
    choose(placed(names.map((_, seat) => Number(typed(`${seat}`)))));
  };
  return (
    <form className="stack" onSubmit={submit}>
      <div className="online-fields">
        {[...names.entries()].map(([seat, name]) => (
          <label key={seat} className="field">
            <span>{name}</span>
            <select
              name={`${seat}`}
              required
              defaultValue={board.score && 'places' in board.score ? board.score.places[seat] : ''}
            >
              <option value="" />
              {[...names.keys()].map((index) => (
                <option key={index} value={index + 1}>
                  {ordinal(index + 1)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <p className="muted">
        Places go by what is left of each base, with the first one out last. They score 5, 3, 2 and 1; a tie takes the
        lower.
      </p>
      <button type="submit" className="button primary">
        Enter the places
      </button>
    </form>
  );
}

/** A player is asked once more, as only an organiser can correct it. */
export function ResultDialog({
  event,
  board,
  onClose,
}: {
  event: OpenEvent;
  board: BoardView;
  onClose: () => void;
}): ReactNode {
  const { view, send } = event;
  const [chosen, setChosen] = useState<Score>();
  const task = useTask(chosen);
  const names = namesAt(view, board);
  const report = (score: Score): void => task.run(() => send({ type: 'report', board: board.id, score }).then(onClose));
  const Choices = view.shape.pods ? PlaceChoices : GameChoices;
  return (
    <Dialog title={`Table ${board.number}`} onClose={onClose}>
      {board.score && <p>Now: {scoreInWords(board.score, names)}.</p>}
      {board.online && !board.score && <p>This match is being played online. Entering a result ends it.</p>}
      {chosen ? (
        <>
          <p className="large-words">{scoreInWords(chosen, names)}</p>
          <div className="row dialog-actions">
            <button type="button" className="button" onClick={() => setChosen(undefined)}>
              Back
            </button>
            <button type="button" className="button primary" disabled={task.busy} onClick={() => report(chosen)}>
              Report this
            </button>
          </div>
        </>
      ) : (
        <Choices event={event} board={board} choose={view.isOrganiser ? report : setChosen} />
      )}
      {task.failure}
    </Dialog>
  );
}
