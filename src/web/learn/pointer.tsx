import './pointer.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useKeyboard } from './use-keyboard.ts';

/** Both boards mark each control with the answers that it gives. */
export const controlFor = (key: string): string => `[data-answer~="${key}"]`;

/** What the selector finds that can be seen. An open dialog hides the rest. */
function find(selector: string): HTMLElement | undefined {
  const layer = [...document.querySelectorAll('[role=dialog], [role=menu], aside.open')].at(-1) ?? document;
  return [...layer.querySelectorAll<HTMLElement>(selector)].find((element) => element.getClientRects().length > 0);
}

/** It lies off the screen, or under a bar that stays put while the board scrolls. */
function isCovered(element: HTMLElement): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [0.2, 0.8].some((down) => !element.contains(document.elementFromPoint(x + width / 2, y + height * down)));
}

interface PointerProps {
  selector: string;
  /** Whether the keyboard should be taken there. */
  focus: boolean;
}

/** A ring and an arrow over part of the table. They follow it every frame, since cards move and rows scroll. */
export function Pointer({ selector, focus }: PointerProps): ReactNode {
  const takesFocus = useKeyboard() && focus;
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let last: HTMLElement | undefined;
    let frame = requestAnimationFrame(function follow() {
      frame = requestAnimationFrame(follow);
      const target = find(selector);
      if (!ring.current) return;
      ring.current.hidden = !target;
      if (target && target !== last) {
        target.scrollIntoView({ block: isCovered(target) ? 'center' : 'nearest', inline: 'nearest' });
        if (takesFocus) target.focus();
      }
      last = target;
      if (!target) return;
      const { x, y, width, height } = target.getBoundingClientRect();
      const coachEnds = document.querySelector('.coach')?.getBoundingClientRect().bottom ?? 0;
      ring.current.classList.toggle('from-below', y < coachEnds + 40);
      Object.assign(ring.current.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    });
    return () => cancelAnimationFrame(frame);
  }, [selector, takesFocus]);
  return createPortal(<div ref={ring} className="pointer" data-at={selector} hidden />, document.body);
}
