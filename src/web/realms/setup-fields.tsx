/** Choosing a format, a number of players and sets. It loads none of the rules or cards. */
import './setup-fields.css';
import { type ReactNode, useState } from 'react';
import { listed } from '../../core/text.ts';
import { BOXES, FORMATS, type Format, hasBox, SET_IDS, SETS, type SetId, type Setup } from '../../realms/setup.ts';

const NEEDS_BOX = `The trade row needs ${listed(
  BOXES.map((set) => SETS[set]),
  'or',
)}. Add another before taking this one out.`;

export function seatName({ format, players }: Setup, seat: number): string {
  const team = `Team ${seat < players / 2 ? 1 : 2}`;
  if (format === 'emperor') return `${team}, ${seat % 3 === 1 ? 'Emperor' : 'Admiral'}`;
  return format === 'hydra' ? team : '';
}

export function SetupFields({ setup, onChange }: { setup: Setup; onChange: (setup: Setup) => void }): ReactNode {
  const { format, players, sets } = setup;
  const counts: readonly number[] = FORMATS[format].players;
  const setFormat = (next: Format): void => {
    const allowed = FORMATS[next].players;
    onChange({ ...setup, format: next, players: allowed.find((count) => count === players) ?? allowed[0] });
  };
  const [refused, setRefused] = useState(false);
  const chooseSets = (chosen: readonly SetId[]): void => {
    setRefused(!hasBox(chosen));
    if (hasBox(chosen)) onChange({ ...setup, sets: chosen });
  };
  const toggle = (set: SetId): void => chooseSets(SET_IDS.filter((id) => sets.includes(id) !== (id === set)));
  return (
    <>
      <div className="row realms-format">
        <label className="field">
          <span>Format</span>
          <select value={format} onChange={(event) => setFormat(event.target.value as Format)}>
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
            <select value={players} onChange={(event) => onChange({ ...setup, players: Number(event.target.value) })}>
              {counts.map((count) => (
                <option key={count}>{count}</option>
              ))}
            </select>
          </label>
        )}
        <p className="muted">{FORMATS[format].summary}</p>
      </div>
      <details className="realms-sets">
        <summary>
          <span className="muted">Cards:</span>{' '}
          {sets.length === SET_IDS.length ? 'All sets' : sets.map((set) => SETS[set]).join(', ')}
        </summary>
        <div className="row">
          {SET_IDS.map((set) => (
            <label key={set} className="pill">
              <input type="checkbox" checked={sets.includes(set)} onChange={() => toggle(set)} />
              {SETS[set]}
            </label>
          ))}
          <button type="button" className="button" onClick={() => chooseSets(SET_IDS)}>
            All sets
          </button>
        </div>
        {refused && (
          <p className="error" role="alert">
            {NEEDS_BOX}
          </p>
        )}
      </details>
    </>
  );
}
