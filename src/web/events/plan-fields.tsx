/** The settings of an event that can still be changed once it is made. */
import type { ReactNode } from 'react';
import type { Settings } from '../../events/event.ts';
import { Toggle } from '../kit/toggle.tsx';
import type { Editing } from '../online/offers.ts';

export type Plan = Pick<Settings, 'rounds' | 'cut' | 'minutes' | 'bots' | 'listed'>;

const ROUNDS = Array.from({ length: 15 }, (_, index) => index + 1);
const CUTS = [
  [0, 'None'],
  [null, 'As the official chart says'],
  [2, 'A final'],
  [4, 'Top 4'],
  [8, 'Top 8'],
] as const;
const POD_CUTS = [
  [0, 'None'],
  [4, 'A final table'],
] as const;

export function PlanFields({
  value,
  onChange,
  pods,
  hasScreens,
}: Editing<Plan> & { pods: boolean; hasScreens: boolean }): ReactNode {
  const cuts = pods ? POD_CUTS : CUTS;
  const set = (fields: Partial<Plan>): void => onChange({ ...value, ...fields });
  return (
    <>
      <div className="plan-fields">
        <label className="field">
          <span>Rounds</span>
          <select value={value.rounds ?? ''} onChange={({ target }) => set({ rounds: Number(target.value) || null })}>
            <option value="">Automatic</option>
            {ROUNDS.map((rounds) => (
              <option key={rounds}>{rounds}</option>
            ))}
          </select>
        </label>
        <label className="field">
          <span>Cut</span>
          <select
            value={pods && value.cut !== 0 ? 4 : `${value.cut}`}
            onChange={({ target }) => set({ cut: JSON.parse(target.value) })}
          >
            {cuts.map(([cut, label]) => (
              <option key={label} value={`${cut}`}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          <span>Minutes a round</span>
          <input
            type="number"
            min={1}
            max={600}
            placeholder="No limit"
            value={value.minutes ?? ''}
            onChange={({ target }) => set({ minutes: Number(target.value) || null })}
          />
        </label>
      </div>
      <div className="row">
        <Toggle label="Public" value={value.listed} onChange={(listed) => set({ listed })} />
        {hasScreens && <Toggle label="People’s bots may join" value={value.bots} onChange={(bots) => set({ bots })} />}
      </div>
    </>
  );
}
