/** What every part of the board needs in order to light a card or a button, and to answer with it. */
import { createContext, useContext } from 'react';
import type { Obstacle, PlayerView, RealmsOption } from '../../../realms/view/shapes.ts';

export interface Controls {
  readonly options: readonly RealmsOption[];
  readonly obstacles: readonly Obstacle[];
  /** Gives one answer, or several as one gesture. */
  readonly send: (key: string, ...further: string[]) => void;
}

export const ControlsContext = createContext<Controls>({ options: [], obstacles: [], send() {} });

/** The open options that agree with every field of `where`, and the means to choose one. */
export function useOptions(where: Partial<RealmsOption>): Omit<Controls, 'obstacles'> {
  const { options, send } = useContext(ControlsContext);
  const fields = Object.keys(where) as (keyof RealmsOption)[];
  return { options: options.filter((option) => fields.every((field) => option[field] === where[field])), send };
}

/** Why the card in that place cannot be used or, without a zone, the seat attacked. */
export function useObstacles({ zone, seat, index }: Partial<RealmsOption>): Obstacle[] {
  const { obstacles } = useContext(ControlsContext);
  return obstacles.filter((each) => each.zone === zone && each.seat === seat && each.index === index);
}

/** Each different card with how many there are, in order of first appearance. */
export function stacked(ids: readonly string[]): [id: string, count: number][] {
  return [...new Set(ids)].map((id) => [id, ids.filter((other) => other === id).length]);
}

/** Names a card in play by which copy it is, which stays the same when others leave. */
export function copyKey({ inPlay }: PlayerView, index: number): string {
  const id = inPlay[index]?.card;
  return `${id} ${inPlay.slice(0, index).filter(({ card }) => card === id).length}`;
}
