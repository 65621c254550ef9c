/** A set-up in a few words, as the name of a game. It loads none of the rules or cards. */
import { capitalized } from '../core/text.ts';
import { CHALLENGES, SCENARIOS } from './extras.ts';
import { FORMATS, SET_IDS, SETS, type Setup } from './setup.ts';

/** More than `most` are counted and not named. */
export function setsInWords({ sets }: Setup, most: number): string {
  if (sets.length <= most) return sets.map((set) => SETS[set]).join(' + ');
  return sets.length === SET_IDS.length ? 'all sets' : `${sets.length} sets`;
}

export const formatInWords = ({ format, challenge, difficulty }: Setup): string =>
  challenge ? `${CHALLENGES[challenge].name} (${capitalized(difficulty ?? '')})` : FORMATS[format].name;

export const extrasInWords = ({ commanders, missions, scenario }: Setup): string[] =>
  [
    commanders && 'Command decks',
    missions && 'missions',
    scenario === 'random' ? 'a scenario' : scenario && SCENARIOS[scenario],
  ].filter((words) => words !== undefined);
