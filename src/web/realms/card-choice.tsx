/** The full choice behind the presets: sets, commanders, missions and scenario. */
import { type ReactNode, useState } from 'react';
import { capitalized, listed } from '../../core/text.ts';
import { COMMANDER_IDS, COMMANDERS, SCENARIOS, scenariosFor } from '../../realms/extras.ts';
import { BOXES, hasBox, readSetup, SET_IDS, SETS, type SetId, type Setup } from '../../realms/setup.ts';
import { extrasInWords, setsInWords } from '../../realms/setup-words.ts';
import { Toggle } from '../kit/toggle.tsx';

const NEEDS_BOX = `The trade row needs ${listed(
  BOXES.map((set) => SETS[set]),
  'or',
)}. Add another before taking this one out.`;

interface ChoiceProps {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

const OTHERS = 'Other packs';

function familyOf(set: SetId): string {
  if (BOXES.includes(set)) return 'Boxes';
  if (set.startsWith('promo')) return 'Promos';
  return SETS[set].includes(':') ? SETS[set].replace(/:.*/, '') : OTHERS;
}

const FAMILIES = [...new Set(SET_IDS.map(familyOf).filter((family) => family !== OTHERS)), OTHERS];

function Sets({ setup, onChange }: ChoiceProps): ReactNode {
  const { sets } = setup;
  const [refused, setRefused] = useState(false);
  const choose = (chosen: readonly SetId[]): void => {
    setRefused(!hasBox(chosen));
    if (hasBox(chosen)) onChange({ ...setup, sets: chosen });
  };
  const toggle = (set: SetId): void => choose(SET_IDS.filter((id) => sets.includes(id) !== (id === set)));
  return FAMILIES.map((family) => (
    <fieldset key={family}>
      <legend>{family}</legend>
      <div className="row">
        {SET_IDS.filter((set) => familyOf(set) === family).map((set) => (
          <Toggle
            key={set}
            label={SETS[set].replace(/.*: /, '')}
            fullName={SETS[set]}
            value={sets.includes(set)}
            onChange={() => toggle(set)}
          />
        ))}
        {family === 'Boxes' && (
          <button type="button" className="button" onClick={() => choose(SET_IDS)}>
            All sets
          </button>
        )}
      </div>
      {refused && family === 'Boxes' && (
        <p className="error" role="alert">
          {NEEDS_BOX}
        </p>
      )}
    </fieldset>
  ));
}

function Extras({ setup, onChange }: ChoiceProps): ReactNode {
  const { commanders, missions, scenario, challenge } = setup;
  const change = (choices: object): void => onChange(readSetup({ ...setup, ...choices }));
  return (
    <fieldset>
      <legend>Ways to play</legend>
      <div className="row">
        <Toggle label="Command decks" value={!!commanders} onChange={(on) => change({ commanders: on })} />
        {!challenge && <Toggle label="Missions" value={!!missions} onChange={(on) => change({ missions: on })} />}
        <Toggle label="A scenario" value={!!scenario} onChange={(on) => change({ scenario: on })} />
      </div>
    </fieldset>
  );
}

/** In plain sight whenever the game has commanders or a scenario. */
export function NamedExtras({ setup, onChange }: ChoiceProps): ReactNode {
  const { commanders = [], scenario, format } = setup;
  const change = (choices: object): void => onChange(readSetup({ ...setup, ...choices }));
  if (commanders.length === 0 && !scenario) return null;
  return (
    <div className="realms-players">
      {[...commanders.entries()].map(([seat, commander]) => (
        <label key={seat} className="field">
          <span>Commander {seat + 1}</span>
          <select
            value={commander}
            onChange={({ target }) =>
              change({ commanders: commanders.map((other, place) => (place === seat ? target.value : other)) })
            }
          >
            <option value="random">At random</option>
            {COMMANDER_IDS.map((id) => (
              <option key={id} value={id}>
                {COMMANDERS[id].deck}: {COMMANDERS[id].factions}
              </option>
            ))}
          </select>
        </label>
      ))}
      {scenario && (
        <label className="field">
          <span>Scenario</span>
          <select value={scenario} onChange={({ target }) => change({ scenario: target.value })}>
            <option value="random">At random</option>
            {scenariosFor(format).map((id) => (
              <option key={id} value={id}>
                {SCENARIOS[id]}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

export function CardChoice(props: ChoiceProps): ReactNode {
  return (
    <details className="realms-sets">
      <summary>
        <span className="muted">Cards:</span>{' '}
        {capitalized([setsInWords(props.setup, 3), ...extrasInWords(props.setup)].join(', '))}
      </summary>
      <Extras {...props} />
      <Sets {...props} />
    </details>
  );
}
