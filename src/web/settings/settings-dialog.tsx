import './settings.css';
import type { ReactNode } from 'react';
import { capitalized } from '../../core/text.ts';
import { firstGameId } from '../games.ts';
import { Dialog } from '../kit/dialog.tsx';
import { BotSelect } from './bot-level.tsx';
import { changeSettings, PACES, type Settings, SWITCHES, type Switch, useSettings } from './settings.ts';

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const settings = useSettings();
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div className="field">
        <span>Bot level for new games</span>
        <BotSelect game={firstGameId()} />
      </div>
      <label className="field">
        <span>Pace of the bots’ moves</span>
        <select
          value={settings.pace}
          onChange={(event) => changeSettings({ pace: event.target.value as Settings['pace'] })}
        >
          {Object.keys(PACES).map((pace) => (
            <option key={pace} value={pace}>
              {capitalized(pace)}
            </option>
          ))}
        </select>
      </label>
      {Object.entries(SWITCHES).map(([name, { label, help }]) => (
        <label key={name} className="switch">
          <input
            type="checkbox"
            checked={settings[name as Switch]}
            onChange={(event) => changeSettings({ [name]: event.target.checked })}
          />
          <b>{label}</b>
          <small className="muted">{help}</small>
        </label>
      ))}
    </Dialog>
  );
}
