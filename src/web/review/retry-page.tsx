/** A costly move of a review, set up again as a puzzle. */
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { Link, Redirect, useLocation, useParams } from 'wouter';
import type { Text } from '../../core/text.ts';
import { type GameKind, loadGame } from '../../table/games.ts';
import { LocalTable } from '../../table/local-table.ts';
import type { GameRecord } from '../../table/record.ts';
import { faultOfTry, isTryOver, retryTable } from '../../table/retry.ts';
import type { CostlyMove } from '../../table/review.ts';
import { Loading, Notice } from '../kit/page.tsx';
import { RichText } from '../kit/rich-text.tsx';
import { Coach } from '../learn/coach.tsx';
import { usePractice } from '../learn/use-practice.ts';
import { TableScreen } from '../table/table-screen.tsx';
import { useSnapshot } from '../table/use-snapshot.ts';
import { recallBookmark } from './bookmarks.ts';
import { WithReplay } from './replay-page.tsx';
import { costliest, retryRoute } from './review-panel.tsx';
import { useReview } from './use-review.ts';

interface Mistake {
  id: string;
  game: GameKind;
  record: GameRecord;
  move: CostlyMove;
  /** All of that player's, in the order of the game. */
  moves: readonly CostlyMove[];
}

type Stage = 'open' | 'judging' | 'better' | 'costly';

const TONES = { open: undefined, judging: 'waiting', better: 'met', costly: 'lost' } as const;

const lineOf = (picks: readonly Text[]): Text => picks.join(' → ');
const pointsOf = ({ loss }: CostlyMove): string => `${Math.round(100 * loss)} points`;

function wordsFor(stage: Stage, move: CostlyMove, fault: CostlyMove | undefined): [title: string, words: Text] {
  if (stage === 'judging') return ['Judging…', 'The bot is looking at your move.'];
  if (move.missedWin) {
    if (stage === 'open') return ['Find the win', `You had a certain win here. In the game: ${lineOf(move.played)}.`];
    return stage === 'better' ? ['You found the win', 'It was there to be had.'] : ['The win has slipped away', ''];
  }
  if (stage === 'open')
    return ['Find a better move', `In the game: ${lineOf(move.played)}. That lost ${pointsOf(move)}.`];
  if (fault) return ['That is costly too', `${lineOf(fault.played)} loses ${pointsOf(fault)}, as the bot sees it.`];
  return ['That is better', `The bot’s own choice: ${lineOf(move.preferred)}.`];
}

function Attempt({ id, game, record, move, moves, retry }: Mistake & { retry: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const [tried, setTried] = useState<GameRecord>();
  const [isTold, setTold] = useState(false);
  const open = useCallback(() => {
    const save = (saved: GameRecord): undefined => {
      if (isTryOver(game, saved, move)) setTried((first) => first ?? saved);
    };
    return new LocalTable(retryTable(game, record, move), { botPause: 0, save });
  }, [game, record, move]);
  const table = usePractice(open);
  const snapshot = useSnapshot(table);
  // The others must not play on while the move is being judged.
  useEffect(() => {
    if (tried && snapshot && snapshot.seq >= tried.progress.seq) table?.close();
  }, [table, tried, snapshot]);
  const order = useMemo(() => (tried && !move.missedWin ? { record: tried, only: move } : undefined), [tried, move]);
  const { findings, fault: trouble } = useReview(order);
  if (trouble) return <Notice title="The move cannot be judged">{trouble}</Notice>;
  if (!table || !snapshot) return <Loading />;

  const fault = faultOfTry(findings, move);
  let stage: Stage = tried ? 'judging' : 'open';
  if (tried && move.missedWin) stage = tried.progress.result?.winners.includes(move.seat) ? 'better' : 'costly';
  else if (findings.length === tried?.steps.length) stage = fault ? 'costly' : 'better';
  const [title, words] = wordsFor(stage, move, fault);
  const next = moves[moves.indexOf(move) + 1];
  const review = `/replays/${id}/${move.seat}`;
  const { result: _, prompt, ...rest } = snapshot;
  const buttons = (
    <>
      {stage !== 'better' && !isTold && (
        <button type="button" className="button" onClick={() => setTold(true)}>
          Show me
        </button>
      )}
      {stage !== 'open' && (
        <button type="button" className={`button ${stage === 'costly' ? 'primary' : ''}`} onClick={retry}>
          Try again
        </button>
      )}
      {next && (
        <Link href={retryRoute(id, next)} replace className={`button ${stage === 'better' ? 'primary' : ''}`}>
          Next
        </Link>
      )}
      <Link href={review} className={`button ${stage === 'better' && !next ? 'primary' : ''}`}>
        Review
      </Link>
    </>
  );
  return (
    <TableScreen
      client={table}
      snapshot={{ ...rest, canUndo: false, ...(tried ? { deciding: [] } : prompt && { prompt }) }}
      ownScreen
      pauses="all"
      title="Try again · Stardeck"
      banner={
        <Coach
          title={title}
          count={`${moves.indexOf(move) + 1} of ${moves.length}`}
          tone={TONES[stage]}
          game={record.game}
          buttons={buttons}
        >
          <RichText text={isTold && stage !== 'better' ? `**Better:** ${lineOf(move.preferred)}` : words} />
        </Coach>
      }
      menu={[{ label: 'Back to the review', onSelect: () => navigate(review) }]}
    />
  );
}

function Retry({ id, record }: Pick<Mistake, 'id' | 'record'>): ReactNode {
  const { seat, place } = useParams();
  const [moves] = useState(() => costliest({ findings: recallBookmark(id, record)?.findings ?? [] }, Number(seat)));
  const [game, setGame] = useState<GameKind | Error>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => void loadGame(record.game).then(setGame, setGame), [record]);
  const move = moves.find((each) => each.place === Number(place));
  // In another tab, the review has yet to be made.
  if (!move) return <Redirect to={`/replays/${id}/${seat}`} replace />;
  if (game instanceof Error) return <Notice title="This move cannot be tried">{game.message}</Notice>;
  if (!game) return <Loading />;
  return <Attempt key={attempt} {...{ id, game, record, move, moves }} retry={() => setAttempt(attempt + 1)} />;
}

export const RetryPage = (): ReactNode => (
  <WithReplay>{({ id, record }) => <Retry id={id} record={record} />}</WithReplay>
);
