import type { FormEvent, ReactNode } from 'react';
import { SeatField } from '../home/seat-field.tsx';
import { Dialog } from '../kit/dialog.tsx';
import type { LineUp } from './line-up.ts';
import { SetupFields, seatName } from './setup-fields.tsx';

interface NewGameProps {
  lineUp: LineUp;
  fault: string | undefined;
  onChange: (lineUp: LineUp) => void;
  onStart: (() => void) | undefined;
  onClose: () => void;
}

export function NewGame({ lineUp, fault, onChange, onStart, onClose }: NewGameProps): ReactNode {
  const { setup, sitters } = lineUp;
  const seated = sitters.slice(0, setup.players);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onStart?.();
  };
  return (
    <Dialog title="New game of Star Realms" className="realms-new-game" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <SetupFields setup={setup} onChange={(next) => onChange({ setup: next, sitters })} />
        <div className="realms-players">
          {[...seated.keys()].map((seat) => (
            <SeatField
              key={seat}
              game="realms"
              sitters={seated}
              seat={seat}
              part={seatName(setup, seat)}
              onChange={(sitter) => onChange({ setup, sitters: sitters.with(seat, sitter) })}
            />
          ))}
        </div>
        {fault && (
          <p className="error" role="alert">
            {fault}
          </p>
        )}
        <div className="row dialog-actions">
          <button type="submit" className="button primary" disabled={!onStart}>
            Start
          </button>
        </div>
      </form>
    </Dialog>
  );
}
