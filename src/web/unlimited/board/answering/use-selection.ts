/**
 * The rules take a division a point at a time, and the starting resources one after the other. Here they are laid out
 * freely and sent when confirmed. What is laid out is kept for the tab, so that a reload does not lose it.
 */
import { useState } from 'react';
import type { CardRef, UnlimitedOption, UnlimitedPrompt } from '../../../../unlimited/view/shapes.ts';
import type { Wish } from './shortcuts.ts';
import type { Answering } from './use-answering.ts';

const STARTING_RESOURCES = 2;
const KEY = 'stardeck.selection';

export interface Selection {
  /** A ref for each point that has been laid out. */
  readonly points: readonly CardRef[];
  readonly left: number;
  /** A card takes one point at most, and gives it back at a second click. */
  readonly toggles: boolean;
  readonly takesClick: (option: UnlimitedOption) => boolean;
  readonly click: (ref: CardRef) => void;
  readonly remove: (ref: CardRef) => void;
  /** Each is absent while it would do nothing. `fill` gives the card picked last all the points that it can take. */
  readonly clear: (() => void) | undefined;
  readonly fill: (() => void) | undefined;
  readonly confirm: (() => void) | undefined;
}

interface Layout {
  readonly asked?: string | undefined;
  readonly points?: readonly CardRef[];
}

function keptLayout(): Layout {
  try {
    return { ...JSON.parse(sessionStorage.getItem(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

function keep(layout: Layout): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(layout));
  } catch {
    // Where storage is forbidden, it lasts as long as the page.
  }
}

function boundsOf(prompt: UnlimitedPrompt, starting: boolean): { least: number; most: number } | undefined {
  if (prompt.kind === 'resource' && starting) return { least: STARTING_RESOURCES, most: STARTING_RESOURCES };
  const { left: most = 1, least = most } = prompt.run ?? {};
  return prompt.kind === 'divide' ? { least, most } : undefined;
}

/** `starting`: the player has yet to choose any starting resource. */
export function useSelection({ prompt, asked, give }: Answering, starting: boolean): Selection | undefined {
  const [layout, setLayout] = useState(keptLayout);
  const bounds = prompt && boundsOf(prompt, starting);
  if (!prompt || !bounds) return undefined;
  const { kind, options } = prompt;
  const { least, most } = bounds;
  const toggles = kind === 'resource';
  const points = (layout.asked === asked && layout.points) || [];
  const lay = (next: readonly CardRef[]): void => {
    setLayout({ asked, points: next });
    keep({ asked, points: next });
  };
  const optionOn = (ref: CardRef | undefined): UnlimitedOption | undefined =>
    options.find(({ card }) => card && card.ref === ref);
  const roomOn = ({ card, limit = toggles ? 1 : most }: UnlimitedOption): number =>
    card ? Math.min(most - points.length, limit - points.filter((ref) => ref === card.ref).length) : 0;
  const last = optionOn(points.at(-1));
  const first = optionOn(points[0]) ?? options.find((option) => option.kind === 'done');
  const isFull = options.every((option) => roomOn(option) === 0);
  const confirm = (): void => {
    const rest: Wish[] = points.slice(1).map((ref) => ({ kind, ref }));
    if (first) give(first, ...rest, ...(isFull || points.length === 0 ? [] : [{ kind, key: 'done' }]));
    keep({});
  };
  const fillOn = (option: UnlimitedOption) => (): void =>
    lay([...points, ...Array.from({ length: roomOn(option) }, () => option.card?.ref ?? []).flat()]);
  return {
    points,
    left: most - points.length,
    toggles,
    takesClick: (option) => roomOn(option) > 0 || (toggles && points.some((ref) => ref === option.card?.ref)),
    click: (ref) => lay(toggles && points.includes(ref) ? points.filter((other) => other !== ref) : [...points, ref]),
    remove: (ref) => lay(points.toSpliced(points.lastIndexOf(ref), 1)),
    clear: last && (() => lay([])),
    fill: last && roomOn(last) > 0 ? fillOn(last) : undefined,
    confirm: first && (points.length >= least || points.length === 0 || isFull) ? confirm : undefined,
  };
}
