import { useEffect, useEffectEvent, useRef } from 'react';
import type { Realms } from '../../realms/realms.ts';
import { useSettings } from '../settings/settings.ts';
import type { BoardProps } from '../table/board.ts';
import { plainBonus } from './shortcuts.ts';

/**
 * Gives the answers that the player has asked for in advance, and plain bonuses, one to each prompt of their turn.
 * It waits while a card asks something, and stops on an undo, which it would otherwise redo at once.
 * Returns the function through which all of the player's answers go.
 */
export function useAutopilot({ prompt, log, answer }: BoardProps<Realms>): (...keys: string[]) => void {
  const { plainBonuses } = useSettings();
  const queue = useRef<string[]>([]);
  const paused = useRef(false);
  const lines = useRef(log.length);

  const goOn = useEffectEvent((): void => {
    if (log.length < lines.current) paused.current = true;
    lines.current = log.length;
    if (paused.current || !prompt) queue.current = [];
    if (paused.current || prompt?.kind !== 'turn') return;
    let key = plainBonuses ? plainBonus(prompt)?.key : undefined;
    while (!key && queue.current.length > 0) {
      const next = queue.current.shift();
      key = prompt.options.find((option) => option.key === next)?.key;
    }
    if (key) answer(key);
  });
  // A teammate's move brings a new prompt too, but only the player's own shows that the last answer has arrived.
  useEffect(() => {
    if (prompt || log) goOn();
  }, [prompt, log]);

  return (first, ...rest) => {
    paused.current = false;
    if (rest.length > 0) queue.current = rest;
    if (first) answer(first);
  };
}
