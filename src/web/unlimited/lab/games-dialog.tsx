/** The games of one match-up, each of which opens as a replay. */
import { type ReactNode, useEffect, useState } from 'react';
import { at } from '../../../core/at.ts';
import { counted } from '../../../core/text.ts';
import { plansOf } from '../../../sim/experiment.ts';
import type { ListedGame } from '../../../sim/tally.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Segments } from '../../kit/segments.tsx';
import { openReplay } from '../../review/open-replay.ts';
import type { Run } from './current-run.ts';
import { useKept } from './use-kept.ts';
import { openWorker } from './workers.ts';

/** A match-up as one of its decks met it: places in the report's `decks` and `matchUps`. */
export interface Viewpoint {
  readonly deck: number;
  readonly matchUp: number;
}

const FILTERS = [
  ['All', 'All'],
  ['Won', 'Won'],
  ['Lost', 'Lost'],
] as const;
const PAGE = 50;

interface GamesDialogProps {
  run: Run;
  viewpoint: Viewpoint;
  onClose: () => void;
}

export function GamesDialog({ run, viewpoint: { deck, matchUp }, onClose }: GamesDialogProps): ReactNode {
  const { experiment, results } = run;
  const [filter, setFilter] = useKept<(typeof FILTERS)[number][0]>(`filter of ${run.number} ${deck} ${matchUp}`, 'All');
  const [shown, setShown] = useState(PAGE);
  const [opening, setOpening] = useState<number>();
  const [fault, setFault] = useState<string>();
  const pair = at(experiment.pairs, matchUp);
  const side = pair.indexOf(deck);
  const nameOf = (place: number): string => at(experiment.entrants, place).name;
  const title = `${nameOf(deck)} against ${nameOf(at(pair, 1 - side))}`;
  const { seed } = results;

  useEffect(() => {
    if (opening === undefined) return;
    const worker = openWorker();
    worker
      .ask((host) => host.recordOfGame(at(plansOf(experiment), matchUp), seed, opening))
      .then((record) => openReplay(record, `${title}, simulated game ${opening + 1}`))
      .catch((error: Error) => {
        setFault(error.message);
        setOpening(undefined);
      });
    return worker.close;
  }, [opening, experiment, matchUp, seed, title]);

  const resultOf = ({ winners }: ListedGame): string =>
    winners.length === 0 ? 'Tied' : winners.includes(side) ? 'Won' : 'Lost';
  const games = (at(results.tallies, matchUp).listed ?? [])
    .filter((game) => filter === 'All' || resultOf(game) === filter)
    .sort((a, b) => a.game - b.game);
  return (
    <Dialog title={title} className="sim-games" onClose={onClose}>
      <div className="row">
        <Segments label="Which games" options={FILTERS} value={filter} onChange={setFilter} />
        <span className="muted">{counted(games.length, 'game')}</span>
      </div>
      {fault && (
        <p role="alert" className="error">
          {fault}
        </p>
      )}
      <ul>
        {games.slice(0, shown).map((game) => (
          <li key={game.game}>
            <span className="muted">{game.game + 1}</span>
            <span>
              <b>{resultOf(game)}</b> in round {game.counts.rounds}, on the {game.first === side ? 'play' : 'draw'}
            </span>
            <button type="button" className="button" onClick={() => setOpening(game.game)}>
              {opening === game.game ? 'Opening…' : 'Watch'}
              <span className="visually-hidden"> game {game.game + 1}</span>
            </button>
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <button type="button" className="button" onClick={() => setShown(4 * shown)}>
          Show more
        </button>
      )}
    </Dialog>
  );
}
