import { useEffect, useState } from 'react';
import { PACES, useSettings } from '../settings/settings.ts';

interface Paced {
  botPause: number;
  close(): void;
}

/** Keeps the table that `open` makes for as long as `open` stays the same, at the pace of the settings. */
export function usePractice<Practice extends Paced>(open: () => Practice): Practice | undefined {
  const { pace } = useSettings();
  const [practice, setPractice] = useState<Practice>();
  useEffect(() => {
    const opened = open();
    setPractice(opened);
    return () => opened.close();
  }, [open]);
  useEffect(() => {
    if (practice) practice.botPause = PACES[pace];
  }, [practice, pace]);
  return practice;
}
