/** A draft against bots, with its pick clock. */
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { pickTimeShare } from '../../../../unlimited/limited/draft.ts';
import { podView, withPick, withTimeUp } from '../../../../unlimited/limited/pod.ts';
import { Countdown } from '../countdown.tsx';
import { DraftBoard } from '../draft/draft-board.tsx';
import { ratings } from '../shipped-ratings.ts';
import { YOU } from './progress.ts';
import type { DraftRun } from './run.ts';
import { saveRun } from './store.ts';

/** As at an online table with the usual clock. */
const ALLOWANCE_MS = 45_000;
const TICK_MS = 250;

/** Nobody is waiting, so it stands still while the page is out of sight. */
function PickClock({ turn, onTimeUp }: { turn: number; onTimeUp: () => void }): ReactNode {
  const [left, setLeft] = useState(ALLOWANCE_MS * pickTimeShare(turn));
  const timeUp = useEffectEvent(onTimeUp);
  const isUp = left <= 0;
  useEffect(() => {
    if (isUp) return timeUp();
    const timer = setInterval(() => document.hidden || setLeft((before) => before - TICK_MS), TICK_MS);
    return () => clearInterval(timer);
  }, [isUp]);
  return <Countdown left={left} />;
}

export function SoloDraft({ run }: { run: DraftRun }): ReactNode {
  const { pod } = run;
  const view = podView(pod, YOU);
  const { turn } = view;
  const selected = useRef<{ turn: number; card: string }>(undefined);
  const pick = (card: string): void => saveRun({ ...run, pod: withPick(pod, YOU, turn, card, ratings) });
  const timeUp = (): void =>
    selected.current?.turn === turn ? pick(selected.current.card) : saveRun({ ...run, pod: withTimeUp(pod, ratings) });
  return (
    <DraftBoard
      view={view}
      seat={YOU}
      names={view.leaders.map((_, seat) => (seat === YOU ? 'You' : `Bot ${seat}`))}
      clock={run.clock && <PickClock key={turn} turn={turn} onTimeUp={timeUp} />}
      onPick={pick}
      onSelect={(card) => {
        selected.current = { turn, card };
      }}
    />
  );
}
