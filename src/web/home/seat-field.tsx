import './seat-field.css';
import type { ReactNode } from 'react';
import { BotOptions, useBot } from '../settings/bot-level.tsx';
import { PERSON, playersIn, type Sitter } from './sitters.ts';

interface SeatFieldProps {
  game: string;
  /** Those of the seats in play. */
  sitters: readonly Sitter[];
  seat: number;
  /** What the format calls the seat. */
  part?: string | undefined;
  /** Somebody must be there to play, so the last person cannot be made a bot. */
  needsPerson?: boolean;
  onChange: (sitter: Sitter) => void;
}

/** A person or a bot for one seat, and the person's name. */
export function SeatField({ game, sitters, seat, part, needsPerson, onChange }: SeatFieldProps): ReactNode {
  const bot = useBot(game);
  const { kind = '', name = '' } = sitters[seat] ?? {};
  const isLastPerson = kind === PERSON && sitters.filter((other) => other.kind === PERSON).length === 1;
  return (
    <div className="field seat-field">
      <span>{[`Seat ${seat + 1}`, part].filter(Boolean).join(' · ')}</span>
      <div>
        <select
          aria-label={`Seat ${seat + 1}`}
          value={kind || bot}
          // The usual bot is stored as no choice, so that the home page's list still changes it.
          onChange={({ target }) => onChange({ name, kind: target.value === bot ? '' : target.value })}
        >
          <option value={PERSON}>A person</option>
          {!(needsPerson && isLastPerson) && <BotOptions game={game} />}
        </select>
        {kind === PERSON && (
          <input
            aria-label={`Player ${seat + 1}’s name`}
            placeholder={playersIn(sitters, bot)[seat]?.name}
            maxLength={24}
            value={name}
            onChange={({ target }) => onChange({ kind, name: target.value })}
          />
        )}
      </div>
    </div>
  );
}
