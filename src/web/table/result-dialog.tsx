import './outcome.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Result, Seat } from '../../core/rules.ts';
import { listed } from '../../core/text.ts';
import type { Snapshot } from '../../table/client.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { RichText } from '../kit/rich-text.tsx';
import type { Total } from './board.ts';
import { lastBlow, roundOf } from './from-the-log.ts';

/** Where several people share the screen, or none plays, any win is good news. */
export const isWin = ({ winners }: Result, here: readonly Seat[]): boolean =>
  here.length === 1 ? here.every((seat) => winners.includes(seat)) : winners.length > 0;

function Totals({ totals, names, winners }: { totals: Total[]; names: string[]; winners: readonly Seat[] }): ReactNode {
  const most = Math.max(1, ...totals.map(({ left, of = left }) => of));
  return (
    <ul className="final-totals" aria-label="Final totals">
      {[...totals.entries()].map(([seat, { name, left, of, unit }]) => (
        <li key={seat} className={winners.includes(seat) ? 'winner' : ''}>
          <b>{name ?? names[seat]}</b>{' '}
          <span className="final-bar">
            <span style={{ width: `${(100 * left) / (of ?? most)}%` }} />
          </span>
          <span>
            <b>{left}</b> <small className="muted">{of ? `of ${of} ${unit}` : unit}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** How it ended, where the game's own result would mislead: a match given up between games, or one called off. */
export interface Verdict {
  readonly winners: readonly Seat[];
  /** In place of "A draw". */
  readonly title?: string | undefined;
  readonly story: string;
}

interface ResultDialogProps {
  verdict?: Verdict | undefined;
  snapshot: Snapshot;
  result: Result;
  /** The seats of the people at this screen. */
  here: readonly Seat[];
  totals: Total[];
  onClose: () => void;
  children: ReactNode;
}

export function ResultDialog(props: ResultDialogProps): ReactNode {
  const { snapshot, verdict, here, totals, onClose, children } = props;
  const result: Result = verdict ? { winners: verdict.winners, reason: 'limit' } : props.result;
  const { players, log } = snapshot;
  const { winners, reason } = result;
  const names = players.map(({ name }) => name);
  const won = isWin(result, here);
  let title = `${listed(winners.map((seat) => names[seat] ?? ''))} ${winners.length === 1 ? 'wins' : 'win'}`;
  if (winners.length === 0) title = result.beatenBy ? 'Defeat' : (verdict?.title ?? 'A draw');
  else if (here.length === 1) title = won ? 'Victory' : 'Defeat';
  const [blow, ...effects] = reason === 'limit' ? [{ text: 'The game could not come to an end.' }] : lastBlow(log);
  const round = roundOf(log);
  return (
    <Dialog
      className={`outcome result-dialog ${won ? 'won' : ''}`}
      onClose={onClose}
      title={
        <>
          <Icon name={won ? 'gi:laurels-trophy' : 'gi:shattered-sword'} />
          {title}
        </>
      }
    >
      <div className="result-story">
        <div className="last-blow">
          <p className="eyebrow">
            {reason === 'played' &&
            totals.every(({ out }, seat) => out !== winners.includes(seat)) &&
            winners.length > 0
              ? 'The winning blow'
              : 'The end'}
            {round > 0 && ` · round ${round}`}
          </p>
          <p>{verdict?.story ?? (blow && <RichText text={blow.text} />)}</p>
          <p className="muted">
            <RichText text={effects.map(({ text }) => text).join(' ')} />
          </p>
        </div>
        <Totals totals={totals} names={names} winners={props.result.winners} />
      </div>
      <div className="row">
        {children}
        <button type="button" className="button" onClick={onClose}>
          See the table
        </button>
        <Link href="/" className="button">
          Home
        </Link>
      </div>
    </Dialog>
  );
}
