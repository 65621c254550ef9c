import { useEffect, useEffectEvent, useRef } from 'react';
import { subject } from '../../../core/text.ts';
import type { Realms } from '../../../realms/realms.ts';
import { useSettings } from '../../settings/settings.ts';
import type { BoardProps } from '../../table/board.ts';
import type { Controls } from './controls.ts';
import { nextOfPlayAll, plainBonus } from './shortcuts.ts';

export interface Autopilot extends Pick<Controls, 'send'>, Pick<BoardProps, 'back'> {
  readonly playAll: () => void;
}

/**
 * All of the player's answers go through this. It follows them with plain bonuses and the rest of a Play all, and
 * carries an Undo on to the start of the gesture. It answers every new snapshot and keeps no queue: the table drops an
 * answer that comes too late, and whatever made it late brings another snapshot.
 */
export function useAutopilot(props: BoardProps<Realms>): Autopilot {
  const { view, prompt, seat = 0, log, pauses, answer, undo, back } = props;
  const { plainBonuses } = useSettings();
  /** It rests after going back, since it would otherwise redo at once what was undone. */
  const task = useRef<'bonuses' | 'play all' | 'undo' | 'back' | 'rest'>('bonuses');
  /** The length of the log as each gesture of this turn began. */
  const gestures = useRef<number[]>([]);
  const seen = useRef({ log, seat });
  const me = view.players[seat];

  const goOn = useEffectEvent((): void => {
    const undone = seen.current.log[log.length];
    if (seen.current.seat !== seat || !me?.acting) {
      task.current = 'bonuses';
      gestures.current = [];
    } else if (undone) {
      task.current = task.current !== 'back' && undone.text.startsWith(subject(seat)) ? 'undo' : 'rest';
    }
    seen.current = { log, seat };
    if (task.current === 'undo' && undo && log.length > (gestures.current.at(-1) ?? log.length)) {
      undo();
      return;
    }
    if (task.current === 'undo' || task.current === 'back') task.current = 'rest';
    if (task.current === 'rest') gestures.current = gestures.current.filter((began) => began < log.length);
    if (task.current === 'rest' || prompt?.kind !== 'turn' || !me) return;
    const next =
      (plainBonuses ? plainBonus(prompt) : undefined) ??
      (task.current === 'play all' ? nextOfPlayAll(prompt, me, plainBonuses && pauses !== 'all') : undefined);
    if (next) answer(next.key);
    else task.current = 'bonuses';
  });
  useEffect(() => {
    if (prompt || log) goOn();
  }, [prompt, log]);

  /** The answer to a card's own question belongs to the gesture that played the card. */
  const begin = (next: 'bonuses' | 'play all'): void => {
    if (prompt?.source === undefined) gestures.current.push(log.length);
    if (prompt?.kind === 'turn' || task.current !== 'play all') task.current = next;
  };
  return {
    send(...keys) {
      begin('bonuses');
      answer(...keys);
    },
    playAll() {
      const first = prompt && me && nextOfPlayAll(prompt, me, false);
      begin('play all');
      if (first) answer(first.key);
    },
    back:
      back &&
      (() => {
        task.current = 'back';
        back();
      }),
  };
}
