/** Choosing a format, a number of players and the cards. It loads none of the rules or cards. */
import './setup-fields.css';
import type { ReactNode } from 'react';
import { FORMATS, type Format, type Setup } from '../../realms/setup.ts';
import { CardChoice, NamedExtras } from './card-choice.tsx';
import { ChallengeFields } from './challenge-fields.tsx';
import { isPreset, presetsFor, withFormat, withPlayers, withPreset } from './presets.ts';

export function seatName({ format, players }: Setup, seat: number): string {
  const team = `Team ${seat < players / 2 ? 1 : 2}`;
  if (format === 'emperor') return `${team}, ${seat % 3 === 1 ? 'Emperor' : 'Admiral'}`;
  return format === 'hydra' ? team : '';
}

interface SetupProps {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

function Presets({ setup, onChange }: SetupProps): ReactNode {
  const presets = presetsFor(setup);
  // Naming a commander or a scenario leaves the preset as it is.
  const unnamed = {
    ...setup,
    commanders: setup.commanders?.map(() => 'random' as const),
    scenario: setup.scenario && ('random' as const),
  };
  const chosen = presets.find((preset) => isPreset(unnamed, preset));
  return (
    <fieldset className="realms-presets">
      <legend>Preset</legend>
      <div className="row">
        {presets.map((preset) => (
          <label key={preset.name} className="pill">
            <input
              type="radio"
              name="preset"
              checked={preset === chosen}
              onChange={() => onChange(withPreset(setup, preset))}
            />
            {preset.name}
          </label>
        ))}
      </div>
      <p className="muted">{chosen?.about ?? 'Your own mix.'}</p>
    </fieldset>
  );
}

function FormatFields({ setup, onChange }: SetupProps): ReactNode {
  const { format, players } = setup;
  const counts: readonly number[] = FORMATS[format].players;
  return (
    <div className="row realms-format">
      <label className="field">
        <span>Format</span>
        <select value={format} onChange={(event) => onChange(withFormat(setup, event.target.value as Format))}>
          {Object.entries(FORMATS).map(([id, entry]) => (
            <option key={id} value={id}>
              {'alias' in entry ? `${entry.name} (${entry.alias})` : entry.name}
            </option>
          ))}
        </select>
      </label>
      {counts.length > 1 && (
        <label className="field">
          <span>Players</span>
          <select value={players} onChange={(event) => onChange(withPlayers(setup, Number(event.target.value)))}>
            {counts.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
      )}
      <p className="muted">{FORMATS[format].summary}</p>
    </div>
  );
}

export function SetupFields({ keepsFormat, ...props }: SetupProps & { keepsFormat?: boolean | undefined }): ReactNode {
  return (
    <>
      {!keepsFormat && <FormatFields {...props} />}
      {props.setup.challenge && <ChallengeFields {...props} />}
      <Presets {...props} />
      <NamedExtras {...props} />
      <CardChoice {...props} />
    </>
  );
}
