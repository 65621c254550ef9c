/** Which of several rivals matters now. A small screen shows only that one's cards. */
import { useState } from 'react';
import { at } from '../../../../core/at.ts';
import type { Seat } from '../../../../core/rules.ts';
import type { CardRef, SideView, View } from '../../../../unlimited/view/shapes.ts';
import type { Choosing } from '../choosing.ts';

const refsOn = ({ base, leaders, units }: SideView): CardRef[] =>
  [base, ...leaders.filter(({ deployed }) => !deployed), ...units].map(({ ref }) => ref);

/** Those of a side's cards that the open question offers. */
export const pickableOn = (side: SideView, optionsOn: Choosing['optionsOn']): CardRef[] =>
  refsOn(side).filter((ref) => optionsOn(ref).length > 0);

interface Moment {
  readonly view: View;
  readonly rivals: readonly Seat[];
  readonly deciding: readonly Seat[];
  readonly optionsOn: Choosing['optionsOn'];
  /** The rival whose action the log ends with. */
  readonly lastActor: Seat | undefined;
}

/** Whoever was forward stays there while the player can pick one of their cards, or nothing calls for another. */
function mattering({ view, rivals, deciding, optionsOn, lastActor }: Moment, before: Seat | undefined): Seat {
  const living = rivals.filter((seat) => !view.sides[seat]?.eliminated);
  const stays = living.find((seat) => seat === before);
  const offering = living.filter((seat) => pickableOn(at(view.sides, seat), optionsOn).length > 0);
  if (offering.length > 0) return offering.find((seat) => seat === stays) ?? at(offering, 0);
  const fighting = [...(view.attack?.defenders ?? []), view.attack?.attacker].flatMap((ref) =>
    living.filter((seat) => ref !== undefined && refsOn(at(view.sides, seat)).includes(ref)),
  );
  const acting = [lastActor, ...(deciding.length === 1 ? deciding : [])].filter((seat) =>
    living.some((one) => one === seat),
  );
  return fighting[0] ?? acting[0] ?? stays ?? living[0] ?? at(rivals, 0);
}

/** The player's own choice holds until `occasion` changes. */
export function useForward(moment: Moment, occasion: string): [Seat, (seat: Seat) => void] {
  const [shown, show] = useState(() => ({ occasion, seat: mattering(moment, undefined) }));
  const isCurrent = shown.occasion === occasion && moment.rivals.includes(shown.seat);
  const seat = isCurrent ? shown.seat : mattering(moment, shown.seat);
  if (!isCurrent) show({ occasion, seat });
  return [seat, (chosen) => show({ occasion, seat: chosen })];
}
