import { type ReactNode, useState } from 'react';
import type { Text } from '../../core/text.ts';
import type { Snapshot } from '../../table/client.ts';
import { RichText } from '../kit/rich-text.tsx';
import { useKey } from '../kit/use-key.ts';
import { soloHost } from './solo-client.ts';

/** The Hint button, and the hint, which stays until the table changes. */
export function useHint(snapshot: Snapshot | undefined): { button: ReactNode; banner: ReactNode } {
  const [hint, setHint] = useState<{ at: Snapshot; text: Text }>();
  const shown = hint?.at === snapshot ? hint : undefined;
  const ask = async (at: Snapshot): Promise<void> => {
    setHint({ at, text: 'thinking…' });
    const line = await soloHost()
      .hint()
      .catch(() => ['the bot cannot tell.']);
    setHint((latest) => (latest?.at === at ? { at, text: line.join(' → ') } : latest));
  };
  // Between two people a hint would be outside help.
  const isAlone = snapshot?.players.filter(({ bot }) => !bot).length === 1;
  const toggle = isAlone && snapshot.prompt ? () => (shown ? setHint(undefined) : void ask(snapshot)) : undefined;
  useKey('h', toggle);
  return {
    button: isAlone && !snapshot.result && (
      <button type="button" className="button" disabled={!toggle} aria-pressed={shown !== undefined} onClick={toggle}>
        Hint <kbd>H</kbd>
      </button>
    ),
    banner: (
      <div className="hint-banner" role="status">
        {shown && (
          <p>
            <span className="eyebrow">Hint</span> <RichText text={shown.text} />
          </p>
        )}
      </div>
    ),
  };
}
