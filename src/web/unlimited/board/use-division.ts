/** The rules take a division a point at a time. Here it is laid out freely, and sent when it is confirmed. */
import { useEffect, useEffectEvent, useState } from 'react';
import type { CardRef, UnlimitedOption, UnlimitedPrompt } from '../../../unlimited/view/shapes.ts';

export interface Division {
  /** A ref for each point that has been laid out but not yet taken by the rules. */
  readonly points: readonly CardRef[];
  readonly left: number;
  readonly hasRoom: (option: UnlimitedOption) => boolean;
  readonly add: (ref: CardRef) => void;
  readonly remove: (ref: CardRef) => void;
  readonly clear: () => void;
  /** Absent until the points laid out make a whole answer. */
  readonly confirm: (() => void) | undefined;
}

interface Layout {
  /** The question that it belongs to. */
  readonly stage: string | undefined;
  readonly points: readonly CardRef[];
  readonly sending: boolean;
}

const stageOf = (prompt: UnlimitedPrompt | undefined, later = 0): string | undefined =>
  prompt?.kind === 'divide' ? `${prompt.source?.ref} ${(prompt.run?.picked.length ?? 0) + later}` : undefined;

export function useDivision(prompt: UnlimitedPrompt | undefined, answer: (key: string) => void): Division | undefined {
  const stage = stageOf(prompt);
  const [layout, setLayout] = useState<Layout>({ stage, points: [], sending: false });
  const { points, sending } = layout;
  if (layout.stage !== stage) {
    const goesOn = sending && layout.stage === stageOf(prompt, -1);
    setLayout({ stage, points: goesOn ? points.slice(1) : [], sending: goesOn });
  }
  const lay = (next: readonly CardRef[]): void => setLayout({ stage, points: next, sending: false });
  const done = prompt?.options.find(({ kind }) => kind === 'done');

  const sendNext = useEffectEvent(() => {
    const option = points.length === 0 ? done : prompt?.options.find(({ card }) => card?.ref === points[0]);
    if (option) answer(option.key);
    else lay([]);
  });
  useEffect(() => {
    if (layout.sending) sendNext();
  }, [layout]);

  if (!prompt || stage === undefined) return undefined;
  const { left: most = 1, least = most } = prompt.run ?? {};
  const hasRoom = ({ card, limit = most }: UnlimitedOption): boolean =>
    !sending && card !== undefined && points.length < most && points.filter((ref) => ref === card.ref).length < limit;
  const whole = points.length >= least || (done && points.length === 0) || !prompt.options.some(hasRoom);
  return {
    points,
    left: most - points.length,
    hasRoom,
    add: (ref) => lay([...points, ref]),
    remove: (ref) => lay(points.toSpliced(points.lastIndexOf(ref), 1)),
    clear: () => lay([]),
    confirm: whole && !sending ? () => setLayout({ stage, points, sending: true }) : undefined,
  };
}
