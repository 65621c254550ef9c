import { useEffect, useEffectEvent, useState } from 'react';
import { LARGEST_INPUT } from '../../../../unlimited/decks/deck-list.ts';
import { plain } from '../../../../unlimited/decks/read/plain.ts';
import { readTextFile } from '../../../kit/read-file.ts';
import { useFileDrop } from '../../../kit/use-file-drop.ts';

/** Types into a box the file that is given, dropped or opened. `fault` lasts until the box's `text` changes. */
export function useListFile(
  given: File | undefined,
  text: string,
  type: (text: string) => void,
): { open: (file: File) => Promise<void>; fault: string | undefined } {
  const [failed, setFailed] = useState<{ text: string; fault: string }>();
  const open = async (file: File): Promise<void> => {
    if (file.size > LARGEST_INPUT)
      return setFailed({ text, fault: `${file.name} is over 256 KB, which is too large for a deck list.` });
    try {
      type(plain(await readTextFile(file)));
      setFailed(undefined);
    } catch {
      setFailed({ text, fault: `${file.name} cannot be opened.` });
    }
  };
  const openGiven = useEffectEvent(open);
  useEffect(() => void (given && openGiven(given)), [given]);
  useFileDrop(open);
  return { open, fault: failed?.text === text ? failed.fault : undefined };
}
