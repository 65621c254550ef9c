import { createContext } from 'react';
import type {
  CardRef,
  CardView,
  Reason,
  Sum,
  UnlimitedOption,
  UnlimitedPrompt,
} from '../../../unlimited/view/shapes.ts';

/** A card that was clicked or dropped. */
export interface Handled {
  readonly card: CardView;
  readonly price?: Sum | undefined;
  /** It is drawn without its text, or was touched with no chance to hover. */
  readonly unread?: boolean;
}

/** What every card on the table needs to know of the open question. */
export interface Choosing {
  readonly prompt: UnlimitedPrompt | undefined;
  readonly optionsOn: (ref: CardRef) => readonly UnlimitedOption[];
  /** What a click on it is for. It stays the same through a selection. */
  readonly meaningOf: (ref: CardRef) => string;
  readonly whyNot: (ref: CardRef) => readonly Reason[];
  /** How often it has been picked in this run. */
  readonly picks: (ref: CardRef) => number;
  /** Takes back a point that was put on it, if there is one. */
  readonly lessOn: (ref: CardRef) => (() => void) | undefined;
  readonly roleOf: (ref: CardRef) => 'acting' | 'defending' | undefined;
  /** Attacks the one base in its reach, if it has other defenders to choose from too. */
  readonly baseAttackOf: (ref: CardRef) => (() => void) | undefined;
  readonly click: (handled: Handled) => void;
  readonly choose: (option: UnlimitedOption) => void;
}

export const ChoosingContext = createContext<Choosing>({
  prompt: undefined,
  optionsOn: () => [],
  meaningOf: () => '',
  whyNot: () => [],
  picks: () => 0,
  lessOn: () => undefined,
  roleOf: () => undefined,
  baseAttackOf: () => undefined,
  click() {},
  choose() {},
});

/** The question is at whom or what, rather than what to use. */
export const isAimed = (prompt: UnlimitedPrompt | undefined): boolean =>
  ['defender', 'card', 'divide', 'discount'].includes(prompt?.kind ?? '');

/** The element that draws a card, alone or in a stack. */
export const drawingOf = (table: Element, ref: CardRef): HTMLElement | null =>
  table.querySelector(`[data-ref="${ref}"], [data-alike~="${ref}"]`);

/** The card that an element is part of. */
export function refAt(element: EventTarget | null): CardRef | undefined {
  const card = element instanceof Element ? element.closest<HTMLElement>('[data-ref]') : null;
  return card ? Number(card.dataset.ref) : undefined;
}
