import { type ReactNode, use, useCallback, useEffect, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { games, loadTutorial } from '../../games.ts';
import { Loading, Notice } from '../../kit/page.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import { TableScreen } from '../../table/table-screen.tsx';
import { useSnapshot } from '../../table/use-snapshot.ts';
import { Coach } from '../coach.tsx';
import { currentProgress, markDone, markStep } from '../progress.ts';
import { usePractice } from '../use-practice.ts';
import { GuidedGame } from './guided-game.ts';
import { StepCoach } from './step-coach.tsx';
import type { Tutorial } from './tutorial.ts';

function Guided({ tutorial, restart }: { tutorial: Tutorial; restart: () => void }): ReactNode {
  const game = tutorial.game.id;
  const [, navigate] = useLocation();
  const [from] = useState(() => {
    const step = currentProgress().steps[game] ?? 0;
    return step < tutorial.steps.length ? step : 0;
  });
  const [stray, setStray] = useState<{ key: string; seq: number }>();
  const [fault, setFault] = useState<string>();
  const open = useCallback(
    () => new GuidedGame(tutorial, from, (key, seq) => setStray({ key, seq })),
    [tutorial, from],
  );
  const guide = usePractice(open);
  const snapshot = useSnapshot(guide);
  const result = snapshot?.result;
  useEffect(() => {
    if (result) markStep(game, 0);
    if (result?.reason === 'played') markDone(game);
  }, [result, game]);
  if (fault) return <Notice title="The game cannot be started">{fault}</Notice>;
  if (!guide || !snapshot) return <Loading />;

  const playForReal = (): void => void tutorial.playForReal().catch((error: Error) => setFault(error.message));
  const realGame = (
    <button type="button" className={`button ${result ? 'primary' : ''}`} onClick={playForReal}>
      Play a real game
    </button>
  );
  const again = (
    <button type="button" className="button" onClick={restart}>
      Start again
    </button>
  );
  const coach =
    result || guide.alone ? (
      <Coach
        title={result ? 'The end' : 'On your own'}
        game={game}
        buttons={
          <>
            {again}
            {realGame}
          </>
        }
      >
        {result
          ? 'You can look over the table and the log.'
          : 'Play as you like. Your rival is now a bot that tries to win.'}
      </Coach>
    ) : (
      <StepCoach
        tutorial={tutorial}
        guide={guide}
        snapshot={snapshot}
        from={from}
        skip={playForReal}
        stray={stray?.seq === snapshot.seq ? stray.key : undefined}
        forgetStray={() => setStray(undefined)}
      />
    );
  return (
    <TableScreen
      client={guide}
      pauses="all"
      snapshot={snapshot}
      title={`Learn ${tutorial.game.title} · Stardeck`}
      banner={coach}
      menu={[
        { label: 'Start the tutorial again', onSelect: restart },
        { label: 'Back to Learn', onSelect: () => navigate('/learn') },
      ]}
      resultActions={
        <>
          <p className="farewell">
            <RichText text={tutorial.farewell} />
          </p>
          {realGame}
          <Link href="/learn" className="button">
            Learn more
          </Link>
        </>
      }
    />
  );
}

export function TutorialPage(): ReactNode {
  const { game = '' } = useParams();
  const [attempt, setAttempt] = useState(0);
  if (!games[game]) return <Notice title="No such tutorial">There is no game “{game}”.</Notice>;
  const restart = (): void => {
    markStep(game, 0);
    setAttempt(attempt + 1);
  };
  return <Guided key={attempt} tutorial={use(loadTutorial(game))} restart={restart} />;
}
