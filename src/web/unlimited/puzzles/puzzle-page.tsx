import './puzzles.css';
import { type ReactNode, use, useCallback, useEffect, useMemo, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { at } from '../../../core/at.ts';
import type { Text } from '../../../core/text.ts';
import type { Snapshot } from '../../../table/client.ts';
import { LocalTable } from '../../../table/local-table.ts';
import { positionOf } from '../../../unlimited/positions/write-position.ts';
import { IDEAS } from '../../../unlimited/puzzles/ideas.ts';
import { gradeOf, openPuzzle, type Puzzle } from '../../../unlimited/puzzles/puzzle.ts';
import type { Unlimited } from '../../../unlimited/unlimited.ts';
import { Loading, Notice } from '../../kit/page.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import { Coach } from '../../learn/coach.tsx';
import { controlFor, Pointer } from '../../learn/pointer.tsx';
import { answersIn } from '../../learn/practice-table.ts';
import { usePractice } from '../../learn/use-practice.ts';
import { TableScreen } from '../../table/table-screen.tsx';
import { useSnapshot } from '../../table/use-snapshot.ts';
import { editorRoute } from '../editor/exchange.ts';
import { movesOf, type Outcome, outcomeOf, tableOf } from './puzzle-table.ts';
import { loadPuzzles } from './shipped.ts';
import { currentSolving, nextPuzzle, noteResult, type Solving } from './solving.ts';

type Help = 'none' | 'hint' | 'solution';

interface AttemptProps {
  puzzle: Puzzle;
  help: Help;
  /** What has become of the player's rating. */
  ratingWords: string;
  next: Puzzle | undefined;
  onHint: () => void;
  /** Sets the position up again. */
  onRestart: (help: Help, hasMoved: boolean) => void;
  onEnd: (solved: boolean) => void;
}

const TITLES = { open: 'Win in this phase', solved: 'Solved', failed: 'Not solved' };
const TONES = { open: undefined, solved: 'met', failed: 'lost' } as const;

function wordsFor({ puzzle, help, ratingWords }: AttemptProps, outcome: Outcome, snapshot: Snapshot<Unlimited>): Text {
  const ideas = puzzle.ideas.map((idea) => IDEAS[idea][0]).join(', ');
  if (outcome === 'solved') return `**${ideas}.** ${ratingWords}`;
  if (outcome === 'failed')
    return `${snapshot.result ? 'The game has ended without your win.' : 'The phase has ended, and their base stands.'} ${ratingWords}`;
  if (help === 'hint') return `**Hint:** ${IDEAS[at(puzzle.ideas, 0)][1]}`;
  const defence = snapshot.view.initiativeTaken
    ? 'They take no more actions.'
    : 'They can still act, with their hand open.';
  return `Defeat their base before the action phase ends. ${defence} No face-down card matters.`;
}

function Attempt(props: AttemptProps): ReactNode {
  const { puzzle, help, next, onHint, onRestart, onEnd } = props;
  const [, navigate] = useLocation();
  const open = useCallback(() => new LocalTable(tableOf(puzzle), { save: () => undefined, botPause: 0 }), [puzzle]);
  const table = usePractice(open);
  const snapshot = useSnapshot(table) as Snapshot<Unlimited> | undefined;
  const moves = useMemo(() => movesOf(puzzle), [puzzle]);
  const outcome = snapshot ? outcomeOf(snapshot) : 'open';
  useEffect(() => {
    if (outcome !== 'open') onEnd(outcome === 'solved');
  }, [outcome, onEnd]);
  if (!table || !snapshot) return <Loading />;

  const given = answersIn(table.record()).map(([, key]) => key);
  const isShown = help === 'solution' && outcome === 'open';
  const isOnTrack = given.every((key, place) => key === puzzle.solution[place]);
  const coming = isOnTrack ? moves.findLast(({ from }) => from <= given.length) : undefined;
  const nextKey = coming && puzzle.solution[given.length];
  const shownWords = coming ? `**Next:** ${coming.text}` : 'You have left the solution shown. Your line may still win.';
  const restart = (more: Help) => (): void => onRestart(more, given.length > 0);
  // The coach tells how it ended, where a result screen would cover the table that shows why.
  const { result: _, prompt, ...rest } = snapshot;
  const shown = { ...rest, canUndo: false, ...(outcome === 'open' ? prompt && { prompt } : { deciding: [] }) };
  const buttons = (
    <>
      {outcome === 'open' && help === 'none' && (
        <button type="button" className="button" onClick={onHint}>
          Hint
        </button>
      )}
      {!isShown && (outcome !== 'open' || help === 'hint') && (
        <button type="button" className="button" onClick={restart('solution')}>
          Solution
        </button>
      )}
      <button
        type="button"
        className={`button ${outcome === 'failed' ? 'primary' : ''}`}
        disabled={given.length === 0}
        onClick={restart(help)}
      >
        Try again
      </button>
      <Link
        href={next && outcome !== 'open' ? `/puzzles/${next.id}` : '/puzzles'}
        className={`button ${outcome === 'solved' ? 'primary' : ''}`}
      >
        {next && outcome !== 'open' ? 'Next puzzle' : 'All puzzles'}
      </Link>
    </>
  );
  const edit = (): void => void editorRoute(positionOf(openPuzzle(puzzle.position))).then(navigate);
  return (
    <TableScreen
      client={table}
      snapshot={shown}
      ownScreen
      pauses="all"
      title={`Puzzle ${puzzle.id} · Stardeck`}
      banner={
        <>
          <Coach
            title={TITLES[outcome]}
            count={`${gradeOf(puzzle)} · ${puzzle.rating}`}
            tone={TONES[outcome]}
            game={snapshot.game}
            buttons={buttons}
          >
            <RichText text={isShown ? shownWords : wordsFor(props, outcome, snapshot)} />
          </Coach>
          {isShown && prompt && nextKey && <Pointer key={snapshot.seq} selector={controlFor(nextKey)} focus />}
        </>
      }
      side={
        help === 'solution' && (
          <ol className="puzzle-solution" aria-label="Solution">
            {moves.map((move) => (
              <li key={move.from} aria-current={move === coming}>
                <RichText text={move.text} />
              </li>
            ))}
          </ol>
        )
      }
      menu={[
        { label: 'All puzzles', onSelect: () => navigate('/puzzles') },
        { label: 'Open in the position editor', onSelect: edit },
      ]}
    />
  );
}

function wordsOnRating(before: Solving, now: Solving, { id }: Puzzle): string {
  const [rating, change] = [Math.round(now.rating), Math.round(now.rating) - Math.round(before.rating)];
  if (id in before.results) return `Your rating stays ${rating}: only a first try counts.`;
  return `Your rating is ${rating} (${change < 0 ? '−' : '+'}${Math.abs(change)}).`;
}

function Solver({ puzzle, puzzles }: { puzzle: Puzzle; puzzles: readonly Puzzle[] }): ReactNode {
  const [before] = useState(currentSolving);
  const [solving, setSolving] = useState(before);
  const [attempt, setAttempt] = useState(0);
  const [help, setHelp] = useState<Help>('none');
  const note = useCallback((solved: boolean) => setSolving(noteResult(puzzle, solved)), [puzzle]);
  // With help or a second try, it counts as not solved.
  const helped = (more: Help): void => {
    note(false);
    setHelp(more);
  };
  return (
    <Attempt
      key={attempt}
      puzzle={puzzle}
      help={help}
      ratingWords={wordsOnRating(before, solving, puzzle)}
      next={nextPuzzle(puzzles, solving)}
      onHint={() => helped('hint')}
      onRestart={(more, hasMoved) => {
        helped(more);
        if (hasMoved) setAttempt(attempt + 1);
      }}
      onEnd={note}
    />
  );
}

export function PuzzlePage(): ReactNode {
  const { id } = useParams();
  const puzzles = use(loadPuzzles());
  const puzzle = puzzles.find((each) => `${each.id}` === id);
  if (!puzzle) return <Notice title="No such puzzle">There is no puzzle “{id}”.</Notice>;
  return <Solver key={puzzle.id} puzzle={puzzle} puzzles={puzzles} />;
}
