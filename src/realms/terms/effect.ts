/** How effects are made and put together. A term holds both what it does and how it is said. */
import { emptyList } from '../../core/lists.ts';
import { capitalized, does, type Text } from '../../core/text.ts';
import { type Effect, type Gains, YIELDS, type Yields } from '../card.ts';
import { ask, type Context, gainsText, outcome } from '../rules/context.ts';
import { spend, spendable } from '../rules/pools.ts';
import { DONE, type ModeOption } from '../rules/question.ts';

export const NO_GAINS: Gains = { trade: 0, combat: 0, authority: 0 };

export function effect(text: Text, run: Effect['run'], traits: Partial<Effect> = {}): Effect {
  // Made here, so that those of all effects have one hidden class: bots read them at every action.
  const { trade, combat, authority } = traits.gains ?? NO_GAINS;
  const gains = { trade, combat, authority };
  const mustScrap = emptyList<Effect['mustScrap'][number]>();
  mustScrap.push(...(traits.mustScrap ?? []));
  const { plain = false, grows = false, yields = gains } = traits;
  const { routine = plain, modes = [], price = 0, scrapsItself = false, needs } = traits;
  return { text, run, gains, yields, plain, routine, modes, grows, mustScrap, price, scrapsItself, needs };
}

/** An effect that picks a card, and so can be made optional without a question of its own. */
export interface Declinable extends Effect {
  readonly optional: Effect;
}

export function declinable(
  text: Text,
  run: (context: Context, asks: Text, optional: boolean) => number,
  traits?: Partial<Effect>,
): Declinable {
  const offer = `you may ${text}`;
  // Not a spread, which would give each such effect a hidden class of its own.
  return Object.assign(
    effect(text, (context) => run(context, text, false), traits),
    {
      optional: effect(offer, (context) => run(context, offer, true), { yields: traits?.yields }),
    },
  );
}

export const may = (pick: Declinable): Effect => pick.optional;

/** What is not sure to happen counts for this much of what it gives. */
const LIKELY = 0.6;

const yieldsOf = (parts: readonly Effect[], share: number): Yields =>
  Object.fromEntries(
    YIELDS.map((kind) => [kind, share * parts.reduce((sum, { yields }) => sum + (yields[kind] ?? 0), 0)]),
  );

export const likelyYields = (...parts: Effect[]): Yields => yieldsOf(parts, LIKELY);

const combined = (parts: readonly Effect[]): Partial<Effect> => ({
  yields: yieldsOf(parts, 1),
  grows: parts.some((part) => part.grows),
  mustScrap: parts.flatMap((part) => part.mustScrap),
  scrapsItself: parts.some((part) => part.scrapsItself),
});

function inOrder(parts: readonly Effect[], text: Text): Effect {
  const total = (what: keyof Gains): number => parts.reduce((sum, part) => sum + part.gains[what], 0);
  const gains = { trade: total('trade'), combat: total('combat'), authority: total('authority') };
  const run = (context: Context): number => {
    for (let i = 0; i < parts.length; i++) (parts[i] as Effect).run(context);
    return 0;
  };
  return effect(text, run, {
    ...combined(parts),
    gains,
    plain: parts.every((part) => part.plain),
    routine: parts.every((part) => part.routine),
  });
}

/** The parts in order, a sentence each, except that gains are listed together. */
export function all(...parts: Effect[]): Effect {
  if (parts[0] && parts.length === 1) return parts[0];
  const clause = ({ text, plain }: Effect, index: number): Text => {
    if (index === 0) return text;
    return plain && parts[index - 1]?.plain ? `, ${text}` : `. ${capitalized(text)}`;
  };
  return inOrder(parts, parts.map(clause).join(''));
}

export const both = (first: Effect, second: Effect): Effect =>
  inOrder([first, second], `${first.text} and ${second.text}`);
export const andThen = (first: Effect, second: Effect): Effect =>
  inOrder([first, second], `${first.text}, then ${second.text}`);

/** Runs an effect that was not certain to happen, whose gains no log line has mentioned yet. */
export function runAloud(part: Effect, context: Context): number {
  if (context.host.log && gainsText(part)) {
    context.host.log(outcome(`${does(context.player.seat, 'get')} ${gainsText(part)}`));
  }
  return part.run(context);
}

const modeOptions = (modes: readonly Effect[]): (ModeOption & { effect: Effect })[] =>
  modes.map((mode, index) => ({ kind: 'mode', key: `mode:${index + 1}`, label: capitalized(mode.text), effect: mode }));

/** One of the modes, or none. */
export function maybe(...modes: Effect[]): Effect {
  const options = [...modeOptions(modes), DONE];
  const run = (context: Context): number => {
    const chosen = ask(context, 'mode', modes.length > 1 ? 'choose one, or neither' : 'use it, or decline', options);
    return chosen.kind === 'mode' ? runAloud(chosen.effect, context) : 0;
  };
  return effect(`you may ${modes.map((mode) => mode.text).join(' **or** ')}`, run, { yields: likelyYields(...modes) });
}

/** An ability that takes trade to use. */
export function pay(price: number, bought: Effect): Effect {
  const run = (context: Context): number => {
    const { state, host, player } = context;
    spend(state, player, 'trade', price);
    host.log?.(outcome(`${does(player.seat, 'pay')} ${price} trade`));
    return runAloud(bought, context);
  };
  return effect(`pay ${price} trade: ${bought.text}`, run, {
    ...combined([bought]),
    price,
    needs: {
      text: `you have ${price} trade`,
      holds: ({ state, player }) => spendable(state, player, 'trade') >= price,
    },
  });
}

export function either(...modes: Effect[]): Effect {
  const options = modeOptions(modes);
  return effect(
    modes.map((mode) => mode.text).join(' **or** '),
    (context) => runAloud(ask(context, 'mode', 'choose one', options).effect, context),
    { grows: modes.some((mode) => mode.grows), yields: likelyYields(...modes), modes: options },
  );
}

export function ifYouDo(first: Effect, reward: Effect): Effect {
  return effect(
    `${first.text}. If you do, ${reward.text}`,
    (context) => (first.run(context) > 0 ? runAloud(reward, context) : 0),
    combined([first, reward]),
  );
}

/** Each reward in turn, once for each card that `first` moved, after all of them have moved. */
export function forEachCard(first: Effect, ...rewards: Effect[]): Effect {
  const run = (context: Context): number => {
    const count = first.run(context);
    for (const reward of rewards) for (let left = count; left > 0; left--) runAloud(reward, context);
    return 0;
  };
  const text = [first.text, ...rewards.map((reward) => `then for each: ${reward.text}`)].join(', ');
  return effect(text, run, combined([first, ...rewards]));
}
