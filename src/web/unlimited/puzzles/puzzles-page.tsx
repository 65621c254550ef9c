import '../decks/decks.css';
import './puzzles.css';
import { type ReactNode, use, useState } from 'react';
import { Link } from 'wouter';
import { dayInWords, today } from '../../../unlimited/decks/days.ts';
import { factsOf } from '../../../unlimited/decks/lookup.ts';
import { readPosition } from '../../../unlimited/positions/read-position.ts';
import { IDEAS } from '../../../unlimited/puzzles/ideas.ts';
import { GRADES, gradeOf, type Puzzle } from '../../../unlimited/puzzles/puzzle.ts';
import { Page } from '../../kit/page.tsx';
import { Emblem } from '../decks/deck-summary.tsx';
import { useKept } from '../lab/use-kept.ts';
import { loadPuzzles } from './shipped.ts';
import { currentSolving, nextPuzzle, puzzleOfTheDay, type Solving } from './solving.ts';

const PAGEFUL = 24;
const RESULTS = { untried: 'Not tried', solved: 'Solved', missed: 'Missed' } as const;

function resultOf({ id }: Puzzle, { results }: Solving): keyof typeof RESULTS {
  if (!(id in results)) return 'untried';
  return results[id] ? 'solved' : 'missed';
}

function PuzzleTile({ puzzle, solving, heading }: { puzzle: Puzzle; solving: Solving; heading?: string }): ReactNode {
  const [own = '', other = ''] = readPosition(puzzle.position).players.map(({ leader }) => leader.card);
  const result = resultOf(puzzle, solving);
  return (
    <Link href={`/puzzles/${puzzle.id}`} className={`deck-tile ${heading ? 'puzzle-featured' : ''}`}>
      <span className="deck-summary">
        <Emblem id={own} />
        <span>
          {heading && <span className="eyebrow">{heading}</span>}
          <b>{factsOf(own).title}</b>
          <small className="muted">against {factsOf(other).title}</small>
          <small className="muted">
            {gradeOf(puzzle)} · {puzzle.rating}{' '}
            {result !== 'untried' && <span className={result === 'solved' ? 'legal' : 'error'}>{RESULTS[result]}</span>}
          </small>
        </span>
      </span>
    </Link>
  );
}

interface FilterProps {
  label: string;
  options: readonly (readonly [value: string, name: string])[];
  value: string;
  onChange: (value: string) => void;
}

function Filter({ label, options, value, onChange }: FilterProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        <option value="">Any</option>
        {options.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function PuzzlesPage(): ReactNode {
  const puzzles = use(loadPuzzles());
  const [solving] = useState(currentSolving);
  const [grade, setGrade] = useKept('puzzle grade', '');
  const [idea, setIdea] = useKept('puzzle idea', '');
  const [result, setResult] = useKept('puzzle result', '');
  const [shown, setShown] = useKept('puzzles shown', PAGEFUL);
  const next = nextPuzzle(puzzles, solving);
  const tried = Object.values(solving.results);
  const fits = (puzzle: Puzzle): boolean =>
    (!grade || gradeOf(puzzle) === grade) &&
    (!idea || puzzle.ideas.some((each) => each === idea)) &&
    (!result || resultOf(puzzle, solving) === result);
  const found = puzzles.filter(fits);
  const ideas = Object.entries(IDEAS).filter(([id]) =>
    puzzles.some((puzzle) => puzzle.ideas.some((each) => each === id)),
  );
  return (
    <Page title="Puzzles">
      <p className="muted">
        Win in this phase. Each is made from a bots’ game of Star Wars: Unlimited between tournament lists, and any
        winning line counts.
      </p>
      <div className="deck-grid">
        {next && <PuzzleTile puzzle={next} solving={solving} heading="Next for you" />}
        <PuzzleTile
          puzzle={puzzleOfTheDay(puzzles, today())}
          solving={solving}
          heading={`For ${dayInWords(today())}`}
        />
        <p className="deck-tile puzzle-rating">
          <span className="eyebrow">Your rating</span>
          <b>{Math.round(solving.rating)}</b>
          <small className="muted">
            {tried.length > 0
              ? `${tried.filter(Boolean).length} of ${tried.length} solved at the first try, without help`
              : 'It follows your first try at each puzzle'}
          </small>
        </p>
      </div>
      <div className="row puzzle-filters">
        <h2>
          All puzzles <span className="muted">{found.length}</span>
        </h2>
        <Filter label="Grade" options={GRADES.map((each) => [each, each])} value={grade} onChange={setGrade} />
        <Filter label="Idea" options={ideas.map(([id, [name]]) => [id, name])} value={idea} onChange={setIdea} />
        <Filter label="Result" options={Object.entries(RESULTS)} value={result} onChange={setResult} />
      </div>
      <div className="deck-grid puzzle-list">
        {found.slice(0, shown).map((puzzle) => (
          <PuzzleTile key={puzzle.id} puzzle={puzzle} solving={solving} />
        ))}
      </div>
      {found.length === 0 && <p className="muted">No puzzle fits these choices.</p>}
      {found.length > shown && (
        <p>
          <button type="button" className="button" onClick={() => setShown(shown + 4 * PAGEFUL)}>
            Show more
          </button>
        </p>
      )}
    </Page>
  );
}
