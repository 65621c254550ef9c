/** What a player should be told before taking an option. */

import type { Text } from '../../../../core/text.ts';
import { faceOf } from '../../../../unlimited/catalogue.ts';
import type { UnlimitedOption, UnlimitedPrompt, View } from '../../../../unlimited/view/shapes.ts';
import { COUNTERS, isCounter } from '../counters.tsx';

/** Why the option is probably a slip, if it is. Such an option takes a second click. */
export function warningFor(view: View, { kind, card, futile, preview }: UnlimitedOption): Text | undefined {
  if (futile) return preview ?? 'It would change nothing.';
  if (kind !== 'play' || !card) return undefined;
  const { type, upgradePower, upgradeHp, unique } = faceOf(card.id).facts;
  if (type === 'upgrade' && upgradePower + upgradeHp > 0 && view.sides[card.controller]?.units.length === 0)
    return 'You have no unit, so it would strengthen an opponent’s.';
  if (!unique) return undefined;
  const inPlay = view.sides.flatMap(({ base, units }) => [base, ...units]).flatMap((host) => [host, ...host.upgrades]);
  return inPlay.some(({ id, controller }) => id === card.id && controller === card.controller)
    ? 'It is unique and you already control one, so you must then defeat one of the two.'
    : undefined;
}

/** The small print of a button that gives up more than its name says. */
export function consequenceOf(
  view: View,
  prompt: UnlimitedPrompt,
  { kind, preview }: UnlimitedOption,
): string | undefined {
  if (kind === 'pass') return preview && (view.lastPhase ? 'ends the game' : 'ends the round');
  if (view.counters && isCounter(kind)) return COUNTERS[kind].briefly;
  const canStillAct = prompt.options.some(({ card, futile }) => card && !futile);
  return kind === 'initiative' && canStillAct ? 'ends your round' : undefined;
}
