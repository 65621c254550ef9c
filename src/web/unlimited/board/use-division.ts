/** The rules take a division a point at a time. Here it is laid out freely, and sent when it is confirmed. */
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { CardRef, UnlimitedOption, UnlimitedPrompt } from '../../../unlimited/view/shapes.ts';

export interface Division {
  /** A ref for each point that has been laid out but not sent. */
  readonly points: readonly CardRef[];
  readonly left: number;
  readonly add: (option: UnlimitedOption) => void;
  readonly remove: (ref: CardRef) => void;
  readonly clear: () => void;
  /** Absent until the points laid out make a whole answer. */
  readonly confirm: (() => void) | undefined;
}

export function useDivision(prompt: UnlimitedPrompt | undefined, answer: (key: string) => void): Division | undefined {
  const sent = prompt?.run?.picked.length ?? 0;
  const stage = prompt?.kind === 'divide' ? `${prompt.source?.ref} ${sent} ${prompt.run?.left}` : undefined;
  const [laid, setLaid] = useState({ stage, points: [] as readonly CardRef[] });
  if (laid.stage !== stage) setLaid({ stage, points: [] });
  const sending = useRef<{ points: readonly CardRef[]; sent: number }>(undefined);
  const done = prompt?.options.find(({ kind }) => kind === 'done');

  const send = ([ref, ...rest]: readonly CardRef[]): void => {
    const option = ref === undefined ? done : prompt?.options.find(({ card }) => card?.ref === ref);
    sending.current = option && ref !== undefined ? { points: rest, sent: sent + 1 } : undefined;
    if (option) answer(option.key);
  };
  const sendNext = useEffectEvent((now: string | undefined) => {
    if (now !== undefined && sending.current?.sent === sent) send(sending.current.points);
    else sending.current = undefined;
  });
  useEffect(() => sendNext(stage), [stage]);

  if (stage === undefined) return undefined;
  const { points } = laid;
  const left = (prompt?.run?.left ?? 1) - points.length;
  const hasRoom = ({ card, limit = Infinity }: UnlimitedOption & { limit?: number }): boolean =>
    card !== undefined && left > 0 && points.filter((ref) => ref === card.ref).length < limit;
  return {
    points,
    left,
    add(option) {
      if (option.card && hasRoom(option)) setLaid({ stage, points: [...points, option.card.ref] });
    },
    remove: (ref) => setLaid({ stage, points: points.toSpliced(points.lastIndexOf(ref), 1) }),
    clear: () => setLaid({ stage, points: [] }),
    confirm: done || !prompt?.options.some(hasRoom) ? () => send(points) : undefined,
  };
}
