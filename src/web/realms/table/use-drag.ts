import { type DOMAttributes, type PointerEvent, useRef } from 'react';
import { ghostOf } from './motions.tsx';

/** A press that moves less than this many pixels is a click. */
const SLACK = 14;

interface Press {
  readonly source: HTMLElement;
  readonly x: number;
  readonly y: number;
  ghost?: HTMLElement;
}

/** The answer that dropping it there gives: a card is played off the hand, and combat hits a base or its owner. */
function answerFor({ dataset }: HTMLElement, on: Element | null): string | undefined {
  if (dataset.drag === 'play')
    return on?.closest('.realms-stage, .realms-market, .realms-seats') ? dataset.answer : undefined;
  const target = on?.closest('.realms-card') ?? on?.closest('.realms-seat')?.querySelector('.attack');
  return target?.matches('[data-answer^="attack:"]') ? (target as HTMLElement).dataset.answer : undefined;
}

/** Handlers for the board, by which whatever has `data-drag` can be carried. */
export function useDrag(send: (key: string) => void): DOMAttributes<HTMLElement> {
  const press = useRef<Press>(undefined);
  const end = ({ currentTarget, isPrimary }: PointerEvent<HTMLElement>, on: Element | null): void => {
    if (!isPrimary || !press.current) return;
    const { source, ghost } = press.current;
    press.current = undefined;
    ghost?.remove();
    delete currentTarget.dataset.dragging;
    const key = ghost && source.isConnected && answerFor(source, on);
    if (key) send(key);
  };
  return {
    onPointerDown({ target, isPrimary, button, clientX: x, clientY: y }) {
      const source = (target as Element).closest<HTMLElement>('[data-drag]');
      if (isPrimary) press.current = source && button === 0 ? { source, x, y } : undefined;
    },
    onPointerMove({ currentTarget: board, isPrimary, pointerId, buttons, clientX, clientY }) {
      const pressed = press.current;
      if (!pressed || !isPrimary || buttons === 0) return;
      const [x, y] = [clientX - pressed.x, clientY - pressed.y];
      if (!pressed.ghost && Math.hypot(x, y) < SLACK) return;
      if (!pressed.ghost) {
        // The board takes the pointer, so that no card is clicked or shown large on the way.
        board.setPointerCapture(pointerId);
        board.dataset.dragging = pressed.source.dataset.drag;
        pressed.ghost = ghostOf(pressed.source).copy;
        board.querySelector('.realms-motions')?.append(pressed.ghost);
      }
      pressed.ghost.style.translate = `${x}px ${y}px`;
    },
    onPointerUp: (event) => end(event, document.elementFromPoint(event.clientX, event.clientY)),
    onPointerCancel: (event) => end(event, null),
  };
}
