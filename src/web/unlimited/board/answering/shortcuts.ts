/** The questions that a person need not be asked, or not in two steps. The rules still get every answer. */
import type { Seat } from '../../../../core/rules.ts';
import type { CardRef, SideView, UnlimitedOption, UnlimitedPrompt } from '../../../../unlimited/view/shapes.ts';
import type { BoardProps } from '../../../table/board.ts';

type Pauses = NonNullable<BoardProps['pauses']>;

/** An answer that a gesture has given ahead of its question. It is dropped if another question comes instead. */
export type Wish = { readonly kind: UnlimitedPrompt['kind'] } & ({ readonly ref: CardRef } | { readonly key: string });

export function wishedFor(
  wish: Wish | undefined,
  { kind, options, run }: UnlimitedPrompt,
): UnlimitedOption | undefined {
  // The rules give out the last points themselves when one card is left, and the wishes for those fit no new division.
  if (wish?.kind !== kind || (kind === 'divide' && !run?.picked.length)) return undefined;
  return options.find(({ key, card }) => ('key' in wish ? key === wish.key : card?.ref === wish.ref));
}

interface Situation {
  readonly side: SideView;
  readonly pauses: Pauses;
  /** The ids of the cards that the player has picked out of their deck during this action. */
  readonly found: readonly string[];
}

/** The answer to a question that leaves nothing to decide, unless giving it at once would tell a person a secret. */
export function foregone(prompt: UnlimitedPrompt, { side, pauses, found }: Situation): UnlimitedOption | undefined {
  const { kind, options, shown, run, anyOrder } = prompt;
  const [first] = options;
  if (pauses === 'all' || !first) return undefined;
  if (anyOrder) return first;
  const [play, ...otherPlays] = kind === 'play' ? options.filter((option) => option.kind === 'play') : [];
  const inSight = [...side.hand.cards, ...side.discard.cards].some(({ ref }) => ref === play?.card?.ref);
  if (play?.card && otherPlays.length === 0 && !play.futile && !inSight && found.includes(play.card.id)) return play;
  const unread = shown && !run?.picked.length;
  // Cards that are shown are there to be read, and a defender is there for its outcome to be.
  if (options.length > 1 || unread || kind === 'defender' || first.card) return undefined;
  return pauses === 'none' ? first : undefined;
}

/** Joins the keys of two answers that are given as one. */
export const THEN = ' ';

/** The question as it is put: a "you may" together with its target, and the player last among those to be harmed. */
export function asPut(prompt: UnlimitedPrompt, seat: Seat, pauses: Pauses): UnlimitedPrompt {
  const isSelf = ({ key }: UnlimitedOption): number => Number(key === `player:${seat}`);
  const ordered = ({ options, harmful }: UnlimitedPrompt): readonly UnlimitedOption[] =>
    harmful ? options.toSorted((a, b) => isSelf(a) - isSelf(b)) : options;
  const yes = pauses === 'all' ? undefined : prompt.options.find(({ next }) => next);
  if (!yes?.next) return prompt.harmful ? { ...prompt, options: ordered(prompt) } : prompt;
  const targets = ordered(yes.next).map((option) => ({ ...option, key: `${yes.key}${THEN}${option.key}` }));
  return { ...yes.next, text: prompt.text, options: [...targets, ...prompt.options.filter((other) => other !== yes)] };
}
