/** A Trilogy match against a bot. */
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { at } from '../../../../core/at.ts';
import { Random } from '../../../../core/random.ts';
import { choicesFor, setsOf, stepOf, withChoice, withRandomChoice } from '../../../../unlimited/limited/trilogy.ts';
import { useDealing } from '../../../home/use-dealing.ts';
import { botName } from '../../../settings/bot-level.tsx';
import { TrilogyBoard } from '../trilogy/trilogy-board.tsx';
import { GameLinks } from './match-list.tsx';
import { BOT, openGameOf, standingOf, YOU } from './progress.ts';
import type { TrilogyRun } from './run.ts';
import { playNextGame } from './run-games.ts';
import { saveRun } from './store.ts';

export function SoloTrilogy({ run }: { run: TrilogyRun }): ReactNode {
  const { trilogy, decks, matches, seed } = run;
  const { dealing, fault, deal } = useDealing();
  const games = matches[0] ?? [];
  const open = openGameOf(run);
  const step = stepOf(trilogy);
  const choose = (deck: number): void => {
    if (dealing) return;
    const own = choicesFor(trilogy, YOU).length > 0 ? withChoice(trilogy, YOU, deck) : trilogy;
    const next = { ...run, trilogy: withRandomChoice(own, BOT, Random.from(`${seed} ${step} ${games.length}`)) };
    saveRun(next);
    const lists = (): TrilogyRun['decks'][number] =>
      decks.map((three, seat) => at(three, next.trilogy.picked[seat] ?? 0));
    if (step !== 'ban') deal(() => playNextGame(next, lists(), setsOf(run.cards)));
  };
  const onward = open ? (
    <Link href={`/solo/${open.save}`} className="button primary">
      Back to the game
    </Link>
  ) : (
    step === 'over' && (
      <Link href="/limited" className="button primary">
        Start another
      </Link>
    )
  );
  return (
    <>
      {games.length > 0 && (
        <div className="row">
          <h2>{standingOf(run)}</h2>
          <GameLinks games={games} />
          {onward}
        </div>
      )}
      <TrilogyBoard
        key={`${step === 'ban'} ${games.length}`}
        view={{ kind: 'trilogy', ...trilogy, decks, step: open ? 'over' : step === 'play' ? 'pick' : step }}
        seat={YOU}
        names={['You', botName(run.bot)]}
        onChoose={open || step === 'over' ? undefined : choose}
      />
      {fault && (
        <p className="error" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
