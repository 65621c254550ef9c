import { type ReactNode, useEffect, useState } from 'react';
import { at } from '../../../core/at.ts';
import type { Snapshot } from '../../../table/client.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { Coach } from '../coach.tsx';
import { controlFor, Pointer } from '../pointer.tsx';
import { OPPONENT } from '../practice-table.ts';
import { markStep } from '../progress.ts';
import type { GuidedGame } from './guided-game.ts';
import type { Tutorial } from './tutorial.ts';

interface StepCoachProps {
  tutorial: Tutorial;
  guide: GuidedGame;
  snapshot: Snapshot;
  /** The step at which this sitting began. */
  from: number;
  /** The answer that the guide has just held back. */
  stray: string | undefined;
  forgetStray: () => void;
  skip: () => void;
}

/** The present step of a tutorial: its words, its buttons, and the pointer. */
export function StepCoach({ tutorial, guide, snapshot, from, stray, forgetStray, skip }: StepCoachProps): ReactNode {
  const { steps } = tutorial;
  const game = tutorial.game.id;
  const [read, setRead] = useState(from);
  const { place, nextKey } = guide;
  const index = Math.max(0, place.shown(read));
  const step = at(steps, index);
  // A step's words tell what the opponent has done, so they wait for it.
  const waiting = snapshot.deciding.includes(OPPONENT) && !place.begun;
  useEffect(() => markStep(game, index), [game, index]);
  if (waiting) {
    return (
      <Coach title="Your rival’s move" tone="waiting" game={game} buttons={undefined}>
        Watch the table.
      </Coach>
    );
  }

  const target = (!(step.do && place.begun) && step.point) || (nextKey && controlFor(nextKey));
  const goOn = (): void => {
    forgetStray();
    if (step.do) void guide.doTask();
    else setRead(index + 1);
  };
  const goAlone = (): void => {
    void guide.goAlone(stray);
    forgetStray();
  };
  const buttons = (
    <>
      {stray ? (
        <button type="button" className="button" onClick={goAlone}>
          Do mine, without the guide
        </button>
      ) : (
        <button type="button" className="coach-skip" onClick={skip}>
          Skip to a real game
        </button>
      )}
      <button type="button" className={`button ${step.do ? '' : 'primary'}`} onClick={goOn}>
        {step.do ? 'Do it for me' : 'Next'}
      </button>
    </>
  );
  return (
    <>
      <Coach
        title={stray ? 'That is legal, but follow the guide for now' : step.title}
        count={`${index + 1} of ${steps.length}`}
        tone={stray ? 'lost' : undefined}
        game={game}
        rule={stray ? undefined : step.rule}
        buttons={buttons}
      >
        <RichText text={step.say} />
      </Coach>
      {target && <Pointer key={snapshot.seq} selector={target} focus={step.do !== undefined} />}
    </>
  );
}
