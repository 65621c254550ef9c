import { type ReactNode, useRef } from 'react';

export function FileButton({ onFile, children }: { onFile: (file: File) => void; children: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // So that choosing the same file again is noticed.
          target.value = '';
        }}
      />
    </>
  );
}
