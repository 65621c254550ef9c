import { useEffect, useEffectEvent, useRef } from 'react';
import { wasSeen } from './input-rule.ts';

/** A single-key shortcut. It rests while text is being typed or a dialog or menu is open. */
export function useKey(key: string, act: (() => void) | undefined): void {
  const offeredAt = useRef(0);
  const isOffered = act !== undefined;
  useEffect(() => {
    if (isOffered && key !== 'Escape') offeredAt.current = performance.now();
  }, [isOffered, key]);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!act || event.key.toLowerCase() !== key.toLowerCase()) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return;
    const typing = event.target instanceof Element && event.target.matches('input, textarea, select');
    if ((typing && key !== 'Escape') || document.querySelector('[role=dialog], [role=menu]')) return;
    event.preventDefault();
    if (wasSeen(offeredAt.current, event)) act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
