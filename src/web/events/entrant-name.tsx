import type { ReactNode } from 'react';
import type { EventView } from '../../protocol/event-messages.ts';
import { PlayerName } from '../online/player-name.tsx';
import { playerOf } from './wording.ts';

/** Someone whom the organiser entered by hand is neither guest nor account, and has no mark. */
export function EntrantName({ view, id }: { view: EventView; id: number }): ReactNode {
  const player = playerOf(view, id);
  if (!player?.hasDevice && !player?.builtIn) return <bdi>{player?.name}</bdi>;
  return <PlayerName name={player.name} kind={player.kind} />;
}
