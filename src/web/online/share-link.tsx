import './share-link.css';
import { type ReactNode, useRef, useState } from 'react';
import { copyField } from '../kit/copy-field.ts';

export const isOwnComputer = (host: string): boolean => ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'].includes(host);

/** A route of this page as a whole address, with a button that copies it. */
export function ShareLink({
  label,
  route,
  page = location.href,
}: {
  label: string;
  route: string;
  page?: string;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const address = new URL(`#${route}`, page);
  const copy = async (): Promise<void> => setCopied(await copyField(input.current));
  return (
    <>
      <div className="share-link">
        <label className="field">
          <span>{label}</span>
          <input ref={input} readOnly value={address.href} onFocus={(event) => event.target.select()} />
        </label>
        <button type="button" className="button" onClick={copy}>
          {copied ? 'Copied' : 'Copy'}
        </button>
      </div>
      {isOwnComputer(address.hostname) && (
        <p className="muted">
          This address works only on this computer. For others, run <code>stardeck serve --host 0.0.0.0</code> and open
          the page at the computer’s network address.
        </p>
      )}
    </>
  );
}
