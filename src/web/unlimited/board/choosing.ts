import { createContext, type ReactNode } from 'react';
import type { CardRef, CardView, Reason, UnlimitedOption, UnlimitedPrompt } from '../../../unlimited/view/shapes.ts';

/** A card that was clicked, with its large view. */
export interface Clicked {
  readonly card: CardView;
  readonly large: ReactNode;
  /** It is drawn too small to read, or was touched with no chance to hover. */
  readonly unread: boolean;
}

/** What every card on the table needs to know of the open question. */
export interface Choosing {
  readonly prompt: UnlimitedPrompt | undefined;
  readonly optionsOn: (ref: CardRef) => readonly UnlimitedOption[];
  readonly whyNot: (ref: CardRef) => readonly Reason[];
  /** How often it has been picked in this run. */
  readonly picks: (ref: CardRef) => number;
  readonly click: (clicked: Clicked) => void;
  /** Takes back a point that was put on it, if there is one. */
  readonly lessOn: (ref: CardRef) => (() => void) | undefined;
}

const NOT_CHOOSING: Choosing = {
  prompt: undefined,
  optionsOn: () => [],
  whyNot: () => [],
  picks: () => 0,
  click() {},
  lessOn: () => undefined,
};

export const ChoosingContext = createContext(NOT_CHOOSING);
