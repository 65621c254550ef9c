import { useEffect, useRef } from 'react';

const STEPS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const OPTION = '[data-option], [data-answer]';

const reachable = (): HTMLElement[] => [
  ...(document.querySelector('[role=dialog]') ?? document).querySelectorAll<HTMLElement>(OPTION),
];

/** The arrow keys go round the options. For someone on the keyboard, each new question starts on the first that fits `start`, if any does. */
export function useArrowKeys(question: unknown, start = OPTION): void {
  const onKeyboard = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      onKeyboard.current = true;
      const step = STEPS[event.key];
      const focused = document.activeElement as HTMLElement;
      const busy = focused.closest('select, textarea, [role=menu], [role=log], [aria-haspopup=menu]');
      const typing = focused.matches('input') && event.key !== 'ArrowDown';
      const options = reachable();
      if (!step || busy || typing || event.altKey || options.length === 0) return;
      event.preventDefault();
      const index = options.indexOf(focused);
      options.at(index < 0 ? Math.min(step, 0) : (index + step) % options.length)?.focus();
    };
    addEventListener('keydown', onKey, listening);
    addEventListener('pointerdown', () => (onKeyboard.current = false), listening);
    return () => listening.abort();
  }, []);
  useEffect(() => {
    const elsewhere = document.activeElement?.closest(`${OPTION}, input, textarea, [role=dialog], aside`);
    if (!question || !onKeyboard.current || elsewhere) return;
    const options = reachable();
    (options.find((option) => option.matches(start)) ?? options[0])?.focus();
  }, [question, start]);
}
