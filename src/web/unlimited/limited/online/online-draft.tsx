/** A pod while it drafts. */
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { TableView } from '../../../../protocol/messages.ts';
import type { DraftingView } from '../../../../unlimited/limited/variants.ts';
import { useElapsed } from '../../../online/use-elapsed.ts';
import { TaskButton, useTask } from '../../../online/use-task.tsx';
import { Countdown } from '../countdown.tsx';
import { DraftBoard } from '../draft/draft-board.tsx';
import { prepare } from './prepare.ts';

/** So long before the clock runs out, the card that is being read is taken: better that than a bot's choice. */
const LAST_MOMENT_MS = 1200;

export function OnlineDraft({ table, view, at }: { table: TableView; view: DraftingView; at: number }): ReactNode {
  const { seat, names, between } = table;
  const { turn, bots, picked } = view;
  const task = useTask(turn);
  const [selected, setSelected] = useState<{ turn: number; card: string }>();
  const elapsed = useElapsed(at, between?.endsIn !== undefined);
  const left = between?.endsIn === undefined ? undefined : between.endsIn - elapsed;
  const pick = (card: string): void => task.run(() => prepare(table, { card }));
  const pickInTime = useEffectEvent(pick);
  const due =
    left !== undefined && left < LAST_MOMENT_MS && !picked && selected?.turn === turn ? selected.card : undefined;
  useEffect(() => void (due && pickInTime(due)), [due]);
  return (
    <>
      {seat !== undefined && bots.includes(seat) && (
        <div className="online-banner warning" role="alert">
          <span>A bot has been picking for you while you were away.</span>
          <TaskButton task={task} look="primary" job={() => prepare(table, { back: true })}>
            Take my seat back
          </TaskButton>
        </div>
      )}
      {task.failure}
      <DraftBoard
        view={view}
        seat={seat}
        names={names.map((name) => name ?? '')}
        clock={left !== undefined && <Countdown left={left} />}
        onPick={pick}
        onSelect={(card) => setSelected({ turn, card })}
      />
    </>
  );
}
