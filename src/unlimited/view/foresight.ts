/** What a page needs in order to ask less: where a "yes" leads, and whether an order matters. Both are found by trying. */
import type { Rehearse } from '../../core/rules.ts';
import type { Unlimited } from '../unlimited.ts';
import type { UnlimitedPrompt, View } from './shapes.ts';

/** Past this many tries, an order is taken to matter. */
const MOST_TRIES = 48;
/** Each try costs a view, so a board of more cards than this gets fewer: a server's other games wait meanwhile. */
const USUAL_CARDS = 20;

/** Without refs, which tell only in which order cards were made. */
const likeness = (view: View): string =>
  JSON.stringify({ ...view, prices: Object.values(view.prices) }, (name, value: unknown) =>
    name === 'ref' ? undefined : value,
  );

function isChoiceOfTarget({ kind, options, run, shown }: UnlimitedPrompt): boolean {
  if (run || shown) return false;
  if (kind === 'option') return options.every(({ key }) => key.startsWith('player:'));
  return (kind === 'card' || kind === 'defender') && options.every((option) => option.kind === 'card');
}

function withTarget(prompt: UnlimitedPrompt, rehearse: Rehearse<Unlimited>): UnlimitedPrompt {
  const after = rehearse(['yes']);
  const next = after?.prompt;
  const now = next && isChoiceOfTarget(next) && rehearse([]);
  if (!now || likeness(now.view) !== likeness(after.view)) return prompt;
  return { ...prompt, options: prompt.options.map((option) => (option.key === 'yes' ? { ...option, next } : option)) };
}

const faceDownSeen = ({ sides }: View): number =>
  sides.reduce((sum, { hand, resources }) => sum + hand.cards.length + resources.cards.length, 0);

const cardsInArenas = ({ sides }: View): number =>
  sides.flatMap(({ units }) => units).reduce((sum, { upgrades }) => sum + 1 + upgrades.length, 0);

function isOrderIdle({ options }: UnlimitedPrompt, rehearse: Rehearse<Unlimited>): boolean {
  const now = rehearse([]);
  if (!now) return false;
  let triesLeft = MOST_TRIES * Math.min(1, USUAL_CARDS / cardsInArenas(now.view));
  /** Adds each way in which the action can end after these answers. False if they cannot all be known. */
  const explore = (keys: readonly string[], endings: Set<string>): boolean => {
    const reached = --triesLeft >= 0 && rehearse(keys);
    if (!reached || faceDownSeen(reached.view) > faceDownSeen(now.view)) return false;
    if (!reached.prompt) endings.add(likeness(reached.view));
    return reached.prompt?.options.every(({ key }) => explore([...keys, key], endings)) ?? true;
  };
  let first: Set<string> | undefined;
  return options.every(({ key }) => {
    const endings = new Set<string>();
    first ??= endings;
    return explore([key], endings) && endings.size === first.size && [...first].every((ending) => endings.has(ending));
  });
}

export function foresee(prompt: UnlimitedPrompt, rehearse: Rehearse<Unlimited>): UnlimitedPrompt {
  if (prompt.kind === 'trigger') return isOrderIdle(prompt, rehearse) ? { ...prompt, anyOrder: true } : prompt;
  return prompt.kind === 'yes-no' && prompt.options.length > 1 ? withTarget(prompt, rehearse) : prompt;
}
