/** Dragging a card: out of the hand to play it, or from a unit to what it attacks. */
import { type DOMAttributes, type PointerEvent, useRef, useState } from 'react';
import type { CardRef, UnlimitedOption, UnlimitedPrompt } from '../../../../unlimited/view/shapes.ts';
import { refAt } from '../choosing.ts';

/** A press that moves less than this many pixels is a click. */
const SLACK = 12;

export interface Drag {
  readonly kind: 'carry' | 'aim';
  readonly ref: CardRef;
}

/** What dragging a card with these options would be. */
export function dragOf(
  prompt: UnlimitedPrompt | undefined,
  options: readonly UnlimitedOption[],
): Drag['kind'] | undefined {
  if (prompt?.kind !== 'action') return undefined;
  if (options.some(({ kind }) => kind === 'attack')) return 'aim';
  return options.some(({ kind }) => kind === 'play') ? 'carry' : undefined;
}

interface DragListener {
  readonly begin: (drag: Drag) => void;
  /** `on` is what lay under the pointer; nothing, if the browser broke the drag off. */
  readonly drop: (drag: Drag, on: Element | null) => void;
}

/** The drag under way, and handlers to spread on the table. */
export function useDrag({ begin, drop }: DragListener): [Drag | undefined, DOMAttributes<HTMLElement>] {
  const press = useRef<Drag & { x: number; y: number; pointer: number }>(undefined);
  const [drag, setDrag] = useState<Drag>();
  const end = (event: PointerEvent, on: Element | null): void => {
    if (event.pointerId !== press.current?.pointer) return;
    press.current = undefined;
    setDrag(undefined);
    if (drag) drop(drag, on);
  };
  return [
    drag,
    {
      onPointerDown({ target, button, isPrimary, clientX: x, clientY: y, pointerId: pointer }) {
        if (!isPrimary || button !== 0) return;
        const kind = (target as Element).closest<HTMLElement>('[data-drag]')?.dataset.drag as Drag['kind'] | undefined;
        const ref = refAt(target);
        press.current = kind && ref !== undefined ? { kind, ref, x, y, pointer } : undefined;
      },
      onPointerMove({ currentTarget, clientX, clientY, pointerId, buttons }) {
        const pressed = press.current;
        if (drag || pressed?.pointer !== pointerId || buttons === 0) return;
        if (Math.hypot(clientX - pressed.x, clientY - pressed.y) < SLACK) return;
        // The table takes the pointer, so that no card is clicked or shown large on the way.
        currentTarget.setPointerCapture(pointerId);
        setDrag(pressed);
        begin(pressed);
      },
      onPointerUp: (event) => end(event, document.elementFromPoint(event.clientX, event.clientY)),
      onPointerCancel: (event) => end(event, null),
    },
  ];
}
