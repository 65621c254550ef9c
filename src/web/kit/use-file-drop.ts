import { useEffect, useEffectEvent } from 'react';

/** Takes a file that is dropped anywhere on the page. */
export function useFileDrop(onFile: ((file: File) => void) | undefined): void {
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!onFile || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) onFile(file);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
