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
export function useAutopilot({ view, prompt, seat, log, answer }: BoardProps<Realms>): (...keys: string[]) => void {
  const { plainBonuses } = useSettings();
  const queue = useRef<string[]>([]);
  const paused = useRef(false);
  const lines = useRef(log.length);
  const answeredAt = useRef<string>(undefined);
  // A teammate's move brings a new prompt too, but only a change in this shows that the last answer has arrived.
  const moment = JSON.stringify([
    prompt?.text,
    view.players.map((player) => (player.seat === seat || !player.acting ? [player.hand, player.inPlay] : [])),
  ]);
  const give = (key: string): void => {
    answeredAt.current = moment;
    answer(key);
  };

  const goOn = useEffectEvent((): void => {
    if (log.length < lines.current) paused.current = true;
    lines.current = log.length;
    if (paused.current || !prompt) queue.current = [];
    if (moment === answeredAt.current) return;
    answeredAt.current = undefined;
    if (paused.current || prompt?.kind !== 'turn') return;
    let key = plainBonuses ? plainBonus(prompt)?.key : undefined;
    while (!key && queue.current.length > 0) {
      const next = queue.current.shift();
      key = prompt.options.find((option) => option.key === next)?.key;
    }
    if (key) give(key);
  });
  useEffect(() => {
    if (prompt || log) goOn();
  }, [prompt, log]);

  return (first, ...rest) => {
    paused.current = false;
    if (rest.length > 0) queue.current = rest;
    if (first) give(first);
  };
}
