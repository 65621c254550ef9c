import { type ReactNode, useState } from 'react';
import type { Text } from '../../core/text.ts';
import type { Snapshot } from '../../table/client.ts';
import { useKey } from '../kit/use-key.ts';
import { inOneSentence } from './hint-words.ts';
import { soloHost } from './solo-client.ts';

/** The Hint button, and the hint, which stays until the table changes. */
export function useHint(snapshot: Snapshot): { button: ReactNode; advice: Text | undefined } {
  const [hint, setHint] = useState<{ at: Snapshot; text: Text }>();
  const shown = hint?.at === snapshot ? hint : undefined;
  const ask = async (at: Snapshot): Promise<void> => {
    setHint({ at, text: 'Thinking…' });
    const line = await soloHost()
      .hint()
      .catch(() => ['The bot cannot tell']);
    setHint((latest) => (latest?.at === at ? { at, text: inOneSentence(line) } : latest));
  };
  // Between two people a hint would be outside help.
  const isAlone = snapshot.players.filter(({ bot }) => !bot).length === 1;
  const toggle = isAlone && snapshot.prompt ? () => (shown ? setHint(undefined) : void ask(snapshot)) : undefined;
  useKey('h', toggle);
  return {
    button: isAlone && !snapshot.result && (
      <button type="button" className="button" disabled={!toggle} aria-pressed={shown !== undefined} onClick={toggle}>
        Hint <kbd>H</kbd>
      </button>
    ),
    advice: shown?.text,
  };
}
