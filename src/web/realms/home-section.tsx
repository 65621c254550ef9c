/** Starting a game on this device, for any mix of people and bots. */
import { type FormEvent, type ReactNode, useState } from 'react';
import { capitalized } from '../../core/text.ts';
import { FORMATS, readSetup } from '../../realms/setup.ts';
import type { Player } from '../../table/client.ts';
import { BotOptions, botName, useBot } from '../settings/bot-level.tsx';
import { startSolo } from '../solo/solo-client.ts';
import { FIRST_SETUP, SetupFields, seatName } from './setup-fields.tsx';

interface Sitter {
  /** `person`, or a bot. Until one is chosen it is empty, and means the player's usual bot. */
  readonly kind: string;
  readonly name: string;
}

const FIRST_SITTERS = Array.from({ length: 6 }, (_, seat): Sitter => ({ kind: seat ? '' : 'person', name: '' }));

function playersFrom(sitters: readonly Sitter[]): Player[] {
  return sitters.map(({ kind, name }, seat) => {
    const isOnly = sitters.filter((other) => other.kind === kind).length === 1;
    if (kind !== 'person') return { name: isOnly ? botName(kind) : `${capitalized(kind)} ${seat + 1}`, bot: kind };
    return { name: name.trim() || (isOnly ? 'You' : `Player ${seat + 1}`) };
  });
}

export function HomeSection(): ReactNode {
  const [setup, setSetup] = useState(FIRST_SETUP);
  const [allSitters, setSitters] = useState(FIRST_SITTERS);
  const [fault, setFault] = useState<string>();
  const [starting, setStarting] = useState(false);
  const bot = useBot('realms');
  const sitters = allSitters.slice(0, setup.players).map(({ kind, name }) => ({ kind: kind || bot, name }));
  const players = playersFrom(sitters);
  const change = (seat: number, sitter: Sitter): void => setSitters(allSitters.with(seat, sitter));
  const start = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    setStarting(true);
    const who = players.length > 2 ? `${players.length} players` : players.map(({ name }) => name).join(' against ');
    try {
      await startSolo({
        game: 'realms',
        setup: readSetup(setup),
        players,
        label: `${FORMATS[setup.format].name}: ${who}`,
      });
    } catch (error) {
      setFault((error as Error).message);
      setStarting(false);
    }
  };
  return (
    <form className="stack" onSubmit={start}>
      <p className="muted">A deck-building game for two to six. Play bots, or pass this device between friends.</p>
      <SetupFields setup={setup} onChange={setSetup} />
      <div className="realms-players">
        {[...sitters.entries()].map(([seat, sitter]) => (
          <div key={seat} className="field">
            <span>{[`Seat ${seat + 1}`, seatName(setup, seat)].filter(Boolean).join(' · ')}</span>
            <div className="row">
              <select
                aria-label={`Seat ${seat + 1}`}
                value={sitter.kind}
                onChange={(event) => change(seat, { ...sitter, kind: event.target.value })}
              >
                <option value="person">Person</option>
                <BotOptions game="realms" />
              </select>
              {sitter.kind === 'person' && (
                <input
                  aria-label={`Name of player ${seat + 1}`}
                  placeholder={players[seat]?.name}
                  maxLength={24}
                  value={sitter.name}
                  onChange={(event) => change(seat, { ...sitter, name: event.target.value })}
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
      <div className="row">
        <button type="submit" className="button primary large" disabled={starting}>
          Play Star Realms
        </button>
      </div>
    </form>
  );
}
