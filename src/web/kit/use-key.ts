import { useEffect, useEffectEvent } from 'react';

/** A single-key shortcut. It rests while text is being typed or a dialog or menu is open. */
export function useKey(key: string, act: (() => void) | undefined): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!act || event.key.toLowerCase() !== key.toLowerCase()) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return;
    const typing = event.target instanceof Element && event.target.matches('input, textarea, select');
    if ((typing && key !== 'Escape') || document.querySelector('[role=dialog], [role=menu]')) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
