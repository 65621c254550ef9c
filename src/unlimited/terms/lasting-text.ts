/** How a lasting effect is said once it is in force, in the log and on the table. */
import type { Modifier } from '../rules/ability.ts';
import type { Until } from '../rules/lasting.ts';
import { Voice } from '../rules/voice.ts';
import { signed } from './english.ts';

export function durationText(until: Until, source: string): string {
  const texts: Record<Until, string> = {
    attack: 'for this attack',
    action: "for its controller's next action this phase",
    phase: 'for this phase',
    round: 'for this round',
    readyStep: 'until the end of the next regroup phase',
    source: `while ${source} is in play`,
    game: 'for the rest of the game',
  };
  return texts[until];
}

/** With the numbers that were fixed, in place of how they were worked out. */
export function sayFixed(modifier: Modifier, fixed: readonly number[] = []): string {
  const [power, hp] = fixed;
  if (power === undefined || hp === undefined) return modifier.say(new Voice('this unit'));
  return `get ${signed(power, power < 0 || (power === 0 && hp < 0))}/${signed(hp, hp < 0 || (hp === 0 && power < 0))}`;
}
