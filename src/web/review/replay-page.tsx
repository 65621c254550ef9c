import { Component, type ReactNode, useEffect, useState } from 'react';
import { useParams } from 'wouter';
import type { GameRecord } from '../../table/record.ts';
import { Loading, Notice } from '../kit/page.tsx';
import { readReplay } from './open-replay.ts';
import { ReplayScreen } from './replay-screen.tsx';

interface Replay {
  readonly id: string;
  readonly label: string;
  readonly record: GameRecord;
}

const TITLE = 'This replay cannot be shown';

/** Reading a record checks its steps; only drawing its positions shows whether they are whole. */
class DamageBoundary extends Component<{ children: ReactNode }, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    if (this.state.cause === undefined) return this.props.children;
    return (
      <Notice title={TITLE}>
        One of its positions cannot be drawn: the record is damaged, or it needs a newer Stardeck. ({this.state.cause})
      </Notice>
    );
  }
}

/** Reads the saved game that the address names, and draws `children` of it. */
export function WithReplay({ children }: { children: (replay: Replay) => ReactNode }): ReactNode {
  const { id = '' } = useParams();
  const [saved, setSaved] = useState<{ label: string; record: GameRecord }>();
  const [fault, setFault] = useState<string>();
  useEffect(() => void readReplay(id).then(setSaved, (error: Error) => setFault(error.message)), [id]);
  if (fault) return <Notice title={TITLE}>{fault}</Notice>;
  return saved ? <DamageBoundary>{children({ id, ...saved })}</DamageBoundary> : <Loading />;
}

export function ReplayPage(): ReactNode {
  const seat = Number(useParams().seat);
  return (
    <WithReplay>{(replay) => <ReplayScreen firstSeat={replay.record.players[seat] && seat} {...replay} />}</WithReplay>
  );
}
