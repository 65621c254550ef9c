/** Stands between the table and the rules' questions: it gives the answers that need no asking, and puts the rest. */
import { useEffect, useEffectEvent, useState } from 'react';
import { at } from '../../../../core/at.ts';
import type { Seat } from '../../../../core/rules.ts';
import type { Unlimited } from '../../../../unlimited/unlimited.ts';
import type { UnlimitedOption, UnlimitedPrompt } from '../../../../unlimited/view/shapes.ts';
import type { BoardProps } from '../../../table/board.ts';
import { asPut, foregone, THEN, type Wish, wishedFor } from './shortcuts.ts';

/** An answer given for the player that has had no effect after this long has been lost, so the question is put. */
const PATIENCE_MS = 2500;

export interface Answering {
  /** What the person is asked. */
  readonly prompt: UnlimitedPrompt | undefined;
  /** Tells that question from every other of the game. */
  readonly asked: string | undefined;
  /** Answers it, and the questions after it for as long as they fit the wishes. */
  readonly give: (option: UnlimitedOption, ...then: Wish[]) => void;
  /** Answers the next question, when this one's answer is already on its way. */
  readonly wish: (wish: Wish) => void;
}

interface Memory {
  readonly asked?: string | undefined;
  /** The key that is being given for the player. */
  readonly automatic?: string | undefined;
  /** Questions that have been answered without being put. Whoever comes back to one, by Undo or Back, is asked. */
  readonly skipped: readonly string[];
  /** By seat, since a hot-seat table turns between a player's two starting resources. */
  readonly plans: Readonly<Record<Seat, { readonly after: string | undefined; readonly wishes: readonly Wish[] }>>;
  readonly found: readonly string[];
}

export function useAnswering({
  view,
  prompt: shown,
  underCover,
  seat = 0,
  log,
  answer,
  pauses = 'all',
}: BoardProps<Unlimited>): Answering {
  const prompt = shown ?? underCover;
  const asked =
    prompt &&
    JSON.stringify([
      seat,
      !shown,
      log.length,
      prompt.text,
      prompt.run?.picked,
      prompt.options.map(({ key, card }) => [key, card?.ref]),
    ]);
  const [stored, remember] = useState<Memory>({ skipped: [], plans: {}, found: [] });
  let memory = stored;
  if (asked !== memory.asked) {
    memory = { ...memory, asked, automatic: undefined };
    if (prompt && asked) {
      const { after, wishes = [] } = memory.plans[seat] ?? {};
      const found = prompt.kind === 'action' ? [] : memory.found;
      const wished = after === asked ? undefined : wishedFor(wishes[0], prompt);
      const situation = { side: at(view.sides, seat), pauses, found };
      const option = wished ?? (!shown || memory.skipped.includes(asked) ? undefined : foregone(prompt, situation));
      memory = {
        asked,
        found,
        automatic: option?.key,
        skipped: option ? [...memory.skipped, asked] : memory.skipped,
        plans: { ...memory.plans, [seat]: { after: asked, wishes: wished ? wishes.slice(1) : [] } },
      };
    }
    remember(memory);
  }

  const { automatic } = memory;
  const send = useEffectEvent(answer);
  useEffect(() => {
    if (!automatic || !asked) return;
    send(automatic);
    const timer = setTimeout(() => remember((old) => ({ ...old, automatic: undefined })), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [automatic, asked]);

  const plan = (wishes: readonly Wish[], found: readonly string[] = []): void =>
    remember((old) => ({
      ...old,
      found: [...old.found, ...found],
      plans: { ...old.plans, [seat]: { after: asked, wishes } },
    }));
  const put = shown && !automatic ? asPut(shown, seat, pauses) : undefined;
  return {
    prompt: put,
    asked: put && asked,
    give({ key, card }, ...then) {
      const [first = key, second] = put?.kind === prompt?.kind ? [key] : key.split(THEN);
      const searched = put?.kind === 'card' && card && put.shown?.some(({ ref }) => ref === card.ref);
      plan(put && second ? [{ kind: put.kind, key: second }, ...then] : then, searched ? [card.id] : []);
      answer(first);
    },
    wish: (wish) => plan([wish]),
  };
}
