import type { FormEvent, ReactNode } from 'react';
import { Dialog } from '../kit/dialog.tsx';
import { BotOptions, useBot } from '../settings/bot-level.tsx';
import { type LineUp, PERSON, playersOf, type Sitter } from './line-up.ts';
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
  const bot = useBot('realms');
  const players = playersOf(lineUp, bot);
  const change = (seat: number, sitter: Sitter): void => onChange({ setup, sitters: sitters.with(seat, sitter) });
  // The usual bot is stored as no choice, so that the home page's list still changes it.
  const kindChosen = (kind: string): string => (kind === bot ? '' : kind);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onStart?.();
  };
  return (
    <Dialog title="New game of Star Realms" className="realms-new-game" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <SetupFields setup={setup} onChange={(next) => onChange({ setup: next, sitters })} />
        <div className="realms-players">
          {[...sitters.slice(0, setup.players).entries()].map(([seat, sitter]) => (
            <div key={seat} className="field">
              <span>{[`Seat ${seat + 1}`, seatName(setup, seat)].filter(Boolean).join(' · ')}</span>
              <div className="row">
                <select
                  aria-label={`Seat ${seat + 1}`}
                  value={sitter.kind || bot}
                  onChange={({ target }) => change(seat, { ...sitter, kind: kindChosen(target.value) })}
                >
                  <option value={PERSON}>Person</option>
                  <BotOptions game="realms" />
                </select>
                {sitter.kind === PERSON && (
                  <input
                    aria-label={`Name of player ${seat + 1}`}
                    placeholder={players[seat]?.name}
                    maxLength={24}
                    value={sitter.name}
                    onChange={({ target }) => change(seat, { ...sitter, name: target.value })}
                  />
                )}
              </div>
            </div>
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
