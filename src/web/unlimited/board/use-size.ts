import { type RefCallback, useCallback, useState } from 'react';
import type { Size } from './tiling.ts';

/** The size of the element that is given the ref, known before it is first painted. */
export function useSize(): [Size | undefined, RefCallback<HTMLElement>] {
  const [size, setSize] = useState<Size>();
  const ref = useCallback((element: HTMLElement) => {
    const measure = (): void => {
      const { offsetWidth: width, offsetHeight: height } = element;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [size, ref];
}
