import { type ReactNode, useState } from 'react';
import type { Seat } from '../../core/rules.ts';
import { branchOf } from '../../table/branch.ts';
import type { GameRecord } from '../../table/record.ts';
import { Dialog } from '../kit/dialog.tsx';
import { randomHex } from '../kit/random-hex.ts';
import { BotSelect, useBot } from '../settings/bot-level.tsx';
import { continueSolo } from '../solo/solo-client.ts';

interface PlayOnProps {
  record: GameRecord;
  label: string;
  /** How many of its steps stay. */
  place: number;
  seat: Seat;
  onClose: () => void;
}

const PLAYED_ON = ', played on';

export function PlayOnDialog({ record, label, place, seat: viewed, onClose }: PlayOnProps): ReactNode {
  const [seat, setSeat] = useState(viewed);
  const bot = useBot(record.game);
  const [refusal, setRefusal] = useState<string>();
  const refuse = (error: Error): void => setRefusal(error.message);
  const playOn = (): void => {
    const players = record.players.map((_, each) =>
      each === seat ? { name: 'You' } : { name: record.players.length > 2 ? `Bot ${each + 1}` : 'Bot', bot },
    );
    const name = label.endsWith(PLAYED_ON) ? label : label + PLAYED_ON;
    continueSolo(branchOf(record, place, players, randomHex(16)), name).catch(refuse);
  };
  return (
    <Dialog title="Play from here" onClose={onClose}>
      <p className="muted">A new game starts at this position, with hands and decks as they lay. The replay stays.</p>
      <label className="field">
        <span>Play as</span>
        <select value={seat} onChange={({ target }) => setSeat(Number(target.value))}>
          {[...record.players.entries()].map(([each, { name }]) => (
            <option key={each} value={each}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div className="field">
        <span>Against</span>
        <BotSelect game={record.game} />
      </div>
      {refusal && (
        <p className="error" role="alert">
          {refusal}
        </p>
      )}
      <div className="row dialog-actions">
        <button type="button" className="button primary" onClick={playOn}>
          Start
        </button>
      </div>
    </Dialog>
  );
}
