/** What a page needs in order to ask less: where a "yes" leads, and whether an order matters. Both are found by trying. */
import type { Rehearse } from '../../core/rules.ts';
import type { Unlimited } from '../unlimited.ts';
import type { UnlimitedPrompt, View } from './shapes.ts';

/** Past this many tries, an order is taken to matter. */
const MOST_TRIES = 32;
/** A try costs more on a board of more cards than this, which gets fewer: a server's other games wait meanwhile. */
const USUAL_CARDS = 20;

/** Without refs, which tell only in which order cards were made. */
const likeness = (view: View): string =>
  JSON.stringify({ ...view, prices: Object.values(view.prices) }).replaceAll(/"ref":-?\d+/g, '');

function isChoiceOfTarget({ kind, options, run, shown }: UnlimitedPrompt): boolean {
  if (run || shown) return false;
  if (kind === 'option') return options.every(({ key }) => key.startsWith('player:'));
  return (kind === 'card' || kind === 'defender') && options.every((option) => option.kind === 'card');
}

function withTarget(prompt: UnlimitedPrompt, rehearse: Rehearse<Unlimited>): UnlimitedPrompt {
  const after = rehearse(['yes']);
  const next = after?.prompt();
  const now = next && isChoiceOfTarget(next) && rehearse([]);
  if (!after || !now || likeness(now.view()) !== likeness(after.view())) return prompt;
  return { ...prompt, options: prompt.options.map((option) => (option.key === 'yes' ? { ...option, next } : option)) };
}

const faceDownSeen = ({ sides }: View): number =>
  sides.reduce((sum, { hand, resources }) => sum + hand.cards.length + resources.cards.length, 0);

const cardsInArenas = ({ sides }: View): number =>
  sides.flatMap(({ units }) => units).reduce((sum, { upgrades }) => sum + 1 + upgrades.length, 0);

function isOrderIdle({ options }: UnlimitedPrompt, rehearse: Rehearse<Unlimited>): boolean {
  const now = rehearse([])?.view();
  if (!now) return false;
  const triesEach = (MOST_TRIES / options.length) * Math.min(1, USUAL_CARDS / cardsInArenas(now));
  let first: Set<string> | undefined;
  return options.every(({ key }) => {
    const endings = new Set<string>();
    let triesLeft = triesEach;
    /** Adds each way in which the action can end after these answers. False at one that is unknown, or new. */
    const explore = (keys: readonly string[]): boolean => {
      const reached = --triesLeft >= 0 && rehearse(keys);
      if (!reached) return false;
      if (reached.keys)
        return reached.keys.length <= triesLeft && reached.keys.every((next) => explore([...keys, next]));
      const view = reached.view();
      const ending = likeness(view);
      endings.add(ending);
      return faceDownSeen(view) <= faceDownSeen(now) && first?.has(ending) !== false;
    };
    if (!explore([key])) return false;
    first ??= endings;
    return endings.size === first.size;
  });
}

export function foresee(prompt: UnlimitedPrompt, rehearse: Rehearse<Unlimited>): UnlimitedPrompt {
  if (prompt.kind === 'trigger') return isOrderIdle(prompt, rehearse) ? { ...prompt, anyOrder: true } : prompt;
  return prompt.kind === 'yes-no' && prompt.options.length > 1 ? withTarget(prompt, rehearse) : prompt;
}
