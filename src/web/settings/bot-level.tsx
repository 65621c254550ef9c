import type { ReactNode } from 'react';
import { capitalized } from '../../core/text.ts';
import { botsOf } from './bots.precomputed.ts';
import { changeSettings, useSettings } from './settings.ts';

export const botName = (bot: string): string => `${capitalized(bot)} bot`;

/** The bot that the player last chose, or the game's strongest if it has none of that name. */
export function useBot(game: string): string {
  const { bot } = useSettings();
  const bots = botsOf[game] ?? [];
  return bots.includes(bot) ? bot : (bots.at(-1) ?? bot);
}

export function BotOptions({ game }: { game: string }): ReactNode {
  return botsOf[game]?.map((bot) => (
    <option key={bot} value={bot}>
      {botName(bot)}
    </option>
  ));
}

/** The choice is remembered, and is the same wherever a game against a bot is started. */
export function BotSelect({ game }: { game: string }): ReactNode {
  return (
    <select
      aria-label="Bot level"
      value={useBot(game)}
      onChange={(event) => changeSettings({ bot: event.target.value })}
    >
      <BotOptions game={game} />
    </select>
  );
}
