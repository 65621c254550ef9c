import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { Playhead } from './use-playhead.ts';

const SHAPES = {
  play: 'M7 4v16l13-8z',
  pause: 'M6 4h4v16H6zM14 4h4v16h-4z',
  step: 'M8.5 4 17 12l-8.5 8-2-2 6.3-6-6.3-6z',
  skip: 'M4 4v16l12-8zM17 4h3v16h-3z',
};

interface ControlProps {
  label: string;
  keys: string;
  shape: keyof typeof SHAPES;
  className?: string;
  onClick: () => void;
}

function Control({ label, keys, shape, className = '', onClick }: ControlProps): ReactNode {
  const title = `${label} (${keys})`;
  return (
    <button type="button" className={`button ${className}`} aria-label={label} title={title} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={SHAPES[shape]} />
      </svg>
    </button>
  );
}

/** Unlike the table's shortcuts these repeat while held, and leave a focused control the keys that it uses. */
function useReplayKeys({ place, last, goTo, skip, toggle }: Playhead): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const acts: Record<string, () => void> = {
      ArrowLeft: () => (event.shiftKey ? skip(-1) : goTo(place - 1)),
      ArrowRight: () => (event.shiftKey ? skip(1) : goTo(place + 1)),
      Home: () => goTo(0),
      End: () => goTo(last),
      ' ': toggle,
    };
    const act = acts[event.key];
    const owners = event.key === ' ' ? 'button, select, textarea, input:not([type=range])' : 'select, textarea';
    const isTaken = event.target instanceof Element && event.target.matches(owners);
    if (!act || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('[role=dialog], [role=menu]')) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** Stands where a table has its prompt. `children` says what has just happened. */
export function ReplayControls({ playhead, children }: { playhead: Playhead; children: ReactNode }): ReactNode {
  const { place, last, playing, goTo, skip, toggle } = playhead;
  useReplayKeys(playhead);
  return (
    <section className="replay-controls" aria-label="Replay">
      <p role="status">{children}</p>
      <div className="replay-buttons">
        <Control label="Previous round or turn" keys="Shift ←" shape="skip" className="back" onClick={() => skip(-1)} />
        <Control label="Previous step" keys="←" shape="step" className="back" onClick={() => goTo(place - 1)} />
        <Control
          label={playing ? 'Pause' : 'Play'}
          keys="Space"
          shape={playing ? 'pause' : 'play'}
          className="primary"
          onClick={toggle}
        />
        <Control label="Next step" keys="→" shape="step" onClick={() => goTo(place + 1)} />
        <Control label="Next round or turn" keys="Shift →" shape="skip" onClick={() => skip(1)} />
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${place} of ${last}`}
          max={last}
          value={place}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
      </div>
    </section>
  );
}
