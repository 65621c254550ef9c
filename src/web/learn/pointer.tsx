import './pointer.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { freeSide } from './arrow-side.ts';
import { useKeyboard } from './use-keyboard.ts';

/** Words can come to lie under the arrow while its target stays put. */
const LOOK_AGAIN_MS = 400;

/** Both boards mark each control with its answers. A shortcut or a confirmation says which one it gives first. */
export function controlFor(key: string, second?: string): string {
  const fits = second ? `:is(:not([data-second]), [data-second="${second}"])` : '';
  return `:is([data-answer~="${key}"], [data-gives="${key}"])${fits}`;
}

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
    let placed = { spot: '', at: 0 };
    let frame = requestAnimationFrame(function follow(now) {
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
      const box = target.getBoundingClientRect();
      const { x, y, width, height } = box;
      const spot = [x, y, width, height].join();
      if (spot === placed.spot && now - placed.at < LOOK_AGAIN_MS) return;
      placed = { spot, at: now };
      const side = freeSide(box);
      if (side) ring.current.dataset.side = side;
      else delete ring.current.dataset.side;
      Object.assign(ring.current.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    });
    return () => cancelAnimationFrame(frame);
  }, [selector, takesFocus]);
  return createPortal(<div ref={ring} className="pointer" data-at={selector} hidden />, document.body);
}
