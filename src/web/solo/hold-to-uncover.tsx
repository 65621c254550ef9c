import './hold-to-uncover.css';
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Icon } from '../kit/icon.tsx';
import { useKey } from '../kit/use-key.ts';

/** Longer than any tap, so that no stray one shows a hand. */
const HOLD_MS = 400;

/** The lid of a hand. It never takes the focus by itself, so Enter cannot open it by accident either. */
export function HoldToUncover({ name, uncover }: { name: string; uncover: () => void }): ReactNode {
  const [press, setPress] = useState<'held' | 'too-short'>();
  const onHeld = useEffectEvent(uncover);
  useKey('s', uncover);
  useEffect(() => {
    if (press !== 'held') return;
    const timer = setTimeout(() => onHeld(), HOLD_MS);
    return () => clearTimeout(timer);
  }, [press]);
  const letGo = (): void => setPress(press && 'too-short');
  return (
    <button
      type="button"
      className={`hand-cover ${press ?? ''}`}
      style={{ '--hold': `${HOLD_MS}ms` } as CSSProperties}
      data-layer
      onPointerDown={({ button }) => button === 0 && setPress('held')}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => detail === 0 && uncover()}
    >
      <Icon name="gi:sight-disabled" />
      <span>
        <b>{name}’s hand</b>
        <small>
          {press === 'too-short' ? 'Keep holding to look' : 'Press and hold to look'} <kbd>S</kbd>
        </small>
      </span>
    </button>
  );
}
