import { useEffect, useState } from 'react';
import type { RecordedStep } from '../../table/record.ts';

export interface Playhead {
  /** How many steps have been played in the position shown, and how many there are. */
  readonly place: number;
  readonly last: number;
  readonly playing: boolean;
  goTo(place: number): void;
  /** To the start of the next round or turn, or of an earlier one. */
  skip(direction: 1 | -1): void;
  toggle(): void;
}

/** `left` is where an earlier visit ended. */
export function usePlayhead(steps: readonly RecordedStep[], first: number, pause: number, left = first): Playhead {
  const last = steps.length;
  const [place, setPlace] = useState(Math.min(left, last));
  const [wanted, setWanted] = useState(false);
  const playing = wanted && place < last;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setPlace(place + 1), pause);
    return () => clearTimeout(timer);
  }, [playing, place, pause]);
  const goTo = (next: number): void => {
    setWanted(false);
    setPlace(Math.max(0, Math.min(next, last)));
  };
  const starts = steps.flatMap(({ log }, index) => (log.some(({ heading }) => heading) ? [index + 1] : []));
  return {
    place,
    last,
    playing,
    goTo,
    skip: (direction) =>
      goTo(
        direction > 0
          ? (starts.find((start) => start > place) ?? last)
          : (starts.findLast((start) => start < place) ?? 0),
      ),
    toggle() {
      if (place === last) setPlace(Math.min(first, last));
      setWanted(!playing);
    },
  };
}
