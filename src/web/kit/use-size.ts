import { type RefCallback, useCallback, useState } from 'react';
import { flushSync } from 'react-dom';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The size of the element that is given the ref. Nothing is painted for a size that it no longer has. */
export function useSize(): [Size | undefined, RefCallback<HTMLElement>] {
  const [size, setSize] = useState<Size>();
  const ref = useCallback((element: HTMLElement) => {
    const measure = (): void => {
      const { offsetWidth: width, offsetHeight: height } = element;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [size, ref];
}
