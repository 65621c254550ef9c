/** What each click and drag on the table does. */
import { type DOMAttributes, useState } from 'react';
import { at } from '../../../../core/at.ts';
import { faceOf } from '../../../../unlimited/catalogue.ts';
import type { Unlimited } from '../../../../unlimited/unlimited.ts';
import type { CardRef, UnlimitedOption, View } from '../../../../unlimited/view/shapes.ts';
import type { BoardProps } from '../../../table/board.ts';
import { type Choosing, type Handled, refAt } from '../choosing.ts';
import { type Places, placeOptions } from '../places.ts';
import type { Wish } from './shortcuts.ts';
import { useAnswering } from './use-answering.ts';
import { type Drag, useDrag } from './use-drag.ts';
import { type Selection, useSelection } from './use-selection.ts';
import { warningFor } from './warnings.ts';

const NOT_YOUR_ACTION = { text: 'You can play a card only as your own action.', rule: '5.4.1' };

/** The base that an attack would be made on, if there is nothing else for it to hit. Nothing can then hit back. */
export function openBase(view: View, option: UnlimitedOption | undefined): CardRef | undefined {
  const [only, ...others] = option?.defenders ?? [];
  return others.length === 0 && view.sides.some(({ base }) => base.ref === only) ? only : undefined;
}

interface Gestures {
  readonly choosing: Choosing;
  readonly places: Places;
  readonly selection: Selection | undefined;
  readonly drag: Drag | undefined;
  readonly dragHandlers: DOMAttributes<HTMLElement>;
  /** The card that is held up to be read, or the option that waits to be confirmed. */
  readonly held: Handled | undefined;
  readonly doubted: UnlimitedOption | undefined;
  readonly putDown: () => void;
  /** Gives an option with no further question. */
  readonly give: (option: UnlimitedOption) => void;
}

export function useChoosing(props: BoardProps<Unlimited>): Gestures {
  const { view, seat = 0, deciding, back, pauses = 'all' } = props;
  const answering = useAnswering(props);
  const { prompt, give } = answering;
  const selection = useSelection(answering, view.phase === 'setup' && at(view.sides, seat).resources.count === 0);
  const [held, hold] = useState<Handled>();
  const [doubted, doubt] = useState<UnlimitedOption>();
  const places = placeOptions(view, prompt, seat);
  const allOptionsOn = (ref: CardRef): readonly UnlimitedOption[] => places.onCards.get(ref) ?? [];
  const optionsOn = (ref: CardRef): readonly UnlimitedOption[] =>
    allOptionsOn(ref).filter((option) => selection?.takesClick(option) ?? true);
  const picked = [...(prompt?.run?.picked ?? []), ...(selection?.points ?? [])];

  /** Takes the card's one option, or else holds the card up with all that it has. */
  const use = (handled: Handled, ...then: Wish[]): void => {
    const [option, ...others] = optionsOn(handled.card.ref);
    // An ability is too costly to spend on a stray click.
    const costly = option && (['ability', 'deploy'].includes(option.kind) || warningFor(view, option));
    if (!option || others.length > 0 || costly || handled.unread) hold(handled);
    else give(option, ...then);
  };

  const click = (handled: Handled): void => {
    const { ref } = handled.card;
    const [option, ...others] = optionsOn(ref);
    const base = pauses === 'all' || handled.unread ? undefined : openBase(view, option);
    if (option && selection) selection.click(ref);
    else if (!option && !selection && back && picked.at(-1) === ref) back();
    else if (option?.kind === 'attack' && others.length === 0)
      give(option, ...(base === undefined ? [] : [{ kind: 'defender', ref: base } as const]));
    else use(handled);
  };

  const [drag, dragHandlers] = useDrag({
    begin({ kind, ref }) {
      // Sent at once, so that the defenders light up with their outcomes while the unit is dragged.
      const attack = kind === 'aim' && optionsOn(ref).find((option) => option.kind === 'attack');
      if (attack) give(attack);
    },
    drop({ kind, ref }, on) {
      const target = refAt(on);
      if (kind === 'carry') {
        const { card, price } = optionsOn(ref)[0] ?? {};
        const attaches = card && target !== undefined && faceOf(card.id).facts.type === 'upgrade';
        if (card && on?.closest('.battlefield'))
          use({ card, price }, ...(attaches ? [{ kind: 'card', ref: target } as const] : []));
      } else if (prompt?.kind === 'defender') {
        const [defender] = target === undefined ? [] : optionsOn(target);
        if (defender) give(defender);
        else if (target !== ref) back?.();
      } else if (target !== undefined) answering.wish({ kind: 'defender', ref: target });
    },
  });

  const choosing: Choosing = {
    prompt,
    optionsOn,
    meaningOf: (ref) =>
      allOptionsOn(ref)
        .map(({ key }) => `${prompt?.kind} ${prompt?.source?.ref} ${key}`)
        .join(),
    whyNot: (ref) =>
      prompt?.whyNot?.[ref] ?? (!prompt && deciding.length > 0 && view.prices[ref] ? [NOT_YOUR_ACTION] : []),
    picks: (ref) => picked.filter((other) => other === ref).length,
    lessOn: (ref) => (selection?.points.includes(ref) && !selection.toggles ? () => selection.remove(ref) : undefined),
    roleOf(ref) {
      if (allOptionsOn(ref).length > 0) return undefined;
      if (view.attack?.attacker === ref || prompt?.source?.ref === ref) return 'acting';
      return view.attack?.defenders.includes(ref) ? 'defending' : undefined;
    },
    baseAttackOf(ref) {
      const attack = optionsOn(ref).find(({ kind, futile }) => kind === 'attack' && !futile);
      const { defenders = [] } = attack ?? {};
      const [base, ...others] = defenders.filter((each) => view.sides.some(({ base }) => base.ref === each));
      if (!attack || base === undefined || others.length > 0 || defenders.length < 2 || pauses === 'all') return;
      return () => give(attack, { kind: 'defender', ref: base });
    },
    click,
    choose: (option) => (warningFor(view, option) ? doubt(option) : give(option)),
  };
  const putDown = (): void => {
    hold(undefined);
    doubt(undefined);
  };
  return { choosing, places, selection, drag, dragHandlers, held, doubted, putDown, give };
}
